title: Fantasy
genre: Fantasy
pitch: The Chosen One has been eaten. The prophecy is not specific about substitutes.
trump_suits: {diamonds: Might, spades: Lore, hearts: Valour, clubs: Magic}
roles:
  - name: Rowan of the Fens
    look: feathered cap 🗡
    short: Rowan
    kind: leading
    description: Carried the Chosen One's luggage, and still has the sword.
    types: [hero, innocent]
    abilities:
      - {name: The wrong person's sword, suit: diamonds, damage: 2}
      - {name: Farm sense, suit: spades}
      - {name: Too polite to run away, suit: hearts}
      - {name: A loophole in the prophecy, suit: clubs}
  - name: Ember the Unready
    look: wizard's hat 🪄
    short: Ember
    kind: leading
    description: Knows the first half of a great many spells.
    types: [mystic, eccentric]
    abilities:
      - {name: Most of a fireball, suit: clubs, damage: 3}
      - {name: Small illusions, suit: clubs}
      - {name: Runes and riddles, suit: spades}
      - {name: An ominous pause, suit: hearts}
  - name: Warden Holt
    look: knight's helmet 🛡
    short: Holt
    kind: leading
    description: Swore to guard the old king, and has had the afternoons free since.
    types: [veteran, hero]
    abilities:
      - {name: A two-handed axe, suit: diamonds, damage: 3}
      - {name: Dented plate, suit: diamonds, armor: 1}
      - {name: Siegecraft, suit: spades}
      - {name: A speech before battle, suit: hearts}
  - name: Thistle
    look: beret 💰
    description: Has never stolen anything that was being properly looked after.
    types: [rogue, comic]
    abilities:
      - {name: Light fingers, suit: diamonds}
      - {name: Locks and latches, suit: spades}
      - {name: Injured innocence, suit: hearts}
  - name: Morgan Nightjar
    look: horned helmet 🪓
    short: Nightjar
    description: Served the Dark Lord for years, and left over the pension.
    types: [villain, mystic]
    abilities:
      - {name: A lingering curse, suit: clubs, damage: 2}
      - {name: Knows the back stairs, suit: spades}
extras:
  - {name: Goblins, screen_presence: 3, count: 6, look: 👺}
  - {name: Bridge troll, screen_presence: 7, look: 🧌}
scenes:
  - heading: INT. THE LAST INN - NIGHT
    description: A table has been laid for the hero. The whole village is waiting to see who sits at it.
    cast: [Goblins]
    goals: [Pass someone off as the Chosen One, Learn the way to the tower]
    obstacles: [The innkeeper has seen the portrait (6), Goblins are listening at the shutters (4)]
  - heading: EXT. THE WHISPERING FOREST - DUSK
    description: The trees are talking, mostly about you. Ahead is a bridge with a tariff.
    notes: The troll is lonely, and would let a friend cross for nothing.
    cast: [Bridge troll]
    goals: [Keep to the path, Get over the bridge]
    obstacles: [The path moves (6), The troll has heard all the riddles (7)]
  - heading: INT. THE DARK THRONE HALL - NIGHT
    description: A crown floats over an empty throne. It is about your size.
    notes: Ask each player what the crown promises them.
    cast: [Goblins]
    goals: [Destroy the crown]
    obstacles: [It makes everyone an offer (8), The ceiling is held up by spite (7)]
