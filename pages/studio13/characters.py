"""The Characters page."""

import streamlit as st

from cinecore.app.board import show
from cinecore.app.widgets.basics import panel
from cinecore.app.widgets.current import current_table
from cinecore.games.studio13 import GAME
from cinecore.games.studio13.screens import characters, roster

table = current_table(GAME)
parts = {
    "Sheets": characters.sheets,
    "Edit all": roster.editor,
    "Props": characters.ledger,
    "Import, export": roster.exports,
    "Date": roster.began,
}
part = st.segmented_control("Characters", list(parts), default="Sheets", required=True, label_visibility="collapsed")
show(table, parts[part], style="narrow")
if part == "Import, export":
    with panel("roster"):
        roster.import_roster(table)
