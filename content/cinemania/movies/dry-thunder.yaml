title: Dry Thunder
genre: Western
pitch: A cattle baron has dammed the only river in the county. The town has three days of water, and one wagon of dynamite.
trump_suits: {diamonds: Grit, spades: Savvy, hearts: Gumption, clubs: Providence}
roles:
  - name: Marshal Ada Crowe
    kind: leading
    description: Retired twice, and bad at it.
    types: [hero, veteran]
    abilities:
      - {name: Old service revolver, suit: diamonds, damage: 2}
      - {name: An eye for tracks, suit: spades}
      - {name: The long stare, suit: hearts}
      - {name: A Bible in the breast pocket, suit: clubs, armor: 1}
  - name: Silas Penny
    kind: leading
    description: Sold the town a rain machine, and missed the last coach out.
    types: [rogue, comic]
    abilities:
      - {name: Sales patter, suit: hearts}
      - {name: Kitchen chemistry, suit: spades}
      - {name: A fifth ace, suit: clubs}
      - {name: A sleeve derringer, suit: diamonds, damage: 2}
  - name: Luz Ortega
    kind: leading
    description: Surveyed the dam herself, and knows where it is thin.
    types: [scientist, hero]
    abilities:
      - {name: Engineering, suit: spades}
      - {name: Blasting powder, suit: spades, damage: 3}
      - {name: Hard riding, suit: diamonds}
      - {name: Plain speaking, suit: hearts}
  - name: Deacon Moss
    description: Has prayed for rain so long that it has become personal.
    types: [mystic, eccentric]
    abilities:
      - {name: Hellfire preaching, suit: hearts}
      - {name: A dowsing rod, suit: clubs}
  - name: Button
    description: Twelve years old, and present at everything.
    types: [innocent]
    abilities:
      - {name: Knack for small spaces, suit: diamonds}
      - {name: Beginner's luck, suit: clubs}
  - name: Doc Hallam
    description: Treats horses and people, in that order.
    types: [scientist, veteran]
    abilities:
      - {name: Frontier surgery, suit: spades}
      - {name: A way with animals, suit: hearts}
  - name: Wade Garrity
    description: The baron's son, who has started asking questions.
    types: [villain, romantic]
    abilities:
      - {name: The family name, suit: hearts}
      - {name: A silver rifle, suit: diamonds, damage: 2}
  - name: Widow Finch
    description: Runs the saloon, and holds everyone's debts.
    types: [rogue, romantic]
    abilities:
      - {name: Hoard of secrets, suit: spades}
      - {name: The shotgun under the bar, suit: diamonds, damage: 3}
      - {name: A feeling in her bones, suit: clubs}
feature_roles:
  - name: Colonel Garrity
    description: Waters his roses twice a day, where the town can see.
    screen_presence: 5
    abilities:
      - {name: A generous offer, suit: hearts}
      - {name: A cavalry sabre, suit: diamonds, damage: 2}
  - name: Mister Sunday
    description: A hired gun who has never raised his voice.
    screen_presence: 4
    abilities:
      - {name: The fast draw, suit: diamonds, damage: 3}
      - {name: Patience, suit: spades}
extras:
  - {name: Ranch hands, screen_presence: 4, count: 4}
  - {name: Thirsty townsfolk, screen_presence: 6}
  - {name: Stampede, screen_presence: 8}
scenes:
  - heading: EXT. MERCY FLATS, TOWN WELL - NOON
    description: The bucket comes up full of dust. A rider nails a price list for water to the church door.
    goals: [Talk the town out of selling up, Learn how the dam is guarded]
    obstacles: [Half the town owes the Colonel money (6), The rider wants a fight (4)]
  - heading: INT. FINCH'S SALOON - NIGHT
    description: Whiskey is now cheaper than water. At the back, a quartermaster is losing at cards.
    goals: [Win the key to the powder store, Leave without being followed]
    obstacles: [The quartermaster cheats (7), Mister Sunday is watching from the stairs]
  - heading: EXT. RATTLER PASS - DAY
    description: One wagon, forty sweating sticks of dynamite, and a road made of potholes.
    goals: [Get the wagon over the pass, Shake off the riders]
    obstacles: [The bridge has lost its planks (8), Ranch hands wait on the ridge]
  - heading: INT. GARRITY RANCH, DINING ROOM - EVENING
    description: The Colonel has captured his guests and is determined to be a good host. There is ice in the glasses.
    goals: [Steal the deed to the river, Slip out before dessert]
    obstacles: [The Colonel offers each of them what they want most, The safe is behind his chair (8)]
  - heading: EXT. THE DAM - DAWN
    description: A wall of timber, with a lake behind it. A man in black is sitting on top, eating an apple.
    goals: [Set the charges, Clear the riverbed]
    obstacles: [Mister Sunday, The fuse is too short (9), The herd is in the way of the flood]
  - heading: EXT. MERCY FLATS, MAIN STREET - DAY
    description: Far off, a rumble. For once it might be thunder. The Colonel rides in alone.
    goals: [Bring the Colonel to justice]
    obstacles: [The town would rather hang him (7)]
