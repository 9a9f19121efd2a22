"""A package of screens for each game."""
