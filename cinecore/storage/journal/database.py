"""One connection to SQLite, with its errors put into plain words."""

import json
import sqlite3
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any, Self

from cinecore.basics.errors import CannotWrite, CinecoreError
from cinecore.files.paths import journal_of
from cinecore.storage.journal.schema import APPLICATION, FORMAT, SCHEMAS

OLDEST_SQLITE = (3, 35)  # the first with RETURNING
PAGES_A_STEP = 256  # a megabyte of a copy
_CAUSES = {
    "FULL": "the disk is full",
    "READONLY": "the file or its folder is read-only, or the file was moved",
    "CANTOPEN": "its folder cannot be written to",
    "BUSY": "another program is holding the file",
    "IOERR": "the disk is full or failing",
}


class Database:
    """A save's SQLite database, on the disk or in memory. It is not safe between threads: its Table holds the lock."""

    def __init__(self, address: str = "file::memory:", name: str = "The save") -> None:
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            needed = ".".join(map(str, OLDEST_SQLITE))
            raise CinecoreError(f"Cinecore needs SQLite {needed} or later; this Python has {sqlite3.sqlite_version}.")
        self._name = name
        with self._plain_errors():
            self._connection = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
        # A connection refers to itself, so its file would otherwise stay open until the next garbage collection.
        weakref.finalize(self, self._connection.close).atexit = False
        self.run("PRAGMA trusted_schema = OFF")
        self.run("PRAGMA secure_delete = ON")  # what is erased must not lie in the file's unused pages

    @classmethod
    def at(cls, path: Path) -> Self:
        """Open a save of any format that we know, and refuse any other file."""
        _check_first_page(path)
        database = cls(f"{address_of(path.absolute())}?mode=rw", path.name)
        try:
            # An exact match leaves no room for a trigger or a view, so a save is never more than data.
            schema = {sql for (sql,) in database.run("SELECT sql FROM sqlite_master WHERE sql NOT NULL")}
            if schema != set(SCHEMAS.get(database.format, ())) or not database.run("SELECT 1 FROM header, state"):
                raise database.damaged()
            # Both are needed for a move to outlast a power cut: the first flushes the folder, the second a Mac's disk.
            database.run("PRAGMA synchronous = EXTRA")
            database.run("PRAGMA fullfsync = ON")
        except CinecoreError:
            database.close()
            raise
        return database

    @classmethod
    def blank(cls, path: Path) -> Self:
        """Make an empty file to copy a save into. It is thrown away if that fails, so it needs no journal."""
        database = cls(address_of(path.absolute()), path.name)
        database.run("PRAGMA journal_mode = OFF")
        return database

    @property
    def format(self) -> int:
        """The version of the save format that it is in."""
        return int(self.run("PRAGMA user_version")[0][0])

    @property
    def in_transaction(self) -> bool:
        """Whether a transaction has begun and not yet ended."""
        with self._plain_errors():
            return self._connection.in_transaction

    def run(self, sql: str, *values: object) -> list[Any]:
        """Run one statement, and give its rows."""
        with self._plain_errors():
            return self._connection.execute(sql, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Write all that the block writes, or none of it."""
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        finally:
            if self._connection.in_transaction:
                self._connection.rollback()

    def copy_into(self, copy: "Database", between_steps: Callable[[], None] = lambda: None) -> None:
        """Copy it a step at a time. What is written between the steps gets into the copy too."""
        with self._plain_errors():
            self._connection.backup(copy._connection, pages=PAGES_A_STEP, progress=lambda *_: between_steps())

    def to_bytes(self) -> bytes:
        """Give it as the contents of a file."""
        with self._plain_errors():
            return self._connection.serialize()

    def close(self) -> None:
        """Let go of the file."""
        self._connection.close()

    def parse(self, text: str) -> Any:
        """Read JSON that was stored in it."""
        try:
            return json.loads(text)
        except (ValueError, TypeError, RecursionError) as error:
            raise self.damaged() from error

    def damaged(self) -> CinecoreError:
        """Make the error for a save that holds what we never wrote."""
        return CinecoreError(f"{self._name} is damaged.")

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError as error:
            raise CinecoreError("This table is closed.") from error
        except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message may quote damaged bytes
            name = getattr(error, "sqlite_errorname", "")
            for code, cause in _CAUSES.items():
                if name.startswith(f"SQLITE_{code}"):
                    raise CannotWrite(cause) from error
            raise self.damaged() from error


def address_of(path: PurePath) -> str:
    """Give a file's address for SQLite, which takes a Windows share as part of the path and not as a host."""
    address = path.as_uri()
    return address if address.startswith("file:///") else address.replace("file://", "file:////", 1)


def _check_first_page(path: Path) -> None:
    """Turn a file away before SQLite can touch it."""
    # Read through SQLite's own handle: closing another one would drop this process's locks on the file.
    try:
        size = path.stat().st_size
        db = sqlite3.connect(f"{address_of(path.absolute())}?immutable=1", uri=True)
    except (OSError, sqlite3.Error) as error:
        raise CinecoreError(f"Cannot open {path}: {getattr(error, 'strerror', 'it is not a file')}.") from error
    try:
        db.execute("PRAGMA writable_schema = ON")  # lets a file that is cut short show its header
        application, version, page = (
            db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version", "page_size")
        )
    except (sqlite3.Error, UnicodeDecodeError):
        application = version = page = 0
    finally:
        db.close()
    if application != APPLICATION:
        raise CinecoreError(f"{path.name} is not a Cinecore save.")
    if version > FORMAT:
        raise CinecoreError(f"{path.name} comes from a newer Cinecore; upgrade to open it.")
    if size % page and not journal_of(path).exists():
        raise CinecoreError(f"{path.name} is damaged: it has been cut short.")
