title: Horror
genre: Horror
pitch: The will leaves the house to whoever stays until morning. It has been read every year since 1908.
trump_suits: {diamonds: Flesh, spades: Reason, hearts: Nerve, clubs: The Beyond}
roles:
  - name: Dr. Hilary Voss
    look: 🩺
    short: Voss
    kind: leading
    description: Has a rational explanation, and is running out of room for it.
    types: [scientist, hero]
    abilities:
      - {name: The scientific method, suit: spades}
      - {name: Field dressings, suit: spades}
      - {name: Flat disbelief, suit: hearts, armor: 1}
      - {name: A heavy torch, suit: diamonds, damage: 2}
  - name: Wren Ashgrove
    look: 👒 🕯
    short: Wren
    kind: leading
    description: Hears the dead, who mostly complain.
    types: [mystic, innocent]
    abilities:
      - {name: Second sight, suit: clubs}
      - {name: A circle of salt, suit: clubs, armor: 1}
      - {name: A soothing voice, suit: hearts}
      - {name: Running in the dark, suit: diamonds}
  - name: Canon Thorne
    look: bowler 📖
    short: Thorne
    kind: leading
    description: Has been asked by the bishop to stop finding things.
    types: [veteran, mystic]
    abilities:
      - {name: Bell and book, suit: clubs, damage: 2}
      - {name: Parish records, suit: spades}
      - {name: Has seen worse, suit: hearts}
      - {name: A sharpened cricket stump, suit: diamonds, damage: 2}
  - name: Chip Lockwood
    look: 🧢 🔦
    short: Chip
    description: Thinks that everyone should split up.
    types: [comic, romantic]
    abilities:
      - {name: College athletics, suit: diamonds}
      - {name: No imagination, suit: hearts}
  - name: Grimsby
    look: 🎩 🗝
    description: Came with the house.
    types: [eccentric, villain]
    abilities:
      - {name: A key to every door, suit: spades}
      - {name: Is suddenly behind you, suit: clubs}
      - {name: A spade, suit: diamonds, damage: 2}
extras:
  - {name: Former heirs, screen_presence: 4, count: 5, look: 👻}
  - {name: The thing upstairs, screen_presence: 8, look: {creature: 👀}}
scenes:
  - heading: EXT. THE FAMILY GRAVEYARD - DUSK
    description: The taxi leaves without waiting to be paid. The path to the house runs between the previous heirs.
    notes: Show nothing yet. Count the guests aloud, and get one too many.
    cast: []
    goals: [Get in before the storm, Read the rest of the will]
    obstacles: [The door has been nailed shut from outside (5)]
  - heading: INT. THE LIBRARY - NIGHT
    description: The family portraits go all round the room. The last few are still wet.
    cast: [Former heirs]
    goals: [Learn what the house wants, Stay together]
    obstacles: [The diary is in cipher (6), The candles go out one by one (5)]
  - heading: INT. THE CRYPT - NIGHT
    description: There is a shelf for each of you, correctly spelt.
    notes: The house must have an heir. Anyone will do, even the solicitor.
    cast: [Former heirs, The thing upstairs]
    goals: [Break the bargain, Last until dawn]
    obstacles: [The first will is in the founder's hand (7), Something is coming down the stairs (8)]
