"""What a CSV file and a workbook have in common: lines of cells, all of them text."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

MAX_ROWS = 200_000
MAX_CELL = 150_000  # characters
HEADER_WITHIN = 30  # rows from the top
# A spreadsheet would run this as a formula. Apostrophes count too, so that the one we add can be told from the user's.
FORMULA = re.compile(r"'*[=+\-@\t\r\n]")


class Cells(NamedTuple):
    """A row that is not empty, with the line where it starts."""

    line: int
    cells: list[str]


class Grid(NamedTuple):
    """One way to see a file as rows: a sheet of a workbook, or the top of a text when it is cut at one separator."""

    rows: list[Cells]
    sheet: str = ""
    separator: str = ""


def filled_rows(rows: Iterable[tuple[int, list[str]]]) -> Iterator[Cells]:
    """Give each row that is not empty, with its cells as they were typed."""
    for line, cells in rows:
        if any(cells := [_as_typed(cell.strip()) for cell in cells]):
            yield Cells(line, cells)


def _as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
