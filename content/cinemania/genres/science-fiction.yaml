title: Science fiction
genre: Science fiction
pitch: A distress call is coming from a ship that has not been built yet. It asks for the crew by name.
trump_suits: {diamonds: Thrust, spades: Science, hearts: Command, clubs: Anomaly}
roles:
  - name: Captain Sol Adeyemi
    look: captain's cap
    short: Adeyemi
    kind: leading
    description: Regards orders as the opening of a discussion.
    types: [hero, romantic]
    abilities:
      - {name: A ray gun, suit: diamonds, damage: 2}
      - {name: Unsound tactics, suit: spades}
      - {name: A speech about humanity, suit: hearts}
      - {name: One chance in a million, suit: clubs}
  - name: Dr. Io Brandt
    look: space helmet 🧪
    short: Brandt
    kind: leading
    description: Would like to get a little closer to it.
    types: [scientist, eccentric]
    abilities:
      - {name: Alien biology, suit: spades}
      - {name: Reversing the polarity, suit: spades}
      - {name: Infectious curiosity, suit: hearts}
      - {name: Slightly out of phase, suit: clubs}
  - name: Dash Kepler
    look: 🧢 🔫
    short: Dash
    kind: leading
    description: Flies anything, and owes money on most of it.
    types: [rogue, veteran]
    abilities:
      - {name: Threading asteroids, suit: diamonds}
      - {name: Shoots first, suit: diamonds, damage: 2}
      - {name: Hidden compartments, suit: spades}
      - {name: Sincere apologies, suit: hearts}
  - name: Unit Nine
    look: 🤖 🫖
    short: Nine
    description: Was built to make tea, and has been reading.
    types: [innocent, comic]
    abilities:
      - {name: Talks to computers, suit: spades}
      - {name: A steel casing, suit: diamonds, armor: 1}
      - {name: Needs no air}
  - name: The Ambassador
    look: 👽
    short: Ambassador
    description: Comes in peace, for now.
    types: [mystic, villain]
    abilities:
      - {name: Reads minds, suit: clubs}
      - {name: Terrible courtesy, suit: hearts}
extras:
  - {name: Security robots, screen_presence: 5, count: 3, look: 🤖 police cap}
  - {name: Spores, screen_presence: 3, count: 8, look: {creature: 🦠}}
scenes:
  - heading: INT. THE BRIDGE - NIGHT
    description: The message plays again. The voice is the captain's, and it is telling you not to come.
    cast: []
    goals: [Trace the signal, Dock with the wreck]
    obstacles: [It is inside an asteroid field (6), Head office forbids it (4)]
  - heading: INT. THE WRECK, LABORATORY - NIGHT
    description: Your own mugs are on the bench. Something has grown in them, and it turns to look.
    notes: The log blames one of the crew. Pick whoever is most careful.
    cast: [Security robots, Spores]
    goals: [Recover the log, Keep it off their suits]
    obstacles: [The robots have you listed as dead (5), The air is going (6)]
  - heading: INT. THE REACTOR - NIGHT
    description: The countdown is going up.
    cast: [Security robots]
    goals: [Break the loop, Decide what message to send]
    obstacles: [The controls are a century ahead of you (8), Someone must stay to hold the lever (7)]
