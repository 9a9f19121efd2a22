"""A Movie in play."""
