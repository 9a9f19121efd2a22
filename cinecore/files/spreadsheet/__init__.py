"""Spreadsheets as people save them: CSV or a workbook, a title above the header, empty rows, columns in any order."""

from cinecore.files.spreadsheet.columns import Layout, Row, lay_out
from cinecore.files.spreadsheet.delimited import write_sheet
from cinecore.files.spreadsheet.reading import Spreadsheet, is_spreadsheet, load_sheet, read_rows, read_sheet

__all__ = [
    "Layout",
    "Row",
    "Spreadsheet",
    "is_spreadsheet",
    "lay_out",
    "load_sheet",
    "read_rows",
    "read_sheet",
    "write_sheet",
]
