"""Spreadsheets that are text: CSV with any usual separator, or a plain list."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from cinecore.basics.errors import BadFile
from cinecore.files.source import MAX_BYTES, Source
from cinecore.files.spreadsheet.grid import FORMULA, HEADER_WITHIN, MAX_ROWS, Cells, Grid, filled_rows

NO_SEPARATOR = "\0"  # for a single column, in which a comma is only a comma
_SEPARATORS = ",;\t|"

csv.field_size_limit(MAX_BYTES)  # at its own limit, csv cannot tell a long cell from an open quote


def tops(source: Source) -> list[Grid]:
    """Cut the first rows at each separator in turn, for the header to be looked for."""
    return [
        Grid(list(islice(_rows(source, source.text, separator, strict=False), HEADER_WITHIN)), separator=separator)
        for separator in _SEPARATORS
    ]


def all_rows(source: Source, separator: str) -> list[Cells]:
    """Cut the whole text into rows. It stops soon after there are too many."""

    def cut(text: str, *, quotes: bool = True) -> list[Cells]:
        return list(islice(_rows(source, text, separator, quotes=quotes), HEADER_WITHIN + MAX_ROWS + 1))

    with suppress(BadFile):
        return cut(source.text)
    try:
        return cut(re.sub(f'(?<=") +(?=[{separator}]|$)', "", source.text, flags=re.M))  # padding after a quote
    except BadFile:
        if separator not in ("\t", NO_SEPARATOR):
            raise
        return cut(source.text, quotes=False)  # IMDb's files and plain lists quote nothing


def _rows(source: Source, text: str, separator: str, *, strict: bool = True, quotes: bool = True) -> Iterator[Cells]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=strict,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
    )

    def numbered() -> Iterator[tuple[int, list[str]]]:
        line = 1
        try:
            for cells in reader:
                if cells:
                    yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            raise BadFile(source.name, (line, "a quote is not closed, or a quote inside it is not doubled")) from error

    return filled_rows(numbered())


def write_sheet(header: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    """Write CSV that Excel opens as UTF-8, and in which no text runs as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]
        for row in (header, *rows)
    )
    return text.getvalue().encode("utf-8-sig", "replace")
