title: Dry Thunder
genre: Western
pitch: A cattle baron has dammed the only river in the county. The town has three days of water, and one wagon of dynamite.
notes: |-
  The Colonel's deed is forged, and the river belongs to the town.

  The dynamite frees the water, but only the deed keeps it free.

  A failure costs a day's water or a few sticks, and never the trail.
trump_suits: {diamonds: Grit, spades: Savvy, hearts: Gumption, clubs: Providence}
roles:
  - name: Marshal Ada Crowe
    look: {hair: bun, hair_colour: grey, skin: light, manner: driven, colour: orange, hat: cowboy hat, prop: ⭐}
    short: Crowe
    kind: leading
    description: Retired twice, and bad at it.
    notes: She once let Mister Sunday go, and he has not forgotten it.
    types: [hero, veteran]
    abilities:
      - {name: Old service revolver, suit: diamonds, damage: 2}
      - {name: An eye for tracks, suit: spades}
      - {name: The long stare, suit: hearts}
      - {name: A Bible in the breast pocket, suit: clubs, armor: 1}
  - name: Silas Penny
    look: {hair: pompadour, skin: pale, beard: handlebar, manner: sly, colour: teal, hat: top hat, prop: ☂}
    short: Silas
    kind: leading
    description: Sold the town a rain machine, and missed the last coach out.
    notes: His rain machine works exactly once, in the last Scene.
    types: [rogue, comic]
    abilities:
      - {name: Sales patter, suit: hearts}
      - {name: Kitchen chemistry, suit: spades}
      - {name: A fifth ace, suit: clubs}
      - {name: A sleeve derringer, suit: diamonds, damage: 2}
  - name: Luz Ortega
    look: {hair: long curls, skin: tan, manner: serious, colour: rose, hat: sun hat, prop: 🧭}
    short: Luz
    kind: leading
    description: Surveyed the dam herself, and knows where it is thin.
    types: [scientist, hero]
    abilities:
      - {name: Engineering, suit: spades}
      - {name: Blasting powder, suit: spades, damage: 3}
      - {name: Hard riding, suit: diamonds}
      - {name: Plain speaking, suit: hearts}
  - name: Deacon Moss
    look: {hair: wisps, hair_colour: grey, skin: dark, beard: full, manner: weary, colour: blue, hat: bowler, prop: 📖}
    short: Moss
    description: Has prayed for rain so long that it has become personal.
    types: [mystic, eccentric]
    abilities:
      - {name: Hellfire preaching, suit: hearts}
      - {name: A dowsing rod, suit: clubs}
  - name: Button
    look: {hair: bob, hair_colour: red, skin: pale, manner: wide-eyed, colour: yellow, hat: flat cap, prop: 🪀}
    description: Twelve years old, and present at everything.
    types: [innocent]
    abilities:
      - {name: Knack for small spaces, suit: diamonds}
      - {name: Beginner's luck, suit: clubs}
  - name: Doc Hallam
    look: {hair: balding, hair_colour: white, skin: light, beard: coloured moustache, glasses: owlish, manner: old, colour: olive, prop: 🩺}
    short: Doc
    description: Treats horses and people, in that order.
    types: [scientist, veteran]
    abilities:
      - {name: Frontier surgery, suit: spades}
      - {name: A way with animals, suit: hearts}
  - name: Wade Garrity
    look: {hair: quiff, hair_colour: blond, skin: light, manner: wary, colour: violet, hat: cowboy hat, prop: 🪢}
    short: Wade
    description: The baron's son, who has started asking questions.
    notes: The safe opens to his late mother's birthday. Let him think of it.
    types: [villain, romantic]
    abilities:
      - {name: The family name, suit: hearts}
      - {name: A silver rifle, suit: diamonds, damage: 2}
  - name: Widow Finch
    look: {hair: messy bun, skin: brown, manner: smug, colour: red, prop: 🥃}
    short: Finch
    description: Runs the saloon, and holds everyone's debts.
    types: [rogue, romantic]
    abilities:
      - {name: Hoard of secrets, suit: spades}
      - {name: The shotgun under the bar, suit: diamonds, damage: 3}
      - {name: A feeling in her bones, suit: clubs}
feature_roles:
  - name: Colonel Garrity
    look: {hair: neat, hair_colour: white, skin: pale, beard: coloured, manner: grim, colour: grey, prop: 🌹}
    short: The Colonel
    description: Waters his roses twice a day, where the town can see.
    notes: |-
      Wants the town empty, so that he can sell the land to the railroad.

      He offers money before he threatens, and would give up anything but the roses.
    screen_presence: 5
    abilities:
      - {name: A generous offer, suit: hearts}
      - {name: A cavalry sabre, suit: diamonds, damage: 2}
  - name: Mister Sunday
    look: {hair: crop, skin: pale, beard: horseshoe, manner: serious, colour: grey, hat: bowler, prop: 🔫}
    short: Sunday
    description: A hired gun who has never raised his voice.
    notes: |-
      Is paid by the day, in theory. He will not shoot a child or an unarmed man.

      He changes sides if he is shown that the deed is forged.
    screen_presence: 4
    abilities:
      - {name: The fast draw, suit: diamonds, damage: 3}
      - {name: Patience, suit: spades}
extras:
  - {name: Ranch hands, screen_presence: 4, count: 4, look: 🤠 🔫}
  - {name: Thirsty townsfolk, screen_presence: 6, side: ally, count: 3, look: 👒 🪣}
  - {name: Stampede, screen_presence: 8, look: 🐂}
scenes:
  - heading: EXT. MERCY FLATS, TOWN WELL - NOON
    description: The bucket comes up full of dust. A rider nails a price list for water to the church door.
    notes: |-
      The rider is a ranch hand, and boasts when he is beaten or flattered.

      As he leaves:

      > "Prices go up on Thursday. The Colonel blames the weather."

      If they learn nothing, a neighbour wonders aloud what the quartermaster keeps under lock and key.

      If the town votes to sell, it signs in three days, which changes nothing but the mood.
    cast: [Ranch hands, Thirsty townsfolk]
    goals:
      - Talk the town out of selling up
      - Learn how the dam is guarded
    obstacles:
      - Half the town owes the Colonel money (6)
      - The rider wants a fight (4)
      - The last full barrel has sprung a leak (5)
    clues:
      - The army keeps its dynamite behind the saloon (3)
      - The dam has only one guard, and has never needed two (4)
      - Nobody had heard of the Colonel's deed before last spring (6)
    handouts:
      - title: The price list
        text: |-
          WATER, by kind permission of Col. Garrity
          A cup, 10 cents
          A bucket, one dollar
          A bath, one acre
          To look at it, 2 cents
  - heading: INT. FINCH'S SALOON - NIGHT
    description: Whiskey is now cheaper than water. At the back, a quartermaster is losing at cards.
    notes: |-
      The quartermaster is no good even at cheating. Sunday only watches, and then tells the Colonel.

      Once the quartermaster is out of money:

      > He lays an iron key on the table. "Property of the United States," he says, "so I'll want good odds."

      If they lose, he sells them the old stock, which is the kind that sweats.
    cast: [Mister Sunday, Thirsty townsfolk]
    goals:
      - Win the key to the powder store
      - Leave without being followed
    obstacles:
      - The quartermaster cheats (7)
      - Sunday is watching from the stairs (8)
      - A drunk has guessed the plan, loudly (5)
    clues:
      - The railroad will buy the whole valley on Friday, if nobody is living in it (5)
      - Mister Sunday has not been paid since June (6)
      - The county clerk was given fifty dollars to remember 1871 (7)
  - heading: EXT. RATTLER PASS - DAY
    description: One wagon, forty sweating sticks of dynamite, and a road made of potholes.
    notes: |-
      Each failure throws ten sticks off the wagon, with a bang, but the last ten are enough.

      However it goes, they are caught at the bottom. Anyone who rides round by the ranch is caught sooner.

      At the foot of the pass:

      > Twenty riders are drawn up across the road. One takes off his hat. "The Colonel dines at seven."
    cast: [Ranch hands]
    goals:
      - Get the wagon over the pass
      - Shake off the riders
    obstacles:
      - The bridge has lost its planks (8)
      - Ranch hands wait on the ridge (6)
      - The mule has thought better of it (4)
    handouts:
      - title: Luz's survey
        picture: pictures/mercy-county.png
  - heading: INT. GARRITY RANCH, DINING ROOM - EVENING
    description: The Colonel has captured his guests and is determined to be a good host. There is ice in the glasses.
    notes: |-
      He offers each guest what they want most, so ask the players what that is.

      The deed's watermark gives it away. If the safe beats them, he shows the deed off himself, too near the lamp, and
      leaves it by the gravy.

      If they are caught:

      > The barn door is barred behind you. In the middle of the floor stands your own wagon, which nobody has searched.
    cast: [Colonel Garrity, Mister Sunday, Ranch hands]
    goals:
      - Steal the deed to the river
      - Slip out before dessert
    obstacles:
      - The Colonel's offer is a good one (7)
      - The safe is behind his chair (8)
      - A ranch hand stands at every door (5)
    clues:
      - The roses were his late wife's, and he says good night to them (4)
      - The page that gives the river to the town has been cut from the county register, and is in his cigar box (7)
    handouts:
      - title: The deed
        text: |-
          The Mercy River, with all its water, fish and reflections,
          is granted for ever to Col. J. Garrity.
          Signed this 4th of May, 1871.

          (Against the lamp, a watermark: Denver Paper Co., 1879.)
  - heading: EXT. THE DAM - DAWN
    description: A wall of timber, with a lake behind it. A man in black is sitting on top, eating an apple.
    notes: |-
      Sunday would rather talk. When he sees them:

      > "Good morning. You have until I finish this apple, and I do eat the core."

      The dam goes whatever the cards say and wherever the charges are. A failure decides who is standing on it.

      When it goes:

      > The dam coughs, thinks it over, and lies down. The Mercy River sets off for town.
    cast: [Mister Sunday, Stampede]
    goals:
      - Get past Mister Sunday
      - Set the charges
      - Clear the riverbed
    obstacles:
      - The thin place is under water (6)
      - The fuse is too short (9)
      - The herd is in the way of the flood (8)
    clues:
      - The dam is thinnest at the third post from the east (5)
      - Sunday has never seen the deed that he is guarding, and it has begun to bother him (6)
  - heading: EXT. MERCY FLATS, MAIN STREET - DAY
    description: Far off, a rumble. For once it might be thunder. The Colonel rides in alone.
    notes: |-
      When he reaches the well:

      > He holds out an empty bucket. "It is for the roses," he says. "I understand that the price is one dollar."

      Shown the forgery, he hands over his sabre; otherwise he draws it. If they have no proof, the county clerk comes
      out to confess.

      Once it is settled:

      > A drop lands in the dust, and then another. It has been so long that somebody draws a gun on it.

      The Deacon and Silas may both take the credit.
    cast: [Colonel Garrity, Thirsty townsfolk]
    goals:
      - Prove whose river it is
      - Bring the Colonel to justice
    obstacles:
      - The town would rather hang him (7)
      - He knows the law, having bought it (6)
      - The flood is two minutes behind him (5)
