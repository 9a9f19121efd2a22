"""From the common pages to each game's own screens."""

from importlib import import_module
from typing import NoReturn

from cinecore.app.screens import Screens
from cinecore.app.widgets.basics import go
from cinecore.app.widgets.current import choose_table
from cinecore.core.table import Table


def screens(game: str) -> Screens:
    """Give a game's Screens. They are imported only now, so that the server can start listening first."""
    found: Screens = import_module(f"cinecore.games.{game.replace('-', '_')}.screens").SCREENS
    return found


def resume(table: Table, page: str = "") -> NoReturn:
    """Make this the tab's save, and go to a page, or else to where its game goes on."""
    choose_table(table)
    go(page or screens(table.game).home(table.view()))
