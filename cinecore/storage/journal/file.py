"""The file itself: its layout, its header, and all-or-nothing writing."""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import to_json

from cinecore.errors import CinecoreError, Refused

FORMAT = 1
_APPLICATION = int.from_bytes(b"CINE")
_SCHEMA = (
    "CREATE TABLE header (game TEXT, name TEXT, seed TEXT, made TEXT, revision INTEGER, settled INTEGER)",
    "CREATE TABLE state (data TEXT)",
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
_CAUSES = {
    "FULL": "the disk is full",
    "READONLY": "the file or its folder is read-only, or the file was moved",
    "CANTOPEN": "its folder cannot be written to",
    "BUSY": "another program is holding the file",
    "IOERR": "the disk is full or failing",
}


class Header(NamedTuple):
    game: str
    name: str
    seed: str
    made: str
    revision: int  # rises with every change
    settled: int  # the revision of the last change whose order matters


def now() -> str:
    return datetime.now().isoformat(" ", "seconds")


class SaveFile:
    """Not safe between threads by itself: its Table holds the lock."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        with self._plain_errors():
            address = f"{path.absolute().as_uri()}?mode=rw" if path else "file::memory:"
            self._db = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
            self._db.execute("PRAGMA trusted_schema = OFF")

    @classmethod
    def create(cls, game: str, name: str, seed: int, state: dict[str, Any]) -> "SaveFile":
        """A new save, in memory."""
        file = cls(None)
        file.run(f"PRAGMA application_id = {_APPLICATION}")
        file.run(f"PRAGMA user_version = {FORMAT}")
        for statement in _SCHEMA:
            file.run(statement)
        file.run("INSERT INTO header VALUES (?, ?, ?, ?, 0, 0)", game, name, str(seed), now())
        file.run("INSERT INTO state VALUES (?)", json.dumps(state))
        return file

    @classmethod
    def open(cls, path: Path) -> "SaveFile":
        _check_first_page(path)
        file = cls(path)
        try:
            # An exact match leaves no room for a trigger or a view, so a save is never more than data.
            schema = {sql for (sql,) in file.run("SELECT sql FROM sqlite_master WHERE sql NOT NULL")}
            if schema != set(_SCHEMA) or not file.run("SELECT 1 FROM header, state"):
                raise file.damaged()
            header = file.header()
            kinds = [type(value) for value in header] == list(Header.__annotations__.values())
            if not (kinds and re.fullmatch(r"-?[0-9]{1,4000}", header.seed)):
                raise file.damaged()
            file.run("PRAGMA synchronous = FULL")
        except CinecoreError:
            file.close()
            raise
        return file

    def run(self, sql: str, *values: object) -> list[Any]:
        with self._plain_errors():
            return self._db.execute(sql, values).fetchall()

    def header(self) -> Header:
        return Header(*self.run("SELECT * FROM header")[0])

    def state(self) -> dict[str, Any]:
        state: dict[str, Any] = self.parse(self.run("SELECT data FROM state")[0][0])
        return state

    def keep_state(self, state: dict[str, Any]) -> None:
        self.run("UPDATE state SET data = ?", to_json(state).decode())

    def rename(self, name: str) -> None:
        self.run("UPDATE header SET name = ?", name)

    @contextmanager
    def change(self, *, settles: bool = False) -> Iterator[None]:
        """One revision. It is on the disk in full when the block ends, or not at all."""
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("UPDATE header SET revision = revision + 1, settled = iif(?, revision + 1, settled)", settles)
            self.run("COMMIT")
        finally:
            if self._db.in_transaction:
                self._db.rollback()

    def copy(self) -> bytes:
        with self._plain_errors():
            return self._db.serialize()

    def close(self) -> None:
        self._db.close()

    def parse(self, text: str) -> Any:
        try:
            return json.loads(text)
        except (ValueError, TypeError, RecursionError) as error:
            raise self.damaged() from error

    def damaged(self) -> CinecoreError:
        return CinecoreError(f"{self.path.name if self.path else 'The save'} is damaged.")

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError as error:
            raise CinecoreError("This table is closed.") from error
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            for code, cause in _CAUSES.items():
                if name.startswith(f"SQLITE_{code}"):
                    raise Refused(f"Nothing was saved, because {cause}.") from error
            raise self.damaged() from error


def _check_first_page(path: Path) -> None:
    """Turn a file away before SQLite can touch it."""
    # Read through SQLite's own handle: closing another one would drop this process's locks on the file.
    try:
        size = path.stat().st_size
        db = sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)
    except (OSError, sqlite3.Error) as error:
        raise CinecoreError(f"Cannot open {path}: {getattr(error, 'strerror', 'it is not a file')}.") from error
    try:
        db.execute("PRAGMA writable_schema = ON")  # lets a file that is cut short show its header
        application, version, page = (
            db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version", "page_size")
        )
    except sqlite3.Error:
        application = version = page = 0
    finally:
        db.close()
    if application != _APPLICATION:
        raise CinecoreError(f"{path.name} is not a Cinecore save.")
    if version > FORMAT:
        raise CinecoreError(f"{path.name} comes from a newer Cinecore; upgrade to open it.")
    if size % page and not Path(f"{path}-journal").exists():
        raise CinecoreError(f"{path.name} is damaged: it has been cut short.")
