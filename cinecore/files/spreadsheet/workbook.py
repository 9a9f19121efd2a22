"""Workbooks, which are read in a process of their own.

Calamine lays a sheet out in full before it says how large that is. A file of a few bytes can so take all the memory
there is, and must not take the table's game with it.
"""

import json
import subprocess
import sys
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil

from cinecore.basics.errors import BadFile, Doubt
from cinecore.files.source import WORKBOOK_SUFFIXES, Source, cleaned
from cinecore.files.spreadsheet.grid import Grid, filled_rows

MAX_MEMORY = 300_000_000
MAX_SECONDS = 20
_READER = Path(__file__).with_name("workbook_reader.py")
_VALUELESS = "has an error, or a formula with no value stored, and counts as blank"
_CAUSES = {
    "locked": "this workbook is protected by a password; save a copy without one",
    "damaged": "this file is damaged, or is not a workbook; save it again as .xlsx, .xls, .ods or CSV",
    "unpacks": "this workbook is too large once it is unpacked; copy the rows you need into a new one",
    "large": "this workbook is too large, or has a cell far from the rest; copy the rows you need into a new one",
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
        raise BadFile(source.name, (1, _CAUSES[answer["fault"]]))
    sheets = []
    for name, rows in answer["sheets"].items():
        if filled := list(filled_rows((line, _cleaned(cells)) for line, cells in rows)):
            sheets.append(Grid(filled, sheet=name))
    doubts = [Doubt(source.name, line, f"cell {column}{line} {_VALUELESS}") for column, line in answer["valueless"]]
    return Workbook(sheets, answer["hidden"], doubts)


def _cleaned(cells: list[str]) -> list[str]:
    return cells if "".join(cells).isprintable() else list(map(cleaned, cells))


def _ask_reader(source: Source) -> Any:
    suffix = Path(source.name).suffix.lower()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        book = Path(folder, "book" + (suffix if suffix in WORKBOOK_SUFFIXES else ""))
        book.write_bytes(source.workbook)
        answer = Path(folder, "answer.json")
        log = Path(folder, "log.txt")
        command: list[str | Path] = [sys.executable, "-P", _READER, book, answer]
        with log.open("wb") as errors, psutil.Popen(command, stdin=subprocess.DEVNULL, stderr=errors) as reader:
            if not _ends_within_limits(reader):
                return {"fault": "large"}
        if not reader.returncode:
            return json.loads(answer.read_bytes())
        said = log.read_text(encoding="utf-8", errors="replace").strip()
    if "memory allocation of" in said or said.endswith("MemoryError"):
        return {"fault": "large"}
    last_words = said.rpartition("\n")[2] or f"exit code {reader.returncode}"
    raise BadFile(source.name, (1, f"the program that reads workbooks has failed ({last_words}); try it as CSV"))


def _ends_within_limits(reader: psutil.Popen) -> bool:
    deadline = time.monotonic() + MAX_SECONDS
    while reader.poll() is None:
        with suppress(psutil.Error):
            # On Windows the process that we start may only launch the real Python.
            family = [reader, *reader.children()] if psutil.WINDOWS else [reader]
            if sum(one.memory_info().rss for one in family) > MAX_MEMORY or time.monotonic() > deadline:
                reader.kill()
                return False
        time.sleep(0.005)
    return True
