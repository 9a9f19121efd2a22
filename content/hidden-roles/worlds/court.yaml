name: The Royal Court
outside: EXT. THE WINTER PALACE - DUSK
titles:
  - Uneasy Lies Everybody
  - The Taster Has Resigned
  - Long Live Somebody
  - A Crown in Several Sizes
  - Heirs and Disgraces
  - By Appointment to the Late King
premises:
  - The old king has died of natural causes, eleven of them. The drawbridge goes up until there is a new one.
  - Black flags on every tower. The coronation is on Sunday, and the name has been left blank.
  - A palace with four hundred rooms, and somebody behind the curtain in each.
places:
  - heading: INT. THRONE ROOM - NIGHT
    description: The throne is empty. Everyone is standing a little too near it.
  - heading: INT. GREAT HALL - NIGHT
    description: A feast is laid. The tasters have been carried out between courses.
  - heading: INT. DUNGEON - NIGHT
    description: The last government is down here, and offers advice.
  - heading: EXT. BATTLEMENTS - NIGHT
    description: The ghost has come to name its murderer, and is spoiled for choice.
  - heading: EXT. ROYAL FOREST - DAWN
    description: A hunt. The deer is the only one who feels safe.
  - heading: INT. BELL TOWER - NIGHT
    description: The ringer has been told to stand by, for either tune.
  - heading: INT. TAVERN BY THE POSTERN - NIGHT
    description: Everyone has come in disguise, and in the same one.
  - heading: INT. ORANGERY - DAY
    description: One bed has been given over to hemlock, by popular request.
  - heading: INT. ROYAL LIBRARY - NIGHT
    description: The family tree has been pruned, and the ink is wet.
  - heading: INT. ROYAL CRYPT - NIGHT
    description: Nineteen kings lie here. One died in bed, when it was dropped from a tower.
  - heading: INT. MASKED BALL - NIGHT
    description: With masks on, they all look more honest.
  - heading: EXT. PALACE GARDENS - DUSK
    description: Every hedge has a pair of shoes under it.
  - heading: INT. SECRET TUNNEL - NIGHT
    description: It is so busy that there is a rule about keeping left.
  - heading: EXT. DRAWBRIDGE - DAWN
    description: The pike in the moat are looking well.
  - heading: INT. PALACE CHAPEL - NIGHT
    description: There is a queue for confession, and people keep going round again.
wordings:
  enter_businessman:
    - "{who}, a Businessman, holds the mortgage on the crown."
    - "{who}, a Businessman, bought a title this morning, and has kept the receipt."
  enter_detective:
    - "{who}, Detective to the Crown, steps out from behind a tapestry."
    - "{who}, a Detective, has read everybody's letters, and was not surprised."
  enter_killer:
    - "{who} is announced as Killer by Royal Appointment."
    - "{who}, a Killer, wears a ring with a hinge."
  enter_thief:
    - "{who}, a Thief, bows low, and a candlestick falls out."
    - "{who}, a Thief, kisses a bishop's ring, and keeps it."
  enter_doctor:
    - "{who}, the late king's Doctor, does not like to talk about it."
    - "{who}, a Doctor, has brought the good leeches."
  enter_singer:
    - "{who}, the court Singer, has verses ready for any winner."
    - "{who}, a Singer, is announced by trumpets, and finds them flat."
  earns:
    - sells a very small knighthood
    - is tipped for laughing at a duke's joke
    - picks a pearl out of the rushes
    - tastes a countess's wine, for a fee
    - draws a salary as Keeper of the Royal Spoon
    - sells a rumour, only slightly used
    - collects a tax on hats
    - carries a love letter, and is paid at both ends
    - rents out a good place behind the curtain
    - beats the jester at dice
    - sells a saint's third thumb
  invests:
    - buys a share in a spice ship
    - puts money into tulips
    - backs an alchemist who is very close
    - lends to both sides of a war
    - invests in black cloth
  pitches:
    - offers to sell a province
    - auctions the front pew at the coronation
    - proposes a monopoly on candles
    - puts a bishopric up for sale
    - offers to lease out the moat
  tunes_up:
    - sends for a lute
    - begs the court's indulgence
  to_listeners:
    - to the whole court
    - from the minstrels' gallery
    - to the empty throne
    - to the lords, the ladies and the spies
  goes_to_rob:
    - bows low enough to reach {target}'s purse
    - takes small scissors to {target}'s purse strings
    - asks {target}'s purse for the next dance
    - embraces {target} like a cousin, feeling for gold
  attacks:
    - opens a ring over {target}'s goblet
    - stabs the curtain that {target} is behind
  stray_shot:
    - An ancestor's portrait loses an ear.
    - The court agrees to have seen nothing.
  death:
    - "{target} kneels to be knighted, and the sword comes in rather low."
    - "{target} is drowned in a barrel of quite a good year."
    - The portcullis is lowered, a moment before {target} has finished going through.
    - "{target} is made ambassador to the next country, and sent by catapult."
    - "{target} has a hunting accident, indoors."
    - "{target} is given a quiet room in the tower, and the masons finish by noon."
    - "{target}'s taster has the night off. It is the mushrooms."
  hush:
    - The herald crosses something out.
    - Everybody moves up one place at table.
  debtors_end:
    - The headsman sees {who} without an appointment.
    - "{who} is dropped into the moat, with the other bad debts."
  spare_papers:
    - the herald's rolls
    - the unopened petitions
  happy_end:
    - On Sunday they crown {lead}, who has the crown checked for spikes.
    - The bells ring for {lead}, and it is the cheerful tune.
  bad_end:
    - The chronicle will say that {lead} died of a surfeit of something.
    - By morning {lead}'s portrait has been given a beard and another name.
  reversal_end:
    - With nobody left to do it, {who} puts the crown on unaided. It fits.
    - "{who} sits on the throne and calls for silence, of which there is plenty."
