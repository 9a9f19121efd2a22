"""Workbooks, which are read in a process of their own.

Calamine lays a sheet out in full before it says how large that is. A file of a few bytes can so take all the memory
there is, and must not take the table's game with it.
"""

from contextlib import closing
from functools import lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from cinecore.basics.errors import BadFile, Doubt
from cinecore.files.source import WORKBOOK_SUFFIXES, Source, cleaned
from cinecore.files.spreadsheet.grid import Grid, filled_rows

MAX_MEMORY = 300_000_000
MAX_SECONDS = 20
_VALUELESS = "has an error, or a formula with no value stored, and counts as blank"
_CAUSES = {
    "locked": "this workbook is protected by a password; save a copy without one",
    "damaged": "this file is damaged, or is not a workbook; save it again as .xlsx, .xls, .ods or CSV",
    "unpacks": "this workbook is too large once it is unpacked; copy the rows you need into a new one",
    "large": "this workbook is too large, or has a cell far from the rest; copy the rows you need into a new one",
    "unknown": "the program that reads workbooks has failed ({error}); try it as CSV",
}


class Workbook(NamedTuple):
    """The sheets that have anything on them."""

    sheets: list[Grid]
    hidden: list[str]
    doubts: list[Doubt]


@lru_cache(maxsize=1)
def open_workbook(source: Source) -> Workbook:
    """Read a workbook's cells as text, or raise BadFile with the cause."""
    answer = _ask_reader(source)
    if "fault" in answer:
        raise BadFile(source.name, (1, _CAUSES[answer["fault"]].format_map(answer)))
    sheets = []
    for name, rows in answer["sheets"].items():
        if filled := list(filled_rows((line, _cleaned(cells)) for line, cells in rows)):
            sheets.append(Grid(filled, sheet=name))
    doubts = [Doubt(source.name, line, f"cell {column}{line} {_VALUELESS}") for column, line in answer["valueless"]]
    return Workbook(sheets, answer["hidden"], doubts)


def _cleaned(cells: list[str]) -> list[str]:
    return cells if "".join(cells).isprintable() else list(map(cleaned, cells))


def _ask_reader(source: Source) -> dict[str, Any]:
    from cinecore.basics.workbook_cells import read_cells
    from cinecore.basics.worker import Limits, Worker, WorkerStopped

    suffix = Path(source.name).suffix.lower()
    worker = Worker("reads workbooks", Limits(MAX_MEMORY, MAX_SECONDS))
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, closing(worker):
        book = Path(folder, "book" + (suffix if suffix in WORKBOOK_SUFFIXES else ""))
        book.write_bytes(source.workbook)
        try:
            return worker.run(partial(read_cells, book))
        except WorkerStopped:  # it was held to its limits, or could not get the memory that it asked for
            return {"fault": "large"}
