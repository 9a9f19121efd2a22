"""A director's companion for four movie games played at a table."""

from cinecore.basics.errors import CinecoreError, Question, Refused
from cinecore.core.game import Move
from cinecore.core.moves import ChangeSettings, Rename
from cinecore.core.state import DIRECTOR, View
from cinecore.core.table import Table, new, open
from cinecore.script.export import Script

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
