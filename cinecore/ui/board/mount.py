"""Putting a board on a page."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from cinecore.game import DIRECTOR
from cinecore.storage import saves
from cinecore.table import Table
from cinecore.ui.board.board import Board
from cinecore.ui.board.connection import Admit, Link
from cinecore.ui.widgets.basics import go
from cinecore.ui.widgets.current import file_name


@cache
def _component() -> Any:
    script = Path(__file__).with_name("board.js").read_text(encoding="utf-8")
    # Outside a shadow root, so that Streamlit's own shortcuts can tell when someone is typing.
    return st.components.v2.component("cinecore_board", js=script, isolate_styles=False)


def show(table: Table, draw: Callable[[Board], None], *, style: str = "wide") -> None:
    """Draw a live screen for the Director. It keeps itself up to date, and a click on it runs no page."""
    save = file_name(table)
    mount(save, lambda: (saves.find(save), DIRECTOR), draw, style)


def mount(whose: str, admit: Admit, draw: Callable[[Board], None], style: str) -> None:
    key = f"board {draw.__module__} {draw.__name__}"
    if f"{key} {whose}" not in st.session_state:
        st.session_state[f"{key} {whose}"] = Link(admit, draw, style)
    link: Link = st.session_state[f"{key} {whose}"]
    if page := link.tab.next_page:
        link.tab.next_page = ""
        go(page)
    # As one string, which Streamlit passes on without looking through it for dataframes.
    _component()(key=key, data={"json": json.dumps(link.drawing())}, on_rerun_change=lambda: None)
