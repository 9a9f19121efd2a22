"""Putting a board on a page."""

from collections.abc import Callable
from functools import cache
from typing import Any

import streamlit as st
from pydantic_core import to_json

from cinecore.app.board.board import Board
from cinecore.app.board.connection import Admit, BaseConnection, Connection, PlainConnection
from cinecore.app.board.controls import Controls
from cinecore.app.server import tables
from cinecore.app.server.access import Visit
from cinecore.app.widgets.basics import go
from cinecore.core.game import V
from cinecore.core.state import DIRECTOR
from cinecore.core.table import Table

# Streamlit takes a component as one piece of code, so that piece only fetches the modules in scripts/.
_LOADER = """
const board = await import(new URL("board/main.js", location.href));
export default board.default;
"""


@cache
def _component() -> Any:
    # Outside a shadow root, so that Streamlit's own shortcuts can tell when someone is typing.
    return st.components.v2.component("cinecore_board", js=_LOADER, isolate_styles=False)


def show(table: Table[V], draw: Callable[[Board[V]], None], *, style: str = "wide") -> None:
    """Draw a live screen for the Director. It keeps itself up to date, and a click on it runs no page."""
    save, save_id = tables.file_name(table), table.id
    mount(f"{save} {save_id}", lambda: Visit(tables.find_to_play(save, save_id), DIRECTOR), draw, style)


def mount(whose: str, admit: Admit, draw: Callable[[Board], None], style: str) -> None:
    """Put a board on the page. The session keeps one Connection for each screen and each `whose`."""
    _put_on_the_page(f"board {draw.__module__} {draw.__name__}", whose, lambda: Connection(admit, draw, style))


def mount_plain(name: str, whose: str, draw: Callable[[Controls], None], version: Callable[[], str]) -> None:
    """Put a board on the page that belongs to no game. Its `name` is also its style."""
    _put_on_the_page(f"board {name}", whose, lambda: PlainConnection(draw, version, name))


def _put_on_the_page(key: str, whose: str, connect: Callable[[], BaseConnection]) -> None:
    if f"{key} {whose}" not in st.session_state:
        st.session_state[f"{key} {whose}"] = connect()
    connection: BaseConnection = st.session_state[f"{key} {whose}"]
    if page := connection.tab.next_page:
        connection.tab.next_page = ""
        go(page)
    # As one string, which Streamlit passes on without looking through it for dataframes.
    _component()(key=key, data={"json": to_json(connection.drawing()).decode()}, on_rerun_change=lambda: None)
