"""Going back to a save."""

from typing import NoReturn
from urllib.parse import quote

from cinecore.app.server import tables
from cinecore.app.widgets.basics import go
from cinecore.core.table import Table


def page_of(table: Table, page: str) -> str:
    """Give a page of a save, with its query."""
    return f"{page}?save={quote(tables.reference(table))}"


def resume(table: Table, page: str = "common/play") -> NoReturn:
    """Go to a page of a save."""
    go(page_of(table, page))
