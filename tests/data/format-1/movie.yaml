title: The Last Ferry
genre: Thriller
pitch: One of the passengers has no ticket, and no shadow.
scene_healing: 0              # red chips that everyone drops when a Scene ends
trump_suits: {diamonds: Muscle}
roles:
  - name: The Purser
    kind: leading             # or supporting, the default
    description: Has counted the passengers three times.
    types: [hero, veteran]    # for Typecasting
    abilities:
      - {name: Boathook, suit: Muscle, damage: 3}
      - {name: Oilskins, armor: 1}
      - Timetables: spades
feature_roles:
  - {name: The Stranger, screen_presence: 6, abilities: [Needs no air]}
extras:
  - {name: Deckhands, screen_presence: 4, count: 3}
scenes:
  - heading: EXT. FERRY DECK - NIGHT
    description: Fog. The engine stops.
    goals: [Restart the engine]
    obstacles: [The hatch is bolted from below]
