"""A save: one SQLite file holding the State, every move's changes to it, the script, and its pictures and sounds."""
