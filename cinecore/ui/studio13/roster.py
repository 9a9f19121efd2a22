"""The whole roster at once: editing it, importing and exporting it, and its experience."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from cinecore.content import Source
from cinecore.content.sheet import load_sheet
from cinecore.errors import Refused
from cinecore.games.studio13 import AwardExperience, DateChronicle, EditSheets, ImportRoster, Roster
from cinecore.games.studio13.character import ROWS, STATS
from cinecore.games.studio13.roster import CharacterSheet, sample_cast
from cinecore.paths import slug
from cinecore.table import Table
from cinecore.ui.current import file_name
from cinecore.ui.widgets import done, plain, upload
from cinecore.words import counted, fold


def award_what_is_due(table: Table) -> None:
    with suppress(Refused):  # nearly always, nothing is
        table.play(AwardExperience(today=date.today()))
        st.success(plain(f"{table.next_undo}."))


def editor(table: Table) -> None:
    saved = st.session_state.setdefault("rosters saved", 0)
    key = f"roster {file_name(table)} {saved}"
    edits = st.session_state.get(key, {}).get("edited_rows", {})
    wanted = fold(st.text_input("Find", placeholder="a name, a player, a power", disabled=bool(edits)))
    # While there are edits the rows must stay put, whatever another GM does meanwhile.
    if not edits:
        everyone = (CharacterSheet.of(one).cells() for one in table.view().characters)
        found = [cells for cells in everyone if wanted in fold(" ".join(map(str, cells.values())))]
        st.session_state["roster rows"] = pd.DataFrame(found, columns=list(CharacterSheet.model_fields))
    rows = st.session_state["roster rows"]
    st.data_editor(rows, key=key, hide_index=True, column_config=_columns(), height=460)
    st.caption("Write powers and flaws like this: Stunts (+2 Action); Fast talk (+1)")
    with st.container(horizontal=True):
        save = st.button("Save the edits", type="primary", disabled=not edits)
        discard = st.button("Discard them", disabled=not edits)
    if save:
        table.play(EditSheets(changes={rows["name"][int(row)]: cells for row, cells in edits.items()}))
    if save or discard:
        st.session_state["rosters saved"] += 1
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


def files(table: Table) -> None:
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


def began(table: Table) -> None:
    view = table.view()
    st.caption(f"Every player's character gains {view.settings.experience} experience every three months (house rule).")
    with st.form("began", border=False):
        day = st.date_input("The chronicle began on", view.began or "today", min_value=date(1970, 1, 1))
        if st.form_submit_button("Set the date"):
            table.play(DateChronicle(began=day))
            done("The chronicle is dated.")
