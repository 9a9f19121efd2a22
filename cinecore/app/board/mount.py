"""Putting a board on one of the Director's pages. Streamlit delivers its first drawing, and `wire.py` the rest."""

from collections.abc import Callable, Hashable, Mapping
from functools import cache
from typing import Any

import streamlit as st
from pydantic_core import to_json

from cinecore.app.board.board import Board
from cinecore.app.board.connection import BaseConnection, Connection, PlainConnection
from cinecore.app.board.fields import Form
from cinecore.app.board.tab import THIS_PAGE
from cinecore.app.server import tables
from cinecore.app.server.access import Visit
from cinecore.app.widgets.basics import go
from cinecore.core.game import V
from cinecore.core.state import DIRECTOR
from cinecore.core.table import Table

# Streamlit takes a component as one piece of code, so that piece only fetches the modules in scripts/.
_LOADER = """
const board = await import(new URL("board/director.js", location.href));
export default board.default;
"""


@cache
def _component() -> Any:
    # Outside a shadow root, so that Streamlit's own shortcuts can tell when someone is typing.
    return st.components.v2.component("cinecore_board", js=_LOADER, isolate_styles=False)


def show(
    table: Table[V], draw: Callable[[Board[V]], None], *, style: str = "wide", chosen: Mapping[str, str] = {}
) -> None:
    """Draw a board of a save, with some choices already `chosen`. It keeps itself up to date, and runs no page."""
    save = tables.reference(table)

    def connect() -> Connection:
        connection = Connection(lambda: Visit(tables.find_to_play(save), DIRECTOR), draw, style)
        connection.tab.choices.update(chosen)
        return connection

    _put_on_the_page(" ".join(["board", draw.__module__, draw.__name__, *chosen.values()]), save, connect)


def show_plain(name: str, whose: str, draw: Callable[[Form], None], version: Callable[[], Hashable]) -> None:
    """Draw a board that belongs to no game. Its `name` is also its style. `version` changes whenever it would."""
    _put_on_the_page(f"board {name}", whose, lambda: PlainConnection(draw, version, name))


def _put_on_the_page(key: str, whose: str, connect: Callable[[], BaseConnection]) -> None:
    """The session keeps one Connection for each screen and each `whose`."""
    name = f"{key} {whose}"
    if name not in st.session_state:
        st.session_state[name] = connect()
    connection: BaseConnection = st.session_state[name]
    page, connection.tab.next_page = connection.tab.next_page, ""
    if page not in ("", THIS_PAGE):
        go(page)
    # As one string, which Streamlit passes on without looking through it for dataframes.
    data = {"name": key, "json": to_json(connection.drawing()).decode()}
    _component()(key=key, data=data, on_rerun_change=lambda: None)
