"""The rules of Cineplexity: its State, its View, its settings, its moves by chapter, and its bots."""
