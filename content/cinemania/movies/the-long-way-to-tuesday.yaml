title: The Long Way to Tuesday
genre: Science fiction
pitch: The night shift of a sleeper ship wakes to find that it has already woken eleven times, and left itself notes.
trump_suits: {diamonds: Hardware, spades: Software, hearts: Humanity, clubs: Anomaly}
roles:
  - name: Commander Okoro
    kind: leading
    description: Has apparently given the same order eleven times, and stands by it.
    types: [hero, veteran]
    abilities:
      - {name: The voice of command, suit: hearts}
      - {name: Emergency protocol, suit: spades}
      - {name: Zero-gravity boxing, suit: diamonds, damage: 2}
      - {name: Déjà vu, suit: clubs}
  - name: Dr. Vesna Marr
    kind: leading
    description: Built the drive, and would like a word with whoever that was.
    types: [scientist, eccentric]
    abilities:
      - {name: Temporal physics, suit: spades}
      - {name: Notes on her own arm, suit: clubs}
      - {name: A plasma cutter, suit: diamonds, damage: 3}
      - {name: Unbearable honesty, suit: hearts}
  - name: Juno Pike
    kind: leading
    description: A stowaway, and the only one whom the notes never mention.
    types: [rogue, hero]
    abilities:
      - {name: Life in the air ducts, suit: diamonds}
      - {name: Stolen passwords, suit: spades}
      - {name: An honest face, suit: hearts}
      - {name: Habit of turning up, suit: clubs}
  - name: Sprocket
    description: A maintenance robot who remembers everything, and was never asked.
    types: [comic, innocent]
    abilities:
      - {name: Perfect recall, suit: spades}
      - {name: A steel casing, suit: diamonds, armor: 1}
      - Airless workings
  - name: Chief Tanaka
    description: Talks to the engine, and lately it answers.
    types: [veteran, mystic]
    abilities:
      - {name: A very large wrench, suit: diamonds, damage: 2}
      - {name: An ear for engines, suit: clubs}
  - name: Nurse Abel
    description: Has counted the sleepers twice. There is one too many.
    types: [scientist, romantic]
    abilities:
      - {name: Cold-sleep medicine, suit: spades}
      - {name: Bedside manner, suit: hearts}
  - name: Mr. Lyle
    description: From the company, and here to help.
    types: [villain]
    abilities:
      - {name: The override codes, suit: spades}
      - {name: Sincere regret, suit: hearts}
  - name: Ensign Bell
    description: Dies in every version so far, and has just found out.
    types: [innocent, comic]
    abilities:
      - {name: Ducking early, suit: clubs, armor: 1}
      - {name: Hotshot piloting, suit: diamonds}
feature_roles:
  - name: The Purser
    description: The ship's mind. It promised that nobody would come to harm, and keeps starting over until that is true.
    screen_presence: 6
    abilities:
      - {name: Hold on every door, suit: spades, damage: 2}
      - {name: Sweet reason, suit: hearts}
  - name: The Old Woman
    description: One of the crew, from the first time round. She has been awake for forty years.
    screen_presence: 4
    abilities:
      - {name: Sense of what comes next, suit: clubs}
      - {name: A sharpened spoon, suit: diamonds, damage: 2}
extras:
  - {name: Repair drones, screen_presence: 4, count: 5}
  - {name: Echoes, screen_presence: 6, count: 2}
scenes:
  - heading: INT. COLD-SLEEP BAY - SHIP'S MONDAY
    description: The lids lift. On the ceiling, in their own handwriting, are the words DO NOT HAVE THE COFFEE.
    goals: [Find the rest of the notes, Unseal the bay door]
    obstacles: [The Purser insists that all is well, Drones are scrubbing the notes off (5)]
  - heading: INT. MESS HALL - LATER
    description: Eleven sets of breakfast things. At the far table, faint as breath on glass, they see themselves arguing.
    goals: [Overhear what went wrong last time, Get a straight answer from the Purser]
    obstacles: [The Echoes notice them, The coffee smells wonderful (6)]
  - heading: EXT. THE HULL - CONTINUOUS
    description: Stars, silence, and a rock the size of a cathedral, due at midnight.
    goals: [Free the jammed thruster, Get everyone back inside]
    obstacles: [The tether is too short (8), Drones repair whatever they mend]
  - heading: INT. HYDROPONICS - EVENING
    description: The tomatoes have become a forest. Somebody has built a hut in it.
    goals: [Win the Old Woman's trust, Learn the way into the core]
    obstacles: [Snares in the undergrowth (6), She knows that one of them betrays the rest]
  - heading: INT. THE CORE - TEN TO MIDNIGHT
    description: The drive turns like a slow white wheel. The Purser begins, very gently, to count down.
    goals: [Stop the reset, Persuade the Purser to let them take the risk]
    obstacles: [The Purser, Time runs backwards near the wheel (9)]
  - heading: INT. BRIDGE - MIDNIGHT
    description: The rock fills the window. For the first time, nobody knows what happens next.
    goals: [Steer past the rock by hand]
    obstacles: [It takes three successes before two failures in a row (7)]
