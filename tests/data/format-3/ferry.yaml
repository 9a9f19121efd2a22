title: The Last Ferry
notes: The ferry sank an hour ago.
roles:
  - {name: Purser Ada Quill, short: Quill, look: 🎩}
feature_roles:
  - {name: The Stranger, screen_presence: 6, look: 👻, notes: Has come for the fares.}
extras:
  - {name: Deckhands, count: 3, side: ally, notes: They know.}
scenes:
  - heading: EXT. FERRY DECK - NIGHT
    cast: [Stranger]
    clues: [The Stranger's coat is dry (5)]
