"""The Characters page."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from cinecore.app.board import show
from cinecore.app.common.save_banner import save_banner
from cinecore.app.widgets.basics import panel
from cinecore.app.widgets.current import current_table
from cinecore.core.table import Table
from cinecore.games.studio13 import GAME
from cinecore.games.studio13.screens import characters, roster

table = current_table(GAME)
with st.container():  # always there, so that what is below keeps its place
    roster.ask_about_experience(table)

parts: dict[str, Callable[[Table], None]] = {
    "Sheets": partial(show, draw=characters.sheets, style="narrow"),
    "Edit all": roster.editor,
    "Props": partial(show, draw=characters.ledger, style="narrow"),
    "Import, export": roster.files,
    "Date": roster.began,
}
part = st.segmented_control("Characters", list(parts), default="Sheets", required=True, label_visibility="collapsed")
if part in ("Sheets", "Props"):  # a board names its save itself
    parts[part](table)
else:
    save_banner(table, f"The characters of {table.name}")
    with panel("roster"):
        parts[part](table)
