series:
  Cornetto: [Shaun of the Dead, Hot Fuzz, The World's End]
