"""The rules of Studio 13: its State, its View, its settings, its moves by chapter, and its bots."""
