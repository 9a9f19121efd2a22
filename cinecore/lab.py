"""The Playtest lab: bots play under several sets of rules, and the results come as DataFrames."""

from cinecore.games.hidden_roles.lab import PRESETS, Results, compare

__all__ = ["PRESETS", "Results", "compare"]
