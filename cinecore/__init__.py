"""A director's companion for four movie games played at a table."""

from cinecore.errors import CinecoreError, Question, Refused
from cinecore.game import DIRECTOR, Move, View
from cinecore.moves import ChangeSettings, Rename
from cinecore.script.export import Script
from cinecore.table import Table, new, open

__version__ = "1.0.0"
__all__ = [
    "DIRECTOR",
    "ChangeSettings",
    "CinecoreError",
    "Move",
    "Question",
    "Refused",
    "Rename",
    "Script",
    "Table",
    "View",
    "new",
    "open",
]
