title: Heist
genre: Heist
pitch: The safest vault in Europe opens for four minutes a year. This year, somebody has ordered a van.
trump_suits: {diamonds: Legwork, spades: Planning, hearts: Front, clubs: Luck}
roles:
  - name: Frankie Vellum
    look: fedora 🗺
    short: Frankie
    kind: leading
    description: Is doing one last job, as every spring.
    types: [rogue, veteran]
    abilities:
      - {name: A plan for this too, suit: spades}
      - {name: Casing a joint, suit: spades}
      - {name: A trustworthy handshake, suit: hearts}
      - {name: An old favour, suit: clubs}
  - name: Jules Moth
    look: woolly hat 🔦
    short: Jules
    kind: leading
    description: Has not used a front door since school.
    types: [rogue, romantic]
    abilities:
      - {name: Drainpipes and skylights, suit: diamonds}
      - {name: Folds up small, suit: diamonds}
      - {name: An ear for tumblers, suit: spades}
      - {name: Looks well in evening dress, suit: hearts}
  - name: Sandy Clutch
    look: 🧢 🔑
    short: Clutch
    description: Has failed the driving test six times, always on speed.
    types: [comic, hero]
    abilities:
      - {name: Getaway driving, suit: diamonds}
      - {name: Green lights all the way, suit: clubs}
  - name: Dr. Fuse
    look: hard hat 🧨
    short: Fuse
    description: Can take a door off without waking the cat. Counts to nine on both hands.
    types: [scientist, eccentric]
    abilities:
      - {name: A measured charge, suit: spades, damage: 3}
      - {name: Alarms and wiring, suit: spades}
  - name: Lesley from Accounts
    look: bowler 💼
    short: Lesley
    description: Has worked at the bank for nineteen years. They got the name wrong on the cake.
    types: [innocent, comic]
    abilities:
      - {name: Knows the procedure, suit: spades}
      - {name: Nobody remembers the face, suit: clubs}
      - {name: A lanyard, suit: hearts}
extras:
  - {name: Security guards, screen_presence: 4, count: 4, look: police cap 🔦}
  - {name: Guard dogs, screen_presence: 6, count: 2, look: 🐕}
scenes:
  - heading: INT. THE BANK, LOBBY - DAY
    description: Marble, ferns and fourteen cameras. The manager wears the key like a medal.
    cast: [Security guards]
    goals: [Copy the key, Find the blind spot]
    obstacles: [The manager never lets go of it (7), A guard thinks he knows you (5)]
  - heading: EXT. THE BANK, ROOF - NIGHT
    description: The plans show a skylight. The plans are from 1961.
    notes: Allow each player one flashback to something that they prepared.
    cast: [Guard dogs]
    goals: [Get inside unheard]
    obstacles: [It is a long way across (6), The dogs are awake (6)]
  - heading: INT. THE VAULT - NIGHT
    description: The door swings open, on time. Somebody has left a note.
    notes: The manager robbed it first, and needs someone to blame.
    cast: [Security guards]
    goals: [Find where the prize has gone, Be elsewhere in four minutes]
    obstacles: [The door is closing (8), The guards are early (5)]
