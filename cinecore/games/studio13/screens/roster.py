"""The whole roster at once: editing it, importing and exporting it, and its experience."""

from datetime import date
from functools import partial
from typing import Any

import streamlit as st

from cinecore.app.board import Board, top_bar
from cinecore.app.widgets.sheet_import import ROWS_SHOWN, field_title, import_sheet, show_rows
from cinecore.basics.errors import Refused, require
from cinecore.basics.words import counted, fold, listed
from cinecore.core.state import DIRECTOR
from cinecore.core.table import Table
from cinecore.files.paths import slug
from cinecore.games.studio13 import AwardExperience, DateChronicle, EditSheets, ImportRoster, Roster
from cinecore.games.studio13.rules.character import ROWS, Character
from cinecore.games.studio13.rules.experience import awards_due, awards_in_words
from cinecore.games.studio13.rules.roster import CharacterSheet, sample_cast
from cinecore.games.studio13.rules.view import View

SHEETS_A_PAGE = 12


def ask_about_experience(board: Board[View]) -> None:
    """Ask whether to award the experience that is due. Only a GM knows whether the sheets hold it already."""
    award = AwardExperience(today=date.today())
    if board.table.why_not(award):
        return
    due = awards_in_words(board.view, awards_due(board.view, award.today))
    with board.box("panel", "Experience"), board.box("row"):
        board.text(f"Every player's character is due {due}. An imported roster may hold that already.", "grow")
        board.button("Award the experience that is due", award)
        board.button("The sheets have it already", AwardExperience(today=award.today, on_the_sheets=True))


def _bar(board: Board[View], title: str) -> None:
    top_bar(board, title, secrets=False)
    ask_about_experience(board)


def editor(board: Board[View]) -> None:
    """Draw the roster as a grid. A cell is saved as soon as it is left, so nothing is ever waiting to be."""
    view = board.view
    _bar(board, "All the sheets")
    with board.box("row bottom"):
        wanted = fold(board.field("", name="Find", hint="Find a name, a player or a power"))
        board.lasting("the search", wanted, ["Page"])
        found = [one for one in view.characters if not wanted or _holds(_cells(view, one), wanted)]
        shown = board.one_page_of(found, SHEETS_A_PAGE)
    with board.box("s13-grid", "The roster", tabindex=0):
        with board.box("s13-cells"):
            for field in CharacterSheet.model_fields:
                board.text(field_title(field), "label")
        for one in shown:
            seat = view.seat_of(one.name)
            with board.box("s13-cells", one.name, keyed=seat):
                for field, cell in _cells(view, one).items():
                    _cell(board, one.name, seat, field, cell)
    board.text("A cell is saved as you leave it. Write powers like this: Stunts (+2 Action); Flight (+0)", "soft")


def _cells(view: View, one: Character) -> dict[str, Any]:
    return CharacterSheet.of(one, view.loans).cells()


def _holds(cells: dict[str, Any], wanted: str) -> bool:
    return wanted in fold(" ".join(map(str, cells.values())))


def _cell(board: Board[View], name: str, seat: str, field: str, cell: object) -> None:
    """It goes by the seat, so it finds its character under any new name."""

    def keep(value: object) -> None:
        view = board.table.view()
        names = (one.name for one in view.characters if view.seat_of(one.name) == seat)
        now_called = require(next(names, None), f"{name} has been struck from the roster.")
        board.table.play(EditSheets(changes={now_called: {field: value}}))

    spoken = f"{name}: {field_title(field)}"
    if isinstance(cell, bool):
        board.button("", partial(keep, not cell), name=spoken, style="toggle", pressed=cell)
        return
    options = [*ROWS, "out"] if field == "row" else []
    rows = 1 if field == "notes" else 0
    board.saved_field("", cell, keep, name=f"{field} of {seat}", spoken=spoken, options=options, rows=rows)


def exports(board: Board[View]) -> None:
    """Draw the roster's exports, and the button for the sample cast."""

    def export(extension: str) -> tuple[bytes, str]:
        view = board.table.view(DIRECTOR)
        roster = Roster.of(view.characters, view.loans) if view.characters else sample_cast()
        written = roster.to_csv() if extension == "csv" else roster.to_yaml().encode()
        return written, f"{slug(board.table.name)}.{extension}"

    _bar(board, "Import and export")
    with board.box("row"):
        for extension in ("csv", "yaml"):
            what = "Export" if board.view.characters else "An example"
            board.download(f"{what} as {extension.upper()}", partial(export, extension))
        board.button("Add the sample cast", lambda: board.table.play(ImportRoster(roster=sample_cast())))
        board.text("An export holds the GMs' notes.", "soft")


def import_roster(table: Table[View]) -> None:
    """Draw the roster's import."""

    def take(name: str, roster: Roster) -> str:
        table.play(ImportRoster(roster=roster))
        return f"Imported {counted(len(roster.characters), 'character')}."

    import_sheet("A roster, as a workbook, CSV or YAML", Roster, partial(_preview, table), take)
    st.caption("A newcomer needs a name and the five stats. Nobody is removed, and an absent column changes nothing.")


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


def began(board: Board[View]) -> None:
    """Draw the day on which the chronicle began."""
    view, field = board.view, "The chronicle began on"
    _bar(board, "The date")
    board.text(f"Every player's character gains {view.settings.experience} experience every three months (house rule).")
    board.lasting("the date", view.began, [field])
    with board.box("row bottom"):
        typed = board.field(field, default=str(view.began or date.today()), kind="date", enter="Set the date")
        try:
            board.button("Set the date", DateChronicle(began=date.fromisoformat(typed)), style="primary")
        except ValueError:
            board.button("Set the date", lambda: None, why_not="Give a day, a month and a year.")
