"""From a spreadsheet's rows to a model."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar, TypeVar

from pydantic import ValidationError

from cinecore.basics.errors import BadFile, Doubt
from cinecore.files.models import Content, faults
from cinecore.files.source import Source
from cinecore.files.spreadsheet.columns import Layout, Row, lay_out
from cinecore.files.spreadsheet.grid import MAX_ROWS, Cells
from cinecore.files.yaml_file import MAX_FAULTS, Reading, in_order, read

Records = dict[int, dict[str, Any]]  # each row's cells by field, under its line
# An unticked box in a row that was never filled in, the rule under a Markdown header, or the end of a pasted block.
_FURNITURE = re.compile(r"|FALSE|:?-{3,}:?|```")


class Spreadsheet(Content):
    """A file that may be YAML or a spreadsheet. Its one field is a list of `row`."""

    row: ClassVar[type[Row]]


S = TypeVar("S", bound=Spreadsheet)


def is_spreadsheet(source: Source) -> bool:
    """Say whether a file is a workbook, or has the name of a spreadsheet."""
    if re.search(r"\.ya?ml\.txt$", source.name, re.I):  # as Notepad saves it
        return False
    return bool(source.workbook or re.search(r"\.(csv|tsv|tab|txt|xlsx?|ods)(\.gz)?$", source.name, re.I))


def load_sheet(kind: type[S], source: Source) -> S:
    """Read a list of rows, or raise BadFile. Whatever is doubtful in it is a Python warning."""
    return read_sheet(kind, source).accept()


def read_sheet(kind: type[S], source: Source) -> Reading[S]:
    """Read a list of rows from a spreadsheet or from YAML, or raise BadFile with each fault and its line."""
    if is_spreadsheet(source):
        return read_rows(kind, lay_out(kind.row, source))
    return read(kind, source)


def read_rows(kind: type[S], layout: Layout) -> Reading[S]:
    """Read the rows of a spreadsheet whose columns are known, or raise BadFile with each fault and its line."""
    file = layout.source.name
    layout.check()
    rows = layout.rows()
    records = dict(_records(layout, rows))
    if not 0 < len(records) <= MAX_ROWS:
        raise BadFile(file, (1, f"there must be 1 to {MAX_ROWS:,} rows under the header"))
    content, dropped = _validated(kind, layout, records)
    doubts = [*layout.source.doubts, *layout.passed_over(rows), *dropped, *_doubts(file, content, records)]
    if not layout.header.line and not file.lower().endswith(".txt"):
        doubts.append(Doubt(file, rows[0].line, "no header was found, so this first row is read like the rest"))
    return Reading(content, in_order(doubts))


def _records(layout: Layout, rows: list[Cells]) -> Iterator[tuple[int, dict[str, Any]]]:
    """A blank cell says that its field has the default, where an absent column says nothing."""
    models = layout.row.model_fields
    columns = [(column, field) for column, field in enumerate(layout.fields) if field]
    blanks = {field: models[field].get_default() for _, field in columns if not models[field].is_required()}
    for line, cells in rows:
        if line <= layout.header.line or cells == layout.header.cells:
            continue
        if any(cells[len(layout.fields) :]):
            cause = f'there are too many cells; text with "{layout.grid.separator}" needs quotes'
            raise BadFile(layout.source.name, (line, cause))
        record: dict[str, str] = {}
        for column, field in columns:
            if column < len(cells) and cells[column]:
                record[field] = f"{record[field]}\n{cells[column]}" if field in record else cells[column]
        if not all(map(_FURNITURE.fullmatch, record.values())):
            yield line, blanks | record


def _validated(kind: type[S], layout: Layout, records: Records) -> tuple[S, list[Doubt]]:
    """A bad cell in a column that we only guessed at is passed over, as the whole column would have been."""
    file, lines = layout.source.name, list(records)
    data = {next(iter(kind.model_fields)): list(records.values())}
    dropped: list[Doubt] = []
    refusal = None
    while True:
        try:
            return kind.model_validate(data, context={}), dropped
        except ValidationError as error:
            found = [(lines[int(place[1])] if place[1:] else 1, place[2:3], cause) for place, cause in faults(error)]
        refusal = refusal or BadFile(file, *sorted({(line, cause) for line, _, cause in found})[:MAX_FAULTS])
        guessed = {field for field in layout.fields if field and layout.is_guessed(field)}
        bad = {(line, str(field[0])): cause for line, field, cause in found if field and field[0] in guessed}
        if not bad or any(field not in records[line] for line, field in bad):
            raise refusal
        for (line, field), cause in bad.items():
            del records[line][field]
            dropped.append(Doubt(file, line, f"a cell is passed over: {cause}"))


def _doubts(file: str, content: Spreadsheet, records: Records) -> Iterator[Doubt]:
    lines, name = list(records), next(iter(content.row.model_fields))
    [(_, rows)] = content
    for doubt in content.doubts({}):
        yield Doubt(file, lines[int(doubt.place[1])], str(doubt))
    for (line, record), row in zip(records.items(), rows, strict=True):
        if "\n" in record[name]:
            yield Doubt(file, line, f'the "{name}" runs over several lines; is there a quote too many?')
        for doubt in row.doubts(record):
            yield Doubt(file, line, str(doubt))
