"""The tables of a save, in each of its formats. A released format is never edited."""

from typing import NamedTuple

FORMAT = 3
APPLICATION = int.from_bytes(b"CINE")
# Secret lines are numbered from here, so that a gap between public ids never shows where one was written.
FIRST_SECRET_ID = 1_000_000_000
# The audience of a note. No seat starts with a space.
DIRECTOR_ALONE = " the Director"
# No line's own words can hold this, since JSON escapes their quotation marks.
HAS_A_CLIP = """instr(data, '"clip":')"""

_WHOLE_STATE = "CREATE TABLE state (data TEXT)"
# A row for each field, so that a move writes only what it has changed, and never a Movie's notes.
STATE_BY_FIELD = "CREATE TABLE state (field TEXT PRIMARY KEY, data TEXT)"
# The last click of each recent browser tab that changed the save, so that none counts twice after a restart.
RECEIPTS = "CREATE TABLE receipts (sender TEXT UNIQUE, number INTEGER)"
_SINCE_1 = (
    "CREATE TABLE moves (id INTEGER PRIMARY KEY, status TEXT, label TEXT, move TEXT, changes TEXT)",
    "CREATE INDEX moves_by_status ON moves (status, id)",
    "CREATE TABLE lines (id INTEGER PRIMARY KEY, position INTEGER, at TEXT, move INTEGER,"
    " undone INTEGER, shown INTEGER, audience TEXT, data TEXT)",
    "CREATE INDEX lines_in_order ON lines (position)",
    "CREATE INDEX lines_by_move ON lines (move)",
    "CREATE INDEX lines_on_screen ON lines (position) WHERE shown AND NOT undone",
    "CREATE TABLE speakers (name TEXT UNIQUE)",
    "CREATE TABLE edits (id INTEGER PRIMARY KEY, label TEXT, line INTEGER, data TEXT, after INTEGER)",
)
_HEADER_1 = "CREATE TABLE header (game TEXT, name TEXT, seed TEXT, made TEXT, revision INTEGER, settled INTEGER)"
NEW_IN_2 = (
    "CREATE TABLE header (game TEXT, name TEXT, seed TEXT, made TEXT, revision INTEGER, settled INTEGER,"
    " id TEXT, stamp TEXT, last_public_line INTEGER, last_secret_line INTEGER)",
    "CREATE TABLE media (hash TEXT PRIMARY KEY, media_type TEXT, data BLOB)",
    "CREATE TABLE attachments (line INTEGER, hash TEXT, UNIQUE (line, hash))",
    "CREATE TABLE looks (key TEXT PRIMARY KEY, data TEXT, hash TEXT)",
    "CREATE TABLE recordings (id TEXT PRIMARY KEY, seconds REAL, began REAL, heard INTEGER, sentences TEXT,"
    " kind TEXT, sound BLOB)",
    f"CREATE INDEX recorded_lines ON lines (position) WHERE {HAS_A_CLIP}",
    f"CREATE INDEX notes ON lines (position) WHERE audience = '{DIRECTOR_ALONE}'",
)
SCHEMAS = {
    1: (_HEADER_1, _WHOLE_STATE, *_SINCE_1),
    2: (_WHOLE_STATE, *_SINCE_1, *NEW_IN_2),
    3: (STATE_BY_FIELD, RECEIPTS, *_SINCE_1, *NEW_IN_2),
}


class Header(NamedTuple):
    """The one row of a save's header table."""

    game: str
    name: str
    seed: str
    made: str
    revision: int  # rises with every change
    settled: int  # the revision of the last change whose order matters
    id: str  # tells this save from every other, whatever its file is called
    stamp: str  # new with every change, so that it tells two copies apart that have gone different ways
    last_public_line: int
    last_secret_line: int
