"""Spreadsheets as people save them: any separator, a title above the header, empty rows, columns in any order."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice, zip_longest
from typing import ClassVar, NamedTuple, TypeVar

from pydantic import ValidationError

from cinecore.content.files import MAX_FAULTS, load
from cinecore.content.models import Content, faults, key_of
from cinecore.content.source import Source
from cinecore.errors import BadFile

HEADER_WITHIN = 30  # rows from the top
MAX_ROWS = 200_000
_SEPARATORS = ",;\t|"
# A spreadsheet would run this as a formula. Apostrophes count too, so that the one we add can be told from the user's.
_FORMULA = re.compile(r"'*[=+\-@\t\r\n]")


class Spreadsheet(Content):
    """A file that may be YAML or a spreadsheet. Its one field is a list of `row`, whose first field names the row."""

    row: ClassVar[type[Content]]


S = TypeVar("S", bound=Spreadsheet)


class HeaderRow(NamedTuple):
    """The row of a spreadsheet that names its columns."""

    known: int  # how many of its columns mean something to us
    line: int
    separator: str
    cells: list[str]


def is_spreadsheet(source: Source) -> bool:
    """Say whether a file's name is that of a spreadsheet."""
    return bool(re.search(r"\.(csv|tsv|tab|txt)(\.gz)?$", source.name, re.I))


def load_sheet(kind: type[S], source: Source) -> S:
    """Read a list of rows from a spreadsheet or from YAML, or raise BadFile with each fault and its line."""
    if not is_spreadsheet(source):
        return load(kind, source)
    rows = dict(islice(_records(kind.row, source), MAX_ROWS + 1))
    if not 0 < len(rows) <= MAX_ROWS:
        raise BadFile(source.name, (1, f"there must be 1 to {MAX_ROWS:,} rows under the header"))
    try:
        return kind.model_validate({next(iter(kind.model_fields)): list(rows.values())}, context={})
    except ValidationError as error:
        lines = list(rows)
        found = {(lines[int(place[1])] if place[1:] else 1, cause) for place, cause in faults(error)}
        raise BadFile(source.name, *sorted(found)[:MAX_FAULTS]) from error


def write_sheet(header: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    """Write CSV that Excel opens as UTF-8, and in which no text runs as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in (header, *rows)
    )
    return text.getvalue().encode("utf-8-sig", "replace")


def find_header(row: type[Content], source: Source) -> HeaderRow | None:
    """Find the row near the top that names most columns, by whichever separator shows most."""
    headers = []
    for separator in _SEPARATORS:
        with suppress(BadFile):
            for line, cells in islice(_rows(source, separator), HEADER_WITHIN):
                fields = {row.field_for(cell) for cell in cells[:200]} - {None}
                if next(iter(row.model_fields)) in fields:
                    headers.append(HeaderRow(len(fields), line, separator, cells))
    return max(headers, key=lambda header: (header.known, -header.line, len(header.cells)), default=None)


def _records(row: type[Content], source: Source) -> Iterator[tuple[int, dict[str, str]]]:
    header = find_header(row, source)
    if header is None:
        raise BadFile(source.name, (1, f'no header row has a "{next(iter(row.model_fields))}" column'))
    fields = _fields(row, header, source.name)
    # With one column there is no separator, and a comma is only a comma.
    for line, cells in _rows(source, header.separator if len(fields) > 1 else "\0"):
        if line <= header.line or cells in (header.cells, ["```"]):  # a header repeated, or the end of a pasted block
            continue
        if any(cells[len(fields) :]):
            raise BadFile(source.name, (line, f'there are too many cells; text with "{header.separator}" needs quotes'))
        if record := {field: cell for field, cell in zip_longest(fields, cells) if field and cell}:
            yield line, record


def _fields(row: type[Content], header: HeaderRow, file: str) -> list[str | None]:
    """The field of each column. Columns that we do not know are passed over, unless they look misspelt."""
    fields = [row.field_for(cell) for cell in header.cells]
    absent = [field for field in row.model_fields if field not in fields]
    for cell, field in zip(header.cells, fields, strict=True):
        if field and fields.count(field) > 1:
            raise BadFile(file, (header.line, f'two columns give the "{field}"; keep one'))
        if not field and (near := get_close_matches(key_of(cell[:40]), absent, 1, 0.8)):
            raise BadFile(file, (header.line, f'unknown column "{cell}"; did you mean "{near[0]}"?'))
    if missing := [field for field in absent if row.model_fields[field].is_required()]:
        raise BadFile(file, *((header.line, f'there is no "{field}" column') for field in missing))
    return fields


def _rows(source: Source, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the line where it starts."""
    text = re.sub(f'(?<=") +(?=[{separator}]|$)', "", source.text, flags=re.M)  # padding after a closing quote
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if any(cells := [_as_typed(cell.strip()) for cell in cells]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadFile(source.name, (line, "a quote is not closed, or a quote inside it is not doubled")) from error


def _as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
