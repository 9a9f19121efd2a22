"""The rules of Cinemania: its State, its View, its settings, its moves by chapter, and its bots."""
