"""Finding a spreadsheet's header, and the field that each column gives."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import TYPE_CHECKING, ClassVar, Self

from cinecore.basics.errors import BadFile, Doubt
from cinecore.basics.words import fold, listed, shortened
from cinecore.files.models import Content, key_of
from cinecore.files.source import Source
from cinecore.files.spreadsheet import delimited
from cinecore.files.spreadsheet.grid import HEADER_WITHIN, MAX_CELL, Cells, Grid

if TYPE_CHECKING:
    from cinecore.files.spreadsheet.workbook import Workbook

MAX_COLUMNS = 200  # that are looked at
_BULLET = re.compile(r"(?:[-*•–]|\d+[.)])\s+")


class Row(Content):
    """One row of a spreadsheet. Its first field names it."""

    headings: ClassVar[dict[str, str]] = {}  # what else a form or a hurried sheet may call a field
    lists: ClassVar[tuple[str, ...]] = ()  # fields that may take several columns, as in "Power 1" and "Power 2"
    asides: ClassVar[tuple[str, ...]] = ()  # fields whose names a sheet may be using for something of its own

    @classmethod
    def guess_field(cls, heading: str) -> str | None:
        """Give the field that a heading such as "Powers (up to 3)" or "Stats [Action]" probably means, or None."""
        heading = fold(heading[:200])
        for words in (*re.findall(r"\[(.*)\]", heading), re.sub(r"[(\[].*", "", heading)):
            words = re.sub(r"^(what is |what's )|'s\b|[?*:.\s]+$", "", words)
            for spelling in (words, words.removeprefix("your ")):
                if field := cls.headings.get(spelling) or cls.field_for(spelling):
                    return field
            unnumbered = re.sub(r"[ #_.]*\d+$", "", words)
            if (field := cls.headings.get(unnumbered) or cls.field_for(unnumbered)) in cls.lists:
                return field
        return None


@dataclass(frozen=True)
class Layout:
    """Where a spreadsheet's header is, and what its columns are taken for."""

    row: type[Row]
    source: Source
    grid: Grid
    header: Cells  # its line is 0 if there is none
    fields: tuple[str | None, ...]
    sheets: tuple[str, ...] = ()  # all that a workbook shows
    assigned: bool = False  # the user has seen the columns, and said what they are

    @property
    def known(self) -> int:
        """How many fields the header names."""
        return len(set(self.fields) - {None}) if self.header.line else 0

    @property
    def names_its_rows(self) -> bool:
        """Whether a column gives the field that no row can do without."""
        return next(iter(self.row.model_fields)) in self.fields

    def with_fields(self, fields: Mapping[int, str | None]) -> Self:
        """Give the layout with these columns, by number, taken for other fields."""
        changed = tuple(fields.get(column, field) for column, field in enumerate(self.fields))
        return replace(self, fields=changed, assigned=True) if changed != self.fields else self

    def heading(self, column: int) -> str:
        """Name a column for the user."""
        return shortened(" ".join(self.header.cells[column].split()), 60) or f"column {column + 1}"

    def is_guessed(self, field: str) -> bool:
        """Say whether we only suppose that the sheet means this field, so that a bad cell need not refuse it."""
        if self.assigned:
            return False
        return field in self.row.asides or field not in map(self.row.field_for, self.header.cells[:MAX_COLUMNS])

    def rows(self) -> list[Cells]:
        """Give all the rows, the header and what is above it included."""
        if self.source.workbook:
            rows = self.grid.rows
        else:
            separator = self.grid.separator if len(self.fields) > 1 else delimited.NO_SEPARATOR
            rows = delimited.all_rows(self.source, separator)
        for line, cells in rows:
            if max(map(len, cells)) > MAX_CELL:
                raise BadFile(self.source.name, (line, f"a cell is too long, with more than {MAX_CELL:,} characters"))
        if not self.header.line and all(_BULLET.match(cells[0]) for _, cells in rows):
            return [Cells(line, [_BULLET.sub("", first, count=1), *rest]) for line, (first, *rest) in rows]
        return rows

    def check(self) -> None:
        """Raise BadFile if a column is missing, is there twice, or looks misspelt."""
        file, line = self.source.name, self.header.line
        if not self.names_its_rows:
            raise BadFile(file, (1, f'no header row has a "{next(iter(self.row.model_fields))}" column'))
        absent = [field for field in self.row.model_fields if field not in (*self.fields, *self.row.asides)]
        for column, field in enumerate(self.fields[:MAX_COLUMNS]):
            heading = self.header.cells[column]
            if field and field not in self.row.lists and self.fields.count(field) > 1:
                raise BadFile(file, (line, f'two columns give the "{field}"; rename or remove one'))
            if not field and not self.assigned and (near := get_close_matches(key_of(heading[:40]), absent, 1, 0.8)):
                raise BadFile(file, (line, f'unknown column "{heading}"; did you mean "{near[0]}"?'))

    def passed_over(self, rows: list[Cells]) -> Iterator[Doubt]:
        """Name the columns, the sheets and the rows above the header that hold something and are not read."""
        file, line = self.source.name, self.header.line
        for column, field in enumerate(self.fields[:MAX_COLUMNS]):
            if not field and any(any(row.cells[column : column + 1]) for row in rows if row.line > line):
                named = self.header.cells[column]
                name = f'the column "{self.heading(column)}"' if named else "a column with no heading"
                yield Doubt(file, line, f"{name} is passed over")
        above = [row for row in rows[:HEADER_WITHIN] if row.line < line]
        if above and not self._is_only_a_title(above):
            yield Doubt(file, above[0].line, f"all above the header in line {line} is passed over")
        if self.source.workbook:
            workbook = _workbook(self.source)
            yield from workbook.doubts
            if others := [f'"{name}"' for name in (*self.sheets, *workbook.hidden) if name != self.grid.sheet]:
                yield Doubt(file, 1, f'only the sheet "{self.grid.sheet}" is read, and not {listed(others[:20], "or")}')

    def _is_only_a_title(self, above: list[Cells]) -> bool:
        if self.known > 1:
            return all(sum(map(bool, row.cells)) < self.known for row in above)
        # In a plain list, a film that is called "Film" looks just like a header.
        return len(above) == 1 and any(fold(cell) in self.row.model_fields for cell in self.header.cells)


