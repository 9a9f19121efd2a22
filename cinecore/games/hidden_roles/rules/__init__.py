"""The rules of Hidden Roles: its State, its View, its settings, its moves by chapter, and its bots."""
