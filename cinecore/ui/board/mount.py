"""Putting a board on a page."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from cinecore import saves
from cinecore.game import DIRECTOR, Viewer
from cinecore.table import Table
from cinecore.ui.board.board import Board
from cinecore.ui.board.parts import interruptions
from cinecore.ui.board.tab import Tab
from cinecore.ui.current import file_name
from cinecore.ui.widgets import plain_errors


@cache
def _component() -> Any:
    script = Path(__file__).with_name("board.js").read_text(encoding="utf-8")
    # Outside a shadow root, so that Streamlit's own shortcuts can tell when someone is typing.
    return st.components.v2.component("cinecore_board", js=script, isolate_styles=False)


def show(table: Table, draw: Callable[[Board], None], *, style: str = "wide") -> None:
    """Draw a live screen. It keeps itself up to date, and a click on it reruns nothing else on the page."""
    _run(file_name(table), draw, DIRECTOR, style)


@st.fragment
def _run(save: str, draw: Callable[[Board], None], viewer: Viewer, style: str) -> None:
    key = f"board {draw.__module__} {draw.__name__}"
    tab: Tab = st.session_state.setdefault(f"{key} {save}", Tab())
    with plain_errors():
        table = saves.find(save)
        tab.receive(st.session_state.get(key, {}).get("click"))
        board = Board(table, viewer, tab)
        interruptions(board)
        draw(board)
        tab.handlers = board.handlers
        data = {
            "nodes": board.nodes,
            "style": style,
            "revision": board.revision,
            "pulse": f"pulse?{urlencode({'save': save})}",
            "session": tab.session,
            "handled": tab.handled,
            "givesBack": tab.gives_back,
        }
        # As one string, which Streamlit passes on without looking through it for dataframes.
        _component()(key=key, data={"json": json.dumps(data)}, on_click_change=lambda: None)