def lay_out(row: type[Row], source: Source, sheet: str | None = None) -> Layout:
    """Take for the header the row near the top that names most fields, on any sheet or by any separator."""
    grids = _workbook(source).sheets if source.workbook else delimited.tops(source)
    sheets = tuple(grid.sheet for grid in grids if grid.sheet)
    grids = [grid for grid in grids if grid.rows and sheet in (None, grid.sheet)]
    if not grids:
        raise BadFile(source.name, (1, "the file is empty"))
    layouts = [
        Layout(row, source, grid, header, _fields(row, header.cells), sheets)
        for grid in grids
        for header in grid.rows[:HEADER_WITHIN]
    ]
    if named := [layout for layout in layouts if layout.names_its_rows]:
        return max(named, key=_merit)
    widest = max(layouts, key=lambda layout: (layout.known, sum(map(bool, layout.header.cells))))
    return _without_header(widest) or widest


def _merit(layout: Layout) -> tuple[int, ...]:
    """Of equals, the first sheet wins, and then the highest row. A title such as "Films (2026)" is no header."""
    exact = {layout.row.field_for(cell) for cell in layout.header.cells[:MAX_COLUMNS]} - {None}
    sheet = layout.sheets.index(layout.grid.sheet) if layout.sheets else 0
    return layout.known, len(exact), -sheet, -layout.header.line, len(layout.fields)


def _fields(row: type[Row], headings: list[str]) -> tuple[str | None, ...]:
    """A guess never takes a field from a heading that names it, or from an earlier guess."""
    exact = [row.field_for(heading) for heading in headings[:MAX_COLUMNS]]
    fields = [None if field in row.asides else field for field in exact]
    for column, field in enumerate(fields):
        guess = None if field else exact[column] or row.guess_field(headings[column])
        if guess and (guess in row.lists or guess not in fields):
            fields[column] = guess
    return (*fields, *[None] * (len(headings) - len(fields)))


def _without_header(widest: Layout) -> Layout | None:
    """A plain list needs no header, if one text can stand for a row. Nor does one with a year beside each."""
    row = widest.row
    if not row.bare or widest.known:
        return None
    if all(len(cells) == 2 and re.fullmatch(r"\d{4}|", cells[1]) for _, cells in widest.grid.rows[:HEADER_WITHIN]):
        fields = tuple(row.model_fields)[:2]
    elif _is_one_column(widest):
        fields = (row.bare,)
    else:
        return None
    return replace(widest, header=Cells(0, [""] * len(fields)), fields=fields)


def _is_one_column(widest: Layout) -> bool:
    """In a text, a few lines may hold a separator by chance, and a comma with a space after it is only a comma."""
    rows = widest.grid.rows[:HEADER_WITHIN]
    wide = sum(sum(map(bool, cells)) > 1 for _, cells in rows)
    if widest.source.workbook:
        return not wide
    return wide <= len(rows) // 2 or (widest.grid.separator == "," and not re.search(r",[^\s\d]", widest.source.text))


def _workbook(source: Source) -> "Workbook":
    from cinecore.files.spreadsheet.workbook import open_workbook  # psutil would slow every `import cinecore`

    return open_workbook(source)
