"""The full log, with bookkeeping, undone moves and, in the Director's Cut, struck lines, as CSV and JSON."""

import json
from typing import Any

from cinecore.files.spreadsheet import write_sheet
from cinecore.script.screenplay import Screenplay

# No line numbers: a gap in them would show where the Theatrical Cut has left a secret out.
COLUMNS = ("time", "reel", "night", "kind", "speaker", "aside", "text", "note", "secret", "undone", "struck", "banter")


def rows(script: Screenplay) -> list[dict[str, Any]]:
    """Give a row for each line of the log."""
    logged = ({"time": entry.at, "undone": entry.undone, **dict(entry.line)} for entry in script.log)
    return [{column: row[column] for column in COLUMNS} for row in logged]


def as_csv(script: Screenplay) -> bytes:
    """Write the log as CSV."""
    return write_sheet(COLUMNS, (row.values() for row in rows(script)))


def as_json(script: Screenplay) -> str:
    """Write the title page and the log as JSON."""
    page = {"title": script.title, "director": script.director, "date": script.date, "cast": list(script.cast)}
    page |= {"logline": script.logline, "cut": script.cut, "length": script.length}
    return json.dumps({**page, "log": rows(script)}, ensure_ascii=False, indent=1) + "\n"
