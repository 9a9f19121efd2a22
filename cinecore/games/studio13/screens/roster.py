"""The whole roster at once: editing it, importing and exporting it, and its experience."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from cinecore.app.widgets.basics import done, tab_notes
from cinecore.app.widgets.sheet_import import ROWS_SHOWN, field_title, import_sheet, show_rows
from cinecore.basics.errors import Refused
from cinecore.basics.words import counted, fold, listed
from cinecore.core.state import DIRECTOR
from cinecore.core.table import Table
from cinecore.files.paths import slug
from cinecore.games.studio13 import AwardExperience, DateChronicle, EditSheets, ImportRoster, Roster
from cinecore.games.studio13.rules.character import ROWS
from cinecore.games.studio13.rules.experience import awards_due, awards_in_words
from cinecore.games.studio13.rules.roster import CharacterSheet, sample_cast
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.terms import STATS

Edits = dict[str, dict[str, Any]]  # cells, by the seat of the character whose sheet they are on


def ask_about_experience(table: Table[View]) -> None:
    """Ask whether to award the experience that is due. Only a GM knows whether the sheets hold it already."""
    award, view = AwardExperience(today=date.today()), table.view()
    if table.why_not(award):
        return
    due = awards_in_words(view, awards_due(view, award.today))
    st.info(f"Every player's character is due {due}. An imported roster may hold that already.")
    answers = {
        "Award the experience that is due": award,
        "The sheets have it already": AwardExperience(today=award.today, on_the_sheets=True),
    }
    with st.container(horizontal=True):
        for label, move in answers.items():
            if st.button(label):
                table.play(move)
                done(f"{table.next_undo}.")


def editor(table: Table[View]) -> None:
    """Draw the roster as a grid. Edits are kept by seat until saved or discarded, whatever is visited or renamed."""
    edits: Edits = st.session_state.setdefault(f"roster edits {table.id}", {})
    wanted = fold(st.text_input("Find", placeholder="a name, a player, a power"))
    notes = tab_notes()
    key = f"roster {table.id} {notes.setdefault('rosters saved', 0)} {wanted}"
    # While the grid holds edits its rows must stay put, whatever another GM does.
    if in_grid := st.session_state.get(key, {}).get("edited_rows"):
        for row, cells in in_grid.items():
            edits.setdefault(list(st.session_state["roster rows"])[int(row)], {}).update(cells)
    else:
        st.session_state["roster rows"] = _rows(table.view(DIRECTOR), edits, wanted)
    rows = pd.DataFrame(list(st.session_state["roster rows"].values()), columns=list(CharacterSheet.model_fields))
    st.data_editor(rows, key=key, hide_index=True, column_config=_columns(), height=460)
    st.caption("Write powers and flaws like this: Stunts (+2 Action); Fast talk (+1); Flight (+0)")
    with st.container(horizontal=True, vertical_alignment="center"):
        # Never greyed out: a cell that is still being typed in arrives only with the click.
        save = st.button("Save the edits", type="primary")
        discard = st.button("Discard them")
        st.caption(f"Unsaved edits: {counted(len(edits), 'sheet')}." if edits else "")
    if save or discard:
        message = save_edits(table, edits) if save else f"{counted(len(edits), 'sheet')} left as before."
        edits.clear()
        notes["rosters saved"] += 1
        done(message)


def _rows(view: View, edits: Edits, wanted: str) -> Edits:
    rows = {}
    for one in view.characters:
        seat = view.seat_of(one.name)
        cells = CharacterSheet.of(one, view.loans).cells() | edits.get(seat, {})
        if wanted in fold(" ".join(map(str, cells.values()))):
            rows[seat] = cells
    return rows


def save_edits(table: Table[View], edits: Edits) -> str:
    """Save the edits of everyone who is still on the roster, whatever they are now called, and say what was done."""
    if not edits:
        return "Nothing has been edited."
    view = table.view()
    seats = {one.name: view.seat_of(one.name) for one in view.characters}
    changes = {name: edits[seat] for name, seat in seats.items() if seat in edits}
    if changes:
        table.play(EditSheets(changes=changes))
    saved = f"{counted(len(changes), 'sheet')} saved."
    if gone := len(edits) - len(changes):
        return f"{saved} {counted(gone, 'character')} had been struck from the roster meanwhile."
    return saved


def _columns() -> dict[str, Any]:
    column = st.column_config
    number = partial(column.NumberColumn, step=1, required=True)
    return {
        **{field: field_title(field) for field in CharacterSheet.model_fields},
        **{stat: number(title, min_value=1, max_value=5) for stat, title in STATS.items()},
        **{pool: number(pool.title(), min_value=0) for pool in ("determination", "drama", "experience")},
        "name": column.TextColumn("Name", required=True, pinned=True),
        "row": column.SelectboxColumn("Row", options=[*ROWS, "out"], required=True),
    }


def files(table: Table[View]) -> None:
    """Draw the roster's import and export."""

    def take(name: str, roster: Roster) -> str:
        table.play(ImportRoster(roster=roster))
        return f"Imported {counted(len(roster.characters), 'character')}."

    import_sheet("A roster, as a workbook, CSV or YAML", Roster, partial(_preview, table), take)
    st.caption(
        "A newcomer needs a name and the five stats. Nobody is removed, and a column that is absent changes nothing. "
        "An export holds the GMs' notes."
    )
    view = table.view(DIRECTOR)
    roster = Roster.of(view.characters, view.loans) if view.characters else sample_cast()
    with st.container(horizontal=True):
        writers: dict[str, Callable[[], str | bytes]] = {"csv": roster.to_csv, "yaml": roster.to_yaml}
        for extension, write in writers.items():
            label = f"{'Export' if view.characters else 'An example'} as {extension.upper()}"
            st.download_button(label, write, f"{slug(table.name)}.{extension}", on_click="ignore")
        if st.button("Add the sample cast"):
            table.play(ImportRoster(roster=sample_cast()))
            done("The sample cast is on the roster.")


def _preview(table: Table[View], roster: Roster) -> None:
    move, view, columns = ImportRoster(roster=roster), table.view(DIRECTOR), roster.columns()
    first = [sheet.cells() for sheet in roster.characters[:ROWS_SHOWN]]
    show_rows("The first rows, as they were understood", [{field: row[field] for field in columns} for row in first])
    if reason := table.why_not(move):
        raise Refused(reason)
    newcomers, changes = move.newcomers(view), list(move.changes(view))
    if newcomers:
        st.text(f"It adds {counted(len(newcomers), 'character')}: {listed(sheet.name for sheet in newcomers)}.")
    if changes:
        changed = counted(len({change.name for change in changes}), "character")
        rows = [{"name": name, "what": field_title(field), "from": old, "to": new} for name, field, old, new in changes]
        show_rows(f"It changes {changed}", rows)
    else:
        st.text("It changes nobody who is on the roster.")


def began(table: Table[View]) -> None:
    """Draw the form for the day on which the chronicle began."""
    view = table.view()
    st.caption(f"Every player's character gains {view.settings.experience} experience every three months (house rule).")
    with st.form("began", border=False):
        day = st.date_input("The chronicle began on", view.began or "today", min_value=date(1970, 1, 1))
        if st.form_submit_button("Set the date"):
            table.play(DateChronicle(began=day))
            done("The chronicle is dated.")
