"""Reading a workbook's cells with calamine. It lies here so that its Worker imports little, and starts fast."""

import io
import re
import zipfile
import zlib
from datetime import datetime, time
from pathlib import Path
from typing import Any

import python_calamine as calamine

from cinecore.basics.garbage import nothing_to_collect

MAX_UNPACKED = 100_000_000
MAX_CELLS = 4_000_000  # of all the sheets, with the empty cells between those that are filled
MAX_ROWS = 200_030
MAX_VALUELESS = 50
Merged = tuple[tuple[int, int], tuple[int, int]]  # the row and column of its first cell, and of its last
# Calamine gives a blank for these cells of an .xlsx file: an error, and a formula that was never worked out.
_VALUELESS = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?:[^>]* t="e"|(?![^>]* t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>)'
)


def read_cells(book: Path) -> dict[str, Any]:
    """Give a workbook's "sheets", those that are "hidden" and the cells that are "valueless", or else its "fault"."""
    try:
        with nothing_to_collect():
            return _read(book)
    except calamine.PasswordError:
        return {"fault": "locked"}
    except calamine.CalamineError as error:
        return {"fault": "large" if "limit" in str(error) else "damaged"}
    except (zipfile.BadZipFile, zlib.error, EOFError):
        return {"fault": "damaged"}
    except MemoryError:
        return {"fault": "large"}
    except BaseException as error:  # such as a panic in calamine, which is not known to be the file's fault
        return {"fault": "unknown", "error": f"{type(error).__name__}: {error}"}


def _read(book: Path) -> dict[str, Any]:
    valueless = []
    if zipfile.is_zipfile(book):
        package = zipfile.ZipFile(book)
        if sum(part.file_size for part in package.infolist()) > MAX_UNPACKED:
            return {"fault": "unpacks"}
        for part in package.infolist():
            with package.open(part) as unpacked:  # fails if the part is larger than it claims
                xml = unpacked.read(part.file_size + 1)
            if b"</f>" in xml or b' t="e"' in xml:
                valueless += [(column.decode(), int(line)) for column, line in _VALUELESS.findall(xml)[:MAX_VALUELESS]]
    workbook = _opened(book)
    sheets, hidden, cells = {}, [], 0
    for about in workbook.sheets_metadata:
        if about.typ != calamine.SheetTypeEnum.WorkSheet:
            continue
        if about.visible != calamine.SheetVisibleEnum.Visible:
            hidden.append(about.name)
            continue
        sheet, merged = _sheet(workbook, about.name)
        cells += sheet.height * sheet.width
        if cells > MAX_CELLS or sheet.height > MAX_ROWS:
            return {"fault": "large"}
        sheets[about.name] = _rows(sheet, merged)
    return {"sheets": sheets, "hidden": hidden, "valueless": valueless}


def _opened(book: Path) -> calamine.CalamineWorkbook:
    """Its content says which kind it is, since names are often wrong. Only by its name does calamine give a cause."""
    try:
        return calamine.load_workbook(io.BytesIO(book.read_bytes()))
    except calamine.CalamineError:
        return calamine.load_workbook(book)


def _sheet(workbook: calamine.CalamineWorkbook, name: str) -> tuple[calamine.CalamineSheet, list[Merged]]:
    """Give a sheet and its merged cells, which calamine cannot find in an .ods file."""
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
    except calamine.MergedCellsNotSupported:
        return workbook.get_sheet_by_name(name, load_merged_cells=False), []
    return sheet, sheet.merged_cell_ranges


def _rows(sheet: calamine.CalamineSheet, merged: list[Merged]) -> list[tuple[int, list[str]]]:
    rows = sheet.to_python()
    top, left = sheet.start or (0, 0)
    # A cell that is merged down several rows is meant for each of them.
    for (first, column), (last, _) in merged:
        if first >= top and 0 <= column - left < sheet.width:
            for row in rows[first - top + 1 : last - top + 1]:
                if any(row):
                    row[column - left] = rows[first - top][column - left]
    return [(line, list(map(_as_text, row))) for line, row in enumerate(rows, top + 1) if row.count("") < len(row)]


def _as_text(cell: object) -> str:
    """As a CSV file would have it."""
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, time):
        return f"{cell.hour}:{cell:%M:%S}".removesuffix(":00")
    if isinstance(cell, datetime):
        return str(cell).removesuffix(" 00:00:00")
    return str(cell)
