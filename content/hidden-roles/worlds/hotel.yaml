name: The Grand Hotel
outside: EXT. HOTEL MERIDIAN - NIGHT
titles:
  - Nobody Checks Out
  - A Room Under Another Name
  - The Liars of the Meridian
  - Last Guest Standing
  - No Vacancy for the Honest
  - Do Not Disturb
  - The Night Porter Saw Nothing
premises:
  - A grand hotel on a rock, long past its best. The tide closes over the only road.
  - Rain hammers a hotel that should have shut for the winter. One by one, the windows light up.
  - The last ferry pulls away. Behind it, a hotel, and a register full of false names.
  - Snow has taken the pass and the telephone line. Whoever is in the hotel is staying until morning.
places:
  - heading: INT. LOBBY - NIGHT
    description: Wet coats, dead palms, a bell that nobody answers.
  - heading: INT. DINING ROOM - NIGHT
    description: Forty tables are laid. Everyone sits with their back to a wall.
  - heading: INT. COCKTAIL BAR - NIGHT
    description: The barman polishes one glass and hears everything.
  - heading: INT. BILLIARD ROOM - NIGHT
    description: One low lamp. Faces come and go at the edge of it.
  - heading: EXT. TERRACE - NIGHT
    description: The wind has thrown the chairs about. It is a long way down.
  - heading: INT. LIBRARY - NIGHT
    description: A fire is burning, and so are somebody's papers.
  - heading: INT. BALLROOM - NIGHT
    description: Dust sheets over everything but the piano.
  - heading: INT. KITCHENS - NIGHT
    description: The staff have gone. The knife rack has a gap in it.
  - heading: INT. GRAND STAIRCASE - NIGHT
    description: Nobody wants to go first, and nobody wants to go last.
  - heading: INT. CONSERVATORY - NIGHT
    description: Ferns, steam, and a pane broken from the inside.
  - heading: INT. WINE CELLAR - NIGHT
    description: The bulb swings, though nobody has touched it.
  - heading: INT. THIRD-FLOOR CORRIDOR - NIGHT
    description: Every door is open by exactly an inch.
  - heading: INT. DRAINED SWIMMING POOL - NIGHT
    description: Whispers carry here. People whisper anyway.
  - heading: INT. CARD ROOM - NIGHT
    description: A hand of bridge lies abandoned. It holds five aces.
  - heading: INT. MANAGER'S OFFICE - NIGHT
    description: The safe is open. The manager is not in.
  - heading: EXT. ROOF - NIGHT
    description: The hotel's name buzzes in red, with three letters out.
  - heading: INT. LAUNDRY - NIGHT
    description: Rows of hanging sheets, some of them with shoes.
  - heading: INT. BRIDAL SUITE - NIGHT
    description: Champagne for two, and more glasses than that.
  - heading: INT. BOILER ROOM - NIGHT
    description: The needle creeps towards the red.
  - heading: INT. CLOCK TOWER - NIGHT
    description: The works grind on. It is later than anyone thinks.
wordings:
  enter_businessman:
    - "{who}, a Businessman, has a briefcase, and does not put it down."
    - "{who} hands round a Businessman's card. The ink is still wet."
  enter_detective:
    - "{who}, in a Detective's raincoat, reads the register upside down."
    - "{who} writes down the time, as a Detective would."
  enter_killer:
    - "{who} carries a violin case, and makes no secret of being a Killer."
    - "{who} has signed the register, under Occupation, as Killer."
  enter_thief:
    - "{who}, a Thief, has come in by the window from force of habit."
    - "{who} admires the silver with a Thief's tenderness."
  enter_doctor:
    - "{who} sets down a Doctor's bag. It clinks."
    - "{who} has a Doctor's cold hands and a Doctor's warm smile."
  enter_singer:
    - "{who}, a Singer, has come wrapped in a yard of silk."
    - "{who} is the Singer on the poster, give or take ten years."
  earns:
    - pockets a tip that was left for the waiter
    - mines the back of a sofa for coins
    - gets lucky with the slot of the pay telephone
    - carries somebody's bags, and holds out a palm
    - sells the last dry cigarette in the building
    - fishes a wish out of the fountain
    - pawns the hotel's own ashtray
    - walks a duchess's dog to the door and back, for a fee
    - beats the lift boy at dominoes
    - finds a banknote serving as a bookmark
    - rents out somebody else's room by the hour
  invests:
    - takes a flutter on railway shares
    - bets on the market in umbrellas
    - sticks a pin in the share prices, and buys
    - borrows against a yacht, and buys sugar
    - sends the bellboy running with a slip marked BUY
  pitches:
    - offers to sell the hotel
    - auctions the sea view
    - drafts a takeover on a napkin
    - sells shares in the revolving door
    - offers the night porter a partnership
  tunes_up:
    - lifts the lid of the piano
    - taps a champagne glass for silence
  to_listeners:
    - to the potted palms
    - under the chandelier
    - while the night porter keeps time
    - to the guests and the wallpaper
  goes_to_rob:
    - comes for {target}'s wallet with a room-service trolley
    - tries a pass key on {target}'s safe
    - follows {target}'s wallet into the revolving door
    - offers to carry {target}'s money upstairs
  attacks:
    - sends {target} a lethal nightcap
    - runs {target} a bath with the wireless in it
  stray_shot:
    - The only casualty is a vase.
    - It will go on the bill as breakages.
  death:
    - The lift arrives for {target}, without the lift.
    - A chandelier comes down on {target}.
    - "{target}'s bill is settled, permanently."
    - The folding bed folds, with {target} in it.
    - "{target} is given a room with a balcony, and the balcony is taken back."
    - The revolving door speeds up, and what comes out is {target}'s hat.
    - "{target} goes down the laundry chute, and is starched."
  hush:
    - Somebody hangs out the Do Not Disturb sign.
    - The night porter takes one key off the board.
  debtors_end:
    - "{who} is shown to the cellar."
    - The management regrets {who}.
  spare_papers:
    - the left luggage
    - the unclaimed passports
  happy_end:
    - Morning. {lead} rings the bell, pays the bill and walks out into the sun.
    - The sky pales, the road is open, and {lead} takes the towels.
  bad_end:
    - By morning, the register shows that {lead} was never here.
    - Dawn comes anyway. {lead}'s room is let by noon.
  reversal_end:
    - One set of footsteps crosses the lobby. {who} takes every key from the board, and smiles.
    - "{who} orders breakfast for one."
