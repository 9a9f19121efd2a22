# The story is one night in a grand hotel. Each event's wordings are used in turn.
narration:
  title:
    - Nobody Checks Out
    - A Room Under Another Name
    - The Liars of the Meridian
    - Last Guest Standing
    - No Vacancy for the Honest
    - Do Not Disturb
    - The Night Porter Saw Nothing
  premise:
    - A grand hotel on a rock, long past its best. The tide closes over the only road.
    - Rain hammers a hotel that should have shut for the winter. One by one, the windows light up.
    - The last ferry pulls away. Behind it, a hotel, and a register full of false names.
    - Snow has taken the pass and the telephone line. Whoever is in the hotel is staying until morning.
  lobby:
    - Wet coats, dead palms, a bell that nobody answers. The guests size each other up.
    - The revolving door slows, and stops. Everyone who is coming has come.
    - Luggage in heaps, and a clock that is wrong. Nobody has been introduced.
  scene:  # a heading, and under it a description
    - "INT. DINING ROOM - NIGHT\nForty tables are laid. Everyone sits with their back to a wall."
    - "INT. COCKTAIL BAR - NIGHT\nThe barman polishes one glass and hears everything."
    - "INT. BILLIARD ROOM - NIGHT\nOne low lamp. Faces come and go at the edge of it."
    - "EXT. TERRACE - NIGHT\nThe wind has thrown the chairs about. It is a long way down."
    - "INT. LIBRARY - NIGHT\nA fire is burning, and so are somebody's papers."
    - "INT. BALLROOM - NIGHT\nDust sheets over everything but the piano."
    - "INT. KITCHENS - NIGHT\nThe staff have gone. The knife rack has a gap in it."
    - "INT. GRAND STAIRCASE - NIGHT\nNobody wants to go first, and nobody wants to go last."
    - "INT. CONSERVATORY - NIGHT\nFerns, steam, and a pane broken from the inside."
    - "INT. WINE CELLAR - NIGHT\nThe bulb swings, though nobody has touched it."
    - "INT. THIRD-FLOOR CORRIDOR - NIGHT\nEvery door is open by exactly an inch."
    - "INT. DRAINED SWIMMING POOL - NIGHT\nWhispers carry here. People whisper anyway."
    - "INT. CARD ROOM - NIGHT\nA hand of bridge lies abandoned. It holds five aces."
    - "INT. MANAGER'S OFFICE - NIGHT\nThe safe is open. The manager is not in."
    - "EXT. ROOF - NIGHT\nThe hotel's name buzzes in red, with three letters out."
    - "INT. LAUNDRY - NIGHT\nRows of hanging sheets, some of them with shoes."
    - "INT. BRIDAL SUITE - NIGHT\nChampagne for two, and more glasses than that."
    - "INT. BOILER ROOM - NIGHT\nThe needle creeps towards the red."
    - "INT. CLOCK TOWER - NIGHT\nThe works grind on. It is later than anyone thinks."

  enter_businessman:
    - "{who}, a Businessman by the cut of the coat, is pricing the furniture."
    - "{who} has a Businessman's briefcase, and does not put it down."
    - "{who} hands round a Businessman's card. The ink is still wet."
  enter_detective:
    - "{who}, in a Detective's raincoat, has already counted the exits."
    - "{who} wears a Detective's badge and the look that goes with it."
    - "{who} writes down the time, as a Detective would."
  enter_killer:
    - "{who} carries a violin case, and makes no secret of being a Killer."
    - "{who} keeps a Killer's gloves on indoors."
    - "{who} has signed the register, under Occupation, as Killer."
  enter_thief:
    - "{who}, a known Thief, is wearing somebody else's watch."
    - "{who} has come in by the window, from a Thief's force of habit."
    - "{who} admires the silver with a Thief's tenderness."
  enter_doctor:
    - "{who} sets down a Doctor's bag. It clinks."
    - "{who}, a Doctor, looks everyone over as if for later."
    - "{who} has a Doctor's cold hands and a Doctor's warm smile."
  enter_singer:
    - "{who}, a Singer, pauses in the doorway until noticed."
    - "{who} wraps a Singer's throat in a yard of silk."
    - "{who} is the Singer on the poster, give or take ten years."
  lead:
    - The light finds {lead} and stays there. This is our Leading Actor, and somebody here wants the part cut.
    - Every eye follows {lead}, the Leading Actor, and not all of them kindly.
    - This is the Leading Actor's story, if {lead} can last the night.

  income_pays:
    - "{who} pockets a tip that was left for the waiter."
    - "{who} keeps quiet, and is a little richer for it."
    - "{who} runs a hand down the back of a sofa. It pays."
    - "{who} does a small honest job, and hopes that nobody saw."
    - A coin rolls across the floor. {who} puts a foot on it.
    - "{who} tries the slot of the pay telephone. Luck."
    - "{who} counts some small change, and bides time."
    - "{who} takes an empty bottle back for the deposit."
    - "{who} carries somebody's bags, and holds out a palm."
    - While the others glare at each other, {who} saves up.
    - "{who} wins a very small bet with the night porter."
    - "{who} finds money in the lining of an old coat."
    - "{who} sells the last dry cigarette in the building."
    - "{who} fishes a wish out of the fountain."
    - "{who} charges a nervous guest for directions."
    - "{who} pawns the hotel's own ashtray."
    - "{who} does nothing suspicious, which is noticed, and earns a little."
    - "{who} walks a duchess's dog to the door and back."
    - "{who} complains about the soup, and gets a refund."
    - "{who} takes the coin from under a short table leg. The table lurches."
    - Someone has used a banknote as a bookmark. {who} loses their place.
    - "{who} beats the lift boy at dominoes."
    - "{who} yawns, and adds to a small, neat pile."
    - "{who} is paid to forget a face, and forgets it."
    - Patience is cheap. {who} puts a little more by.
  stock:
    - "{who} scribbles an order for a broker: buy."
    - "{who} has a tip about copper, and acts on it."
    - "{who} circles something in the financial pages."
    - "{who} takes a flutter on railway shares."
    - "{who} feeds the ticker tape through two fingers, and places an order."
    - "{who} puts a little into shipping."
    - "{who} buys into a mine that may well exist."
    - "{who} bets on the price of coffee."
    - "{who} goes looking for a buyer for some old bonds."
    - "{who} overhears two bankers through a wall, and takes notes."
    - "{who} corners the market in umbrellas."
    - "{who} sticks a pin in the share prices."
    - "{who} borrows against a yacht, and buys sugar."
    - "{who} sends the bellboy running with a slip marked SELL."
    - "{who} backs an inventor met in the lift."
    - "{who} has a feeling about undertakers, and buys their shares."
    - "{who} does a sum on the tablecloth, and likes the answer."
  stock_pays:
    - The market obliges.
    - Money for nothing.
    - Somewhere far away, a stranger is ruined.
    - It comes good within the hour.
    - Up it goes, to general surprise.
    - Nobody interferes, and the dividend arrives on a tray.
    - A modest profit, quickly folded away.
    - It pays, if not handsomely.
    - It is almost too easy.
    - For once, the numbers go the right way.
  block_stock:
    - "{who} claims to be a Businessman, with a seat on that very board."
    - As a Businessman, says {who}, one phone call would stop that trade.
    - "{who} puts on a Businessman's frown and objects."
    - "{who} lays claim to a Businessman's friends at the exchange."
  blocked_stock:
    - A word from {who}, and trading is suspended. {target} gets nothing.
    - "{who} has bought the broker. {target} may as well have written to the moon."
    - "{who} dumps the same shares first, and {target} is left holding paper."
    - The market closes early, as a favour to {who}. {target} fumes.
    - "{who} starts a rumour. There goes the profit that {target} was counting on."
  business:
    - "{who} claims to be a Businessman, with a deal about to close."
    - "{who} produces a contract and a Businessman's fountain pen."
    - "{who} talks mergers, in the voice of a Businessman."
    - A Businessman never sleeps, {who} explains, and sends for the accounts.
    - "{who}, suddenly a Businessman, offers to sell the hotel."
    - "{who} lights a Businessman's cigar and names a figure."
    - "{who} lets it be known that a Businessman is owed some rent."
  business_pays:
    - Hands are shaken. Money follows.
    - The deal goes through, and {who} takes a cut of both ends.
    - Nobody reads the small print, and {who} does well out of it.
    - A fat envelope finds its way to {who}.
    - The cheque clears, and {who} looks as if it always does.
    - "{who} signs with a flourish, and is paid on the spot."
  sing:
    - "{who} claims to be a Singer, and asks for quiet."
    - "{who} clears a Singer's throat, meaningfully."
    - "{who} climbs on a chair. The Singer, it seems, takes requests."
    - "{who} hums a note, and promises that a Singer can do better."
    - "{who} sets a hat on the floor and strikes a Singer's pose."
    - "{who} gives a Singer's nod to a band that is not there."
    - "{who} has been a Singer for years, apparently, and can be persuaded."
    - "{who} taps a glass. Will they allow a Singer one number?"
    - What this night needs, says {who}, is a Singer.
    - "{who} mentions having been a Singer in Lisbon. Nobody asked."
  song:
    - "{who} sings."
    - "{who} takes a breath and lets it go."
    - It is a lullaby. Nobody dares to close an eye.
    - "{who} finds a sea shanty, and most of its notes."
    - The voice is better than anyone had feared.
    - It is a love song, or was when {who} began.
    - "{who} gives them every verse."
    - "{who} starts low and ends somewhere near the chandelier."
    - The tune is old, and {who} shows it no mercy.
  song_named:
    - "{who} sings “{song}”."
    - It is “{song}”, as only {who} would dare.
    - "{who} launches into “{song}”."
    - The plotting stops for “{song}”.
  applause:
    - Coins rain down.
    - Even the porter throws something, and it is money.
    - There is no call for an encore, but there is a collection.
    - Somebody weeps. Everybody pays.
    - The hat comes back heavy.
    - They pay, some of them to make it stop.
    - A silence, then applause, then money.
  dries:
    - Then the words run out, and the hat stays empty.
    - It is over too soon to be paid for.
    - The voice cracks. Nobody reaches for a purse.
  steal:
    - "{who}, claiming a Thief's fingers, drifts towards {target}."
    - "{who} boasts of being a Thief, and looks straight at {target}."
    - "{who} bumps into {target}, just as a Thief would."
    - "{who} plays the Thief, and offers to hang up a coat for {target}."
    - A Thief could have that purse in a second, {who} tells {target}.
    - "{who} tries a Thief's oldest trick, and asks {target} for the time."
  stolen:
    - "{target} feels lighter, and cannot think why."
    - It is done before {target} can turn round.
    - "{who} strolls away, jingling."
    - "{target} pats one pocket, then all the others."
    - "{who} even gives the wallet back."
  nothing_to_steal:
    - "{who} comes away with lint. {target} has nothing."
    - "{who} is too late. {target} has been cleaned out already."
  block_steal:
    - "{who} claims to be a Thief too, and to know that one."
    - It takes a Thief to know one, {who} warns {target}.
    - "{who} asks {target} for a little honour among Thieves."
  blocked_steal:
    - "{who} catches {target} by the wrist, without looking up."
    - "{target} finds a mousetrap in the pocket. {who} smiles."
    - "{who} keeps the money somewhere else. {target} withdraws."
  kill:
    - "{who}, claiming to be the Killer, takes aim at {target}. The bullet is meant for a {guess}."
    - "{who} has a Killer's contract on a {guess}, and thinks that it means {target}."
    - "{who} pours {target} a drink, with a Killer's compliments. It is fatal only to a {guess}."
    - The lights fail. {who}, playing the Killer, feels through the dark for {target}, sure of finding a {guess}.
    - "{who} turns a Killer's stare on {target}, and says one word: {guess}."
  hit:
    - "{target} really is the {guess}, and drops without a sound."
    - A perfect guess. The {guess}'s papers spill from the coat as {target} falls.
    - "{target} starts to deny it, and does not finish. The {guess}, after all."
  miss:
    - "{target} is no {guess}, and is still standing. {who} has paid for nothing."
    - Wrong. The only casualty is a vase.
    - "{target} waits politely. Nothing happens. Not the {guess}, then."
    - "{who} has been misinformed, and {target} will remember it."
  block_kill:
    - "{who} claims to be a Detective, and to have seen this coming."
    - "{who} reaches for what may be a Detective's badge."
    - Nobody kills a Detective, {who} tells {target}, not quite steadily.
  blocked_kill:
    - "{who} has been a step ahead all evening, and {target} has to stand down. That will work only once."
    - "{who} disarms {target} with a Detective's one good trick."
    - A police whistle from {who}, and {target} melts away. Next time, nobody will come.
  smite:
    - "{who} spends a fortune in one nod. A chandelier comes down on {target}."
    - No tricks and no disguises. {who} simply pays, and two large men come for {target}.
    - "{who} has bought the floor that {target} is standing on, and has it removed."
    - "{who} slides a heap of coins to the porter. The lift arrives for {target}, without the lift."
    - "{who} settles the bill for {target}, permanently."
  peek:
    - "{who} claims to be a Detective, and asks to see the left luggage."
    - "{who} flashes something like a Detective's badge at the lost property."
    - "{who} pays the porter, as Detectives do, for a look at the unclaimed passports."
  peek_done:
    - "{who} looks at two names, and gives nothing away."
    - Two passports, opened and shut. {who} makes a note.
    - Whatever is in there, {who} puts it back carefully.
  investigate:
    - "{who} claims to be a Detective, and has paid dearly for the file on {target}."
    - "{who}, in a Detective's voice, has a few questions for {target}."
    - "{who} plays the Detective, and buys the key to the room where {target} sleeps."
  investigate_done:
    - Now {who} knows what {target} came here for. Nobody else does.
    - "{who} learns the truth, and looks at {target} for a long time."
    - It does not take long. {who} comes back with no expression at all.
  revive:
    - "{who} claims to be a Doctor, and kneels beside {target}."
    - "{who} pushes through, a Doctor apparently, and pulls the sheet off {target}."
    - In the opinion of {who}, speaking as a Doctor, {target} is only mostly gone.
  revived:
    - "{target} sits up, and asks what has been missed."
    - A cough. A gasp. {target} is back in the picture.
    - "{target} opens one eye, and owes {who} a great deal."
  too_late:
    - What {who} had in mind no longer matters.
    - Events have overtaken the plan that {who} made.

  challenge:
    - "{who} does not believe a word of it."
    - "{who} raises one eyebrow, and then the matter of evidence."
    - If {target} is a {identity}, {who} is the Queen of Spain.
    - "{who} holds out a hand to {target}, and waits for proof."
    - "A {identity}? {who} would like to see some papers."
    - "{who} laughs, and calls {target} a liar."
    - Slowly, {who} puts down a glass. Proof, please.
    - "{who} has met a {identity} or two, and {target} is nothing like one."
    - "{who} steps into the way. The room goes quiet."
    - That is too much for {who}, who demands to see the card.
  shows:
    - "{who} lays the card down: the {identity}."
    - "{who} lets the moment stretch, then turns it over. The {identity}."
    - The papers are in perfect order. {who} is the {identity}.
    - With a wounded look, {who} proves it.
  wrong:
    - "{challenger} would like the floor to open."
    - It is an expensive mistake for {challenger}.
    - Everyone turns to {challenger}.
    - "{challenger} has gone rather pale."
    - "{challenger} had been so sure."
  concedes:
    - "{who} pats every pocket, and gives up."
    - "{who} holds the stare for a second too long, then looks away."
    - "{who} shrugs. It was worth a try."
    - No card appears. {who} studies the carpet.
    - "{who} begins to explain, and thinks better of it."
    - The {identity} act is dropped. {who} has nothing to show.
  fails_to_act:
    - The plan is off, and there is a price.
    - The others hold out their hands for the forfeit.
    - It will all go on the bill.
    - Nothing comes of it but a fine.
    - That will cost more than pride.
  fails_to_block:
    - The objection is withdrawn, at a price.
    - There is a forfeit to pay, and nothing has been stopped.
    - The way is clear again, and the bluster must be paid for.
  fails_to_come_back:
    - There will be no miracle.
    - This time the eyes stay shut.
    - The sheet goes back on.
  cannot_pay:
    - "{who} has not a coin to pay with. The hotel has a way of dealing with that."
    - "{who} turns out two empty pockets, and is shown to the cellar."
    - There is no credit here. The lights go out on {who}.
  fatal_doubt:
    - Here, a false accusation is the last thing that anyone says. {who} goes down.
    - "{who} has staked everything on it, and has lost."
  comeback:
    - From the floor, {who} claims to be a Doctor, and to have had worse.
    - A hand twitches. {who} whispers something about being a Doctor.
    - Not so fast. {who}, a Doctor all of a sudden, asks for a second opinion.
  back:
    - "{who} gets up, with a Doctor's own needle still in one arm. There is no second dose."
    - "{who} sits up, takes a pulse, and is satisfied with it."
    - "{who} swallows something from a Doctor's last bottle, and stands."
    - It is a medical marvel, and not to be repeated. {who} lives.
  leaves:
    - "{who} walks out into the night, and does not come back."
    - A door bangs. {who} has had enough.
  was_supporting:
    - "{who} is out. In the breast pocket, a signed photograph of the star: this was {role}."
    - "{who} is gone, and only now do they see it: {role}, loyal to the last."
  was_villain:
    - "{who} is out, and the mask slips: {role}."
    - They go through the luggage. Rope, poison, a marked floor plan. {who} was {role}.
    - Even now, {who} is sneering. This was {role}.
  was_reversal:
    - "{who} is out, with a last act written and never played. This was {role}."
    - They find a list with every name on it but one. {who} was {role}.
  was_unknown:
    - "{who} is out. Friend or enemy, nobody can say."
    - Whatever {who} came here for, the secret goes too.
    - They carry {who} away, none the wiser.

  happy_end:
    - The sky pales. There is nobody left who wishes {lead} any harm, and the road is open.
    - Morning. {lead} rings the bell, pays the bill and walks out into the sun.
    - It is over. {lead} opens the curtains, and there is nobody behind them.
  lead_avenged:
    - The last of {lead}'s enemies is gone. Somebody kneels, and finds a pulse.
    - Only friends are left standing. They carry {lead} out into the morning, and the story is theirs.
  bad_end:
    - "{lead} does not get up. Somewhere in the hotel, a cork pops."
    - The story has lost its star. Dawn comes anyway, and {lead} is not there to see it.
    - By morning, the register shows that {lead} was never here.
  reversal_end:
    - "{who} steps over {lead}, and turns to the camera. It was this story all along."
    - One set of footsteps crosses the lobby. {who} takes every key from the board, and smiles.
  happy_credit:
    - A Happy end. The Leading Actor's side wins.
    - A Happy end, for the Leading Actor and any friends.
  bad_credit:
    - A Bad end. Villainy wins.
    - A Bad end. The night belongs to villainy.
  reversal_credit:
    - A Reversal end. The Reversal wins alone.
    - A Reversal end. The last one standing takes it all.

  # Only the Director's Cut has what follows.
  is_leading:
    - "{who} has one secret left."
    - Even a star keeps something back.
  is_supporting:
    - "What nobody knows: {who} is {role}, here to keep {lead} alive."
    - "{who} is {role}, and would take a bullet for {lead}."
    - Secretly, {who} is {role}, and the best friend that {lead} has.
  is_villain:
    - "{who} is {role}, and has come for {lead}."
    - Behind the smile, {who} is {role}.
    - We see what the others do not. {who} is {role}.
  is_reversal:
    - "{who} is {role}, and means to leave here alone."
    - "{who} is {role}: everybody's friend, until there is nobody left."
  holds:
    - Sewn into the coat are the papers of a {identity}.
    - The second passport says {identity}.
    - Under the disguise, a {identity}.
    - "The hidden ID: {identity}."
    - In a locked case upstairs lie the tools of a {identity}.
  card_replaced:
    - That card is no secret now. {who} takes a new one.
    - "{who} slides the card under the deck, and draws another."
    - A cover that is known is no cover. {who} draws a fresh one.
  new_id:
    - Out of sight, {who} becomes a {identity}.
    - "{who} burns the old papers. The new ones say {identity}."
    - By the time anyone looks again, {who} is secretly a {identity}.
  same_id:
    - "{who} draws new papers, and nearly laughs: {identity} again."
    - The new cover is the last that anyone would suspect. {who} is still a {identity}.
  lie:
    - It is a lie. {who} is really the {truth}.
    - A lie, and they swallow it. The card says {truth}.
    - "{who} is lying, and is no more a {identity} than the cat is."
    - We know that it is a lie. We have seen the {truth}'s papers.
    - Not a word of it is true, and nobody asks the {truth} to prove it.
    - A lie. Only we can see the crossed fingers.
    - "{who} makes it up on the spot, and it holds."
    - For a {truth}, {who} lies beautifully.
  lie_caught:
    - It was a lie, of course. {who} is the {truth}.
    - A lie too far. {who}, a {truth}, should stick to the trade.
    - "{who} was lying, and had nothing but a {truth} to show."
    - A lie, and a poor one. The card that {who} kept hidden says {truth}.
    - Caught lying. At least nobody has seen that {who} is the {truth}.
    - The lie is dead, but {who} the {truth} lives to tell another.
  lie_conceded:
    - As far as anyone will ever know, it was a lie.
    - Mark that down as a lie from {who}.
  truth_conceded:
    - And yet it was true. {who} holds the {identity}, and would sooner pay than show it.
    - "{who} really is the {identity}, and has just paid to have everyone think otherwise."
  truth_doubted:
    - The truth, in this of all places. No wonder that {challenger} did not recognise it.
    - "{who} was telling the truth, and hoping to be doubted."
    - It was true from the first word. {challenger} never had a chance.
  sees_deck:
    - "What {who} sees: a {first} on top, and a {second} beneath."
    - "We read them with {who}: {first}, then {second}."
  sees_role:
    - "What {who} now knows: {target} is {role}."
    - "We see it as {who} does, in black and white: {target} is {role}."
