"""The whole roster at once: editing it, importing and exporting it, and its experience."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from cinecore.content import Source
from cinecore.content.paths import slug
from cinecore.content.spreadsheet import load_sheet
from cinecore.errors import Refused
from cinecore.games.studio13 import AwardExperience, DateChronicle, EditSheets, ImportRoster, Roster
from cinecore.games.studio13.character import ROWS, STATS
from cinecore.games.studio13.roster import CharacterSheet, sample_cast
from cinecore.games.studio13.view import View
from cinecore.table import Table
from cinecore.ui.server.tables import file_name
from cinecore.ui.widgets.basics import done, plain, upload
from cinecore.words import counted, fold


def award_what_is_due(table: Table[View]) -> None:
    """Award any experience that is due, and say so."""
    award = AwardExperience(today=date.today())
    # After an undo it waits to be asked for: the chronicle's date may be about to be corrected.
    if not table.why_not(award) and (not table.next_redo or st.button("Award the experience that is due")):
        with suppress(Refused):  # another GM was quicker
            table.play(award)
            st.success(plain(f"{table.next_undo}. If the chronicle's date is wrong, undo this first."))


def editor(table: Table[View]) -> None:
    """Draw the roster as a grid. Edits are kept by character until saved or discarded, whatever is visited."""
    edits: dict[str, dict[str, Any]] = st.session_state.setdefault(f"roster edits {file_name(table)}", {})
    wanted = fold(st.text_input("Find", placeholder="a name, a player, a power"))
    key = f"roster {file_name(table)} {st.session_state.setdefault('rosters saved', 0)} {wanted}"
    # While the grid holds edits its rows must stay put, whatever another GM does.
    if in_grid := st.session_state.get(key, {}).get("edited_rows"):
        for row, cells in in_grid.items():
            edits.setdefault(list(st.session_state["roster rows"])[int(row)], {}).update(cells)
    else:
        everyone = {
            one.name: CharacterSheet.of(one).cells() | edits.get(one.name, {}) for one in table.view().characters
        }
        found = {name: cells for name, cells in everyone.items() if wanted in fold(" ".join(map(str, cells.values())))}
        st.session_state["roster rows"] = found
    rows = pd.DataFrame(list(st.session_state["roster rows"].values()), columns=list(CharacterSheet.model_fields))
    st.data_editor(rows, key=key, hide_index=True, column_config=_columns(), height=460)
    st.caption("Write powers and flaws like this: Stunts (+2 Action); Fast talk (+1)")
    with st.container(horizontal=True):
        save = st.button("Save the edits", type="primary", disabled=not edits)
        discard = st.button("Discard them", disabled=not edits)
    if save:
        table.play(EditSheets(changes=edits))
    if save or discard:
        st.session_state["rosters saved"] += 1
        del st.session_state[f"roster edits {file_name(table)}"]
        done(f"{counted(len(edits), 'sheet')} {'saved' if save else 'left as before'}.")


def _columns() -> dict[str, Any]:
    column = st.column_config
    number = partial(column.NumberColumn, step=1, required=True)
    return {
        **{field: field.title() for field in CharacterSheet.model_fields},
        **{stat: number(title, min_value=1, max_value=5) for stat, title in STATS.items()},
        **{pool: number(pool.title(), min_value=0) for pool in ("determination", "drama", "experience")},
        "name": column.TextColumn("Name", required=True, pinned=True),
        "npc": "NPC",
        "row": column.SelectboxColumn("Row", options=[*ROWS, "out"], required=True),
    }


def files(table: Table[View]) -> None:
    """Draw the roster's import and export."""

    def take(name: str, data: bytes) -> str:
        roster = load_sheet(Roster, Source.of(name, data))
        table.play(ImportRoster(roster=roster))
        return f"Imported {counted(len(roster.characters), 'character')}."

    upload("A roster, as CSV or YAML", take)
    st.caption("It needs a name and the five stats. Known names get their new sheets, and nobody is removed.")
    characters = table.view().characters
    roster = Roster.of(characters) if characters else sample_cast()
    with st.container(horizontal=True):
        writers: dict[str, Callable[[], str | bytes]] = {"csv": roster.to_csv, "yaml": roster.to_yaml}
        for extension, write in writers.items():
            label = f"{'Export' if characters else 'An example'} as {extension.upper()}"
            st.download_button(label, write, f"{slug(table.name)}.{extension}", on_click="ignore")
        if st.button("Add the sample cast"):
            table.play(ImportRoster(roster=sample_cast()))
            done("The sample cast is on the roster.")


def began(table: Table[View]) -> None:
    """Draw the form for the day on which the chronicle began."""
    view = table.view()
    st.caption(f"Every player's character gains {view.settings.experience} experience every three months (house rule).")
    with st.form("began", border=False):
        day = st.date_input("The chronicle began on", view.began or "today", min_value=date(1970, 1, 1))
        if st.form_submit_button("Set the date"):
            table.play(DateChronicle(began=day))
            done("The chronicle is dated.")
