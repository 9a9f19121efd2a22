"""What every game is built on: moves, the Table and its Save, and simulation. It names no game."""
