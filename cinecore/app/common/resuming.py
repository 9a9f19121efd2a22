"""Going back to a save."""

from typing import NoReturn

from cinecore.app.screens import screens
from cinecore.app.widgets.basics import go
from cinecore.app.widgets.current import choose_table
from cinecore.core.catalogue import folder_name
from cinecore.core.table import Table


def resume(table: Table, page: str = "") -> NoReturn:
    """Make this the tab's save, and go to a page, or else to where its game goes on."""
    choose_table(table)
    go(page or f"{folder_name(table.game)}/{screens(table.game).home(table.view())}")
