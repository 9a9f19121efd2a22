"""Importing a spreadsheet: the page shows what it understood and what it will do, and only a click does it."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import pandas as pd
import streamlit as st

from cinecore.app.widgets.basics import done, plain, plain_errors, tab_notes
from cinecore.app.widgets.files import show_warnings
from cinecore.basics.words import in_words, shortened
from cinecore.files import Source
from cinecore.files.source import MAX_BYTES
from cinecore.files.spreadsheet import Layout, Spreadsheet, is_spreadsheet, lay_out, read_rows
from cinecore.files.spreadsheet.grid import HEADER_WITHIN
from cinecore.files.yaml_file import Reading, read

S = TypeVar("S", bound=Spreadsheet)

ROWS_SHOWN = 5
COLUMNS_SHOWN = 40
PASSED_OVER = "— passed over"


def import_sheet(label: str, kind: type[S], preview: Callable[[S], None], take: Callable[[str, S], str]) -> None:
    """Draw an upload for a list of rows.

    `preview` draws what importing it would do, or refuses. `take` is given the file's name and what it holds, once,
    and returns what to tell the user.
    """
    notes, counter = tab_notes(), f"uploads of {label}"
    file = st.file_uploader(label, key=f"{counter} {notes.setdefault(counter, 0)}", max_upload_size=MAX_BYTES // 10**6)
    if not file:
        return
    with st.container(border=True):
        content = None
        with st.container(), plain_errors():
            reading = _read(kind, Source.of(file.name, file.getvalue()), file.file_id)
            show_warnings(reading.doubts)
            preview(reading.content)
            content = reading.content
        with st.container(horizontal=True):
            wanted = st.button("Import", key=f"import {file.file_id}", type="primary", disabled=content is None)
            cancelled = st.button("Cancel", key=f"cancel {file.file_id}")
        with plain_errors():
            if wanted and content is not None:
                message = take(file.name, content)
                notes[counter] += 1
                done(message)
        if cancelled:
            notes[counter] += 1
            done("Nothing was imported.")


def show_rows(caption: str, rows: Sequence[dict[str, Any]]) -> None:
    """Draw rows as a table of plain text."""
    st.caption(plain(caption))
    texts = [{field_title(field): _cell_in_words(cell) for field, cell in row.items()} for row in rows]
    st.dataframe(pd.DataFrame(texts), hide_index=True)


def field_title(field: str) -> str:
    """Give a field's name as a heading."""
    return {"npc": "NPC", "scifi": "SciFi"}.get(field) or field.replace("_", " ").capitalize()


def _cell_in_words(cell: object) -> str:
    return "" if cell is None else in_words(cell)


def _read(kind: type[S], source: Source, key: str) -> Reading[S]:
    if not is_spreadsheet(source):
        return read(kind, source)
    layout = lay_out(kind.row, source)
    if len(layout.sheets) > 1:
        sheet = st.selectbox("Sheet", layout.sheets, layout.sheets.index(layout.grid.sheet), key=f"sheet {key}")
        layout = lay_out(kind.row, source, sheet)
    return read_rows(kind, _assign_columns(layout, f"{key} {layout.grid.sheet}"))


def _assign_columns(layout: Layout, key: str) -> Layout:
    """Draw what each column became, as a choice."""
    st.caption("What each column is read as")
    options = ["", *layout.row.model_fields]
    below = [row.cells for row in layout.grid.rows[: HEADER_WITHIN + ROWS_SHOWN] if row.line > layout.header.line]
    chosen = {}
    with st.container(horizontal=True):
        for column, field in enumerate(layout.fields[:COLUMNS_SHOWN]):
            sample = next((cells[column] for cells in below if any(cells[column : column + 1])), "")
            if sample or layout.header.cells[column] or field:
                chosen[column] = st.selectbox(
                    plain(shortened(layout.heading(column), 20)),
                    options,
                    options.index(field or ""),
                    format_func=lambda option: field_title(option) if option else PASSED_OVER,
                    key=f"column {column} {key}",
                    help=plain(f"{layout.heading(column)}: {shortened(sample, 80)}") if sample else None,
                    width=165,
                )
    return layout.with_fields({column: field or None for column, field in chosen.items()})
