"""A director's companion for four movie games played at a table."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cinecore.basics.errors import CinecoreError, Question, Refused
    from cinecore.core.game import Move
    from cinecore.core.moves import ChangeSettings, Cheer, Rename, ShortName
    from cinecore.core.state import DIRECTOR, View
    from cinecore.core.table import Table, new, open
    from cinecore.script.export import Script

__version__ = "2.0.0"
_HOMES = {
    "basics.errors": ("CinecoreError", "Question", "Refused"),
    "core.game": ("Move",),
    "core.moves": ("ChangeSettings", "Cheer", "Rename", "ShortName"),
    "core.state": ("DIRECTOR", "View"),
    "core.table": ("Table", "new", "open"),
    "script.export": ("Script",),
}
__all__ = [
    "DIRECTOR",
    "ChangeSettings",
    "Cheer",
    "CinecoreError",
    "Move",
    "Question",
    "Refused",
    "Rename",
    "Script",
    "ShortName",
    "Table",
    "View",
    "new",
    "open",
]


def __getattr__(name: str) -> object:
    """Import a name when it is first used, so that a worker process that needs none of them starts at once."""
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module 'cinecore' has no attribute '{name}'")


def __dir__() -> list[str]:
    return [*globals(), *__all__]
