"""A save: one SQLite file holding the State, every move's changes to it, and the script."""

from cinecore.storage.journal.file import FORMAT, Header, SaveFile
from cinecore.storage.journal.lines import Entry, Pages
from cinecore.storage.journal.moves import Moves

__all__ = ["FORMAT", "Entry", "Header", "Moves", "Pages", "SaveFile"]
