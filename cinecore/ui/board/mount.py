"""Putting a board on a page."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from cinecore import keys, saves
from cinecore.errors import CinecoreError
from cinecore.game import DIRECTOR, Viewer
from cinecore.table import Table
from cinecore.ui.board.board import Board
from cinecore.ui.board.parts import interruptions
from cinecore.ui.board.tab import Tab
from cinecore.ui.current import file_name
from cinecore.ui.widgets import plain_errors

ASK_FOR_A_CODE = "To join this game, ask the Director for a code."


@cache
def _component() -> Any:
    script = Path(__file__).with_name("board.js").read_text(encoding="utf-8")
    # Outside a shadow root, so that Streamlit's own shortcuts can tell when someone is typing.
    return st.components.v2.component("cinecore_board", js=script, isolate_styles=False)


def show(table: Table, draw: Callable[[Board], None], *, style: str = "wide") -> None:
    """Draw a live screen. It keeps itself up to date, and a click on it reruns nothing else on the page."""
    _for_director(file_name(table), draw, style)


@st.fragment
def _for_director(save: str, draw: Callable[[Board], None], style: str) -> None:
    with plain_errors():
        _mount(saves.find(save), DIRECTOR, draw, style, {"save": save})


@st.fragment
def show_to_guest(token: str, draw: Callable[[Board], None], *, style: str) -> None:
    """The token is looked up again for every click, so reissuing it cuts the old one off at once."""
    table, seat = None, keys.seat_for(token)
    with suppress(CinecoreError):
        table = saves.find(seat.save) if seat else None
    if seat and table and seat.player in (None, *table.players):
        _mount(table, seat.player, draw, style, {"token": token})
    else:
        st.info(ASK_FOR_A_CODE)


def _mount(table: Table, viewer: Viewer, draw: Callable[[Board], None], style: str, pulse: dict[str, str]) -> None:
    key = f"board {draw.__module__} {draw.__name__}"
    tab: Tab = st.session_state.setdefault(f"{key} {pulse}", Tab(limited=viewer is not DIRECTOR))
    tab.receive(st.session_state.get(key, {}).get("click"))
    board = Board(table, viewer, tab)
    interruptions(board)
    draw(board)
    tab.handlers = board.handlers if viewer else {}  # the big screen can do nothing
    data = {
        "nodes": board.nodes,
        "style": style,
        "revision": board.revision,
        "pulse": f"pulse?{urlencode(pulse)}",
        "session": tab.session,
        "handled": tab.handled,
        "givesBack": tab.gives_back,
    }
    # As one string, which Streamlit passes on without looking through it for dataframes.
    _component()(key=key, data={"json": json.dumps(data)}, on_click_change=lambda: None)
