"""One folder for each game, which holds all of it. `core.catalogue` finds them by name."""
