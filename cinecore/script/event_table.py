"""A save's events as a DataFrame."""

from collections.abc import Callable, Sequence
from typing import Any

import pandas

from cinecore.script.lines import Entry
from cinecore.script.people import Person

# Every game's table has these, so that one notebook can read any. The other details follow.
COLUMNS = ("time", "reel", "night", "what", "who", "role", "whom", "outcome", "chance", "cards", "total", "target")
_LAST = ("weight", "secret", "text")


def event_table(log: Sequence[Entry], name_now: Callable[[Person], str]) -> pandas.DataFrame:
    """Give a row for each event that has not been undone. People go by what they are called today."""
    rows: list[dict[str, Any]] = []
    for entry in log:
        line, event = entry.line, entry.line.event
        if entry.undone or event is None:
            continue
        row = {
            "time": entry.at,
            "reel": line.reel,
            "night": line.night,
            "what": event.what,
            "who": ", ".join(name_now(person) or person.cue for person in event.who) or None,
            "role": ", ".join(person.role for person in event.who if person.role) or None,
            "whom": ", ".join(name_now(person) or person.cue for person in event.whom) or None,
            "outcome": event.outcome,
            "chance": event.chance,
            "weight": int(event.weight),
            "secret": line.secret,
            "text": line.text,
        }
        own = {name: list(value) if isinstance(value, tuple) else value for name, value in event.details.items()}
        rows.append(row | own)
    details = sorted({name for row in rows for name in row} - {*COLUMNS, *_LAST, "prepared"})
    table = pandas.DataFrame(rows, columns=[*COLUMNS, *details, *_LAST])
    return table.astype({"time": "datetime64[s]", "chance": float, "total": "Int64", "target": "Int64"})
