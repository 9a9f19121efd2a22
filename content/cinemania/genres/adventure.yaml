title: Adventure
genre: Adventure
pitch: Half a map has turned up in a dead man's hat. The people who have the other half sailed on Tuesday.
trump_suits: {diamonds: Derring-do, spades: Know-how, hearts: Swagger, clubs: Fortune}
roles:
  - name: Captain Robin Ashby
    look: captain's cap 🔭
    short: Ashby
    kind: leading
    description: Has lost three ships, and can tell you exactly where.
    types: [hero, veteran]
    abilities:
      - {name: A notched cutlass, suit: diamonds, damage: 2}
      - {name: Dead reckoning, suit: spades}
      - {name: A voice for gales, suit: hearts}
      - {name: Always washes ashore, suit: clubs}
  - name: Professor Quince
    look: 🎓 📜
    short: Quince
    kind: leading
    description: Speaks eleven languages, all of them dead.
    types: [scientist, eccentric]
    abilities:
      - {name: Ancient inscriptions, suit: spades}
      - {name: Knows a trap by its draught, suit: spades}
      - {name: Lectures until people give in, suit: hearts}
      - {name: A very stout umbrella, suit: diamonds, armor: 1}
  - name: Kit Fandango
    look: pirate hat 🗡
    short: Kit
    kind: leading
    description: Is wanted in nine ports, and fondly remembered in ten.
    types: [rogue, romantic]
    abilities:
      - {name: Swinging from things, suit: diamonds}
      - {name: A borrowed rapier, suit: diamonds, damage: 2}
      - {name: Outrageous compliments, suit: hearts}
      - {name: A haystack below, suit: clubs}
  - name: Biscuit
    look: chef's hat 🍳
    description: The ship's cook. Has survived everything, including the food.
    types: [comic, veteran]
    abilities:
      - {name: An iron ladle, suit: diamonds, damage: 2}
      - {name: Knows what is poisonous, suit: spades}
  - name: Pip Stowe
    look: {hat: woolly hat, prop: 🐟}
    short: Pip
    description: Came aboard in a barrel, and is still listed as herring.
    types: [innocent]
    abilities:
      - {name: Up the rigging, suit: diamonds}
      - {name: Impossible to stay cross with, suit: hearts}
      - {name: Finds things by falling on them, suit: clubs}
extras:
  - {name: Cut-throats, screen_presence: 4, count: 5, look: pirate hat 🔪}
  - {name: Crocodiles, screen_presence: 6, count: 2, look: 🐊}
scenes:
  - heading: EXT. THE HARBOUR - DAWN
    description: Only one ship is for hire, and two men are pumping it out.
    notes: Let them glimpse the rival ship leaving. Give its captain a name.
    cast: [Cut-throats]
    goals: [Find a ship, Sail before anyone asks why]
    obstacles: [The harbour master wants papers (5), Someone has seen the hat (6)]
  - heading: EXT. THE JUNGLE - DAY
    description: The map shows a bridge. The river has not been told.
    cast: [Crocodiles]
    goals: [Cross the river, Pick up the rivals' trail]
    obstacles: [One rope is left (7), Some of the logs have eyes (6)]
  - heading: INT. THE TREASURE CAVE - NIGHT
    description: Gold to the ceiling, and a single clean flagstone in front of it.
    notes: The treasure is too heavy to run with. Make them choose.
    cast: [Cut-throats]
    goals: [Get the treasure, Get out again]
    obstacles: [The floor is a puzzle (8), The rivals have let you go first (6)]
