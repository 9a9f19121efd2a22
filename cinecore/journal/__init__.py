"""A save: one SQLite file holding the State, every move's changes to it, and the script."""

from cinecore.journal.file import FORMAT, Header, SaveFile
from cinecore.journal.moves import Moves
from cinecore.journal.pages import Entry, Pages

__all__ = ["FORMAT", "Entry", "Header", "Moves", "Pages", "SaveFile"]
