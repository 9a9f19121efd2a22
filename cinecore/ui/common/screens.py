"""From the common pages to each game's own screens."""

from importlib import import_module
from typing import NoReturn

import streamlit as st

from cinecore.table import Table
from cinecore.ui.games import Screens
from cinecore.ui.server.tables import file_name
from cinecore.ui.widgets.basics import go


def screens(game: str) -> Screens:
    """Give a game's Screens. They are imported only now, so that the server can start listening first."""
    found: Screens = import_module(f"cinecore.ui.games.{game.replace('-', '_')}").SCREENS
    return found


def resume(table: Table, page: str = "") -> NoReturn:
    """Make this the tab's save, and go to a page, or else to where its game goes on."""
    st.session_state["save"] = file_name(table)
    go(page or screens(table.game).home(table.view()))
