title: Spy thriller
genre: Spy thriller
pitch: Somebody in the Service is a traitor. The committee to find out who has been chosen with great care, by the traitor.
trump_suits: {diamonds: Action, spades: Tradecraft, hearts: Cover, clubs: Coincidence}
roles:
  - name: Agent Sterling
    look: 🍸
    short: Sterling
    kind: leading
    description: A secret agent, known to every head waiter in Europe.
    types: [hero, romantic]
    abilities:
      - {name: A silenced pistol, suit: diamonds, damage: 2}
      - {name: Fighting on trains, suit: diamonds}
      - {name: A raised eyebrow, suit: hearts}
      - {name: Wins at cards, suit: clubs}
  - name: Hollis Grey
    look: bowler ☂
    short: Grey
    kind: leading
    description: Was retired for being right.
    types: [veteran, eccentric]
    abilities:
      - {name: Remembers every file, suit: spades}
      - {name: Spots a tail, suit: spades}
      - {name: Gentle questions, suit: hearts}
      - {name: An old friend on the other side, suit: clubs}
  - name: Widget
    look: 🔧
    description: Would like some of it back in one piece.
    types: [scientist, comic]
    abilities:
      - {name: An exploding pen, suit: spades, damage: 3}
      - {name: Bugs and wires, suit: spades}
  - name: Sasha Zima
    look: beret 💼
    short: Sasha
    description: Has defected so often that both sides send a card at Christmas.
    types: [villain, rogue]
    abilities:
      - {name: Six passports, suit: hearts}
      - {name: A blade in the shoe, suit: diamonds, damage: 2}
      - {name: Knows the other side's codes, suit: spades}
  - name: Pat Newbury
    look: flat cap 💼
    short: Pat
    description: Sells carpets, and picked up the wrong briefcase.
    types: [innocent, comic]
    abilities:
      - {name: Really does sell carpets, suit: hearts}
      - {name: Ducks at the right moment, suit: clubs}
extras:
  - {name: Men in raincoats, screen_presence: 4, count: 4, look: fedora 📰}
  - {name: Border guards, screen_presence: 5, count: 3, look: 🪖 🔦}
scenes:
  - heading: INT. THE EMBASSY, BALLROOM - NIGHT
    description: The contact will be wearing a white carnation. So are the waiters.
    notes: The contact has time for half a sentence.
    cast: [Men in raincoats]
    goals: [Find the contact, Leave with the microfilm]
    obstacles: [The ambassador wants to dance (5), You are being watched (6)]
  - heading: INT. THE NIGHT TRAIN - NIGHT
    description: Six hours to the frontier, and somebody has already searched your compartment.
    cast: [Men in raincoats, Border guards]
    goals: [Read the microfilm, Get it over the border]
    obstacles: [The papers are for different people (7), The only way forward is the roof (6)]
  - heading: EXT. THE BRIDGE - DAWN
    description: Fog, two cars, and an exchange. Your own chief has come to see it done.
    cast: [Border guards]
    goals: [Unmask the traitor, Get everyone to the right end]
    obstacles: [Nobody believes you (8), There is a rifle on the tower (7)]
