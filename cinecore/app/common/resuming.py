"""Going back to a save."""

from contextlib import suppress
from typing import NoReturn
from urllib.parse import quote

from cinecore.app.server import keys, tables
from cinecore.app.widgets.basics import go
from cinecore.basics.errors import CinecoreError
from cinecore.core.table import Table


def turn_to(table: Table, page: str) -> str:
    """Bring the big screen and the members' phones to a save, and give a page of it, with its query."""
    with suppress(CinecoreError):  # the game must open, whatever has become of the links
        keys.go_to(table)
    return f"{page}?save={quote(tables.reference(table))}"


def resume(table: Table, page: str = "common/play") -> NoReturn:
    """Go to a page of a save."""
    go(turn_to(table, page))
