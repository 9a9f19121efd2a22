"""Going back to a save."""

from typing import NoReturn
from urllib.parse import quote

from cinecore.app.screens import screens
from cinecore.app.server import tables
from cinecore.app.widgets.basics import go
from cinecore.core.catalogue import folder_name
from cinecore.core.table import Table


def page_of(table: Table, page: str = "") -> str:
    """Give a page of a save, with its query. Without a `page`, it is the one where its game goes on."""
    page = page or f"{folder_name(table.game)}/{screens(table.game).home(table.view())}"
    return f"{page}?save={quote(tables.reference(table))}"


def resume(table: Table, page: str = "") -> NoReturn:
    """Go to a page of a save, or else to where its game goes on."""
    go(page_of(table, page))
