"""An open save: its header, its State, and all-or-nothing changes to both."""

import re
import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from pydantic_core import to_json

from cinecore.basics.errors import CannotWrite, CinecoreError, Replaced, require
from cinecore.files.paths import stamp_of
from cinecore.storage.journal.database import Database
from cinecore.storage.journal.schema import APPLICATION, FIRST_SECRET_ID, FORMAT, SCHEMAS, Header
from cinecore.storage.journal.upgrades import upgrade, upgrade_file

FULL_MEGABYTES = 1_500  # the upload's limit in .streamlit/config.toml leaves room for moves above this
_HEADER_TYPES = list(Header.__annotations__.values())
_SEED = re.compile(r"-?[0-9]{1,4000}")


def now() -> str:
    """Give the time as a save records it."""
    return as_recorded(datetime.now())


def as_recorded(when: datetime) -> str:
    """Give a time as a save records it."""
    return when.isoformat(" ", "milliseconds")


class SaveFile:
    """A save, which is always read in today's format.

    One of an older format is read from an upgraded copy in memory. Its file is upgraded only by the first change, so
    listing or exporting it changes no byte.
    """

    def __init__(self, path: Path | None, stored: Database, current: Database) -> None:
        self.path = path
        self._stored = stored
        self._current = current  # the same, unless that is of an older format
        self._id = _read_header(current).id
        self._seen: tuple[int, ...] | None = None

    @classmethod
    def create(cls, game: str, name: str, seed: int, state: dict[str, Any]) -> Self:
        """Make a new save, in memory."""
        database = Database()
        database.run(f"PRAGMA application_id = {APPLICATION}")
        database.run(f"PRAGMA user_version = {FORMAT}")
        for statement in SCHEMAS[FORMAT]:
            database.run(statement)
        header = Header(game, name, str(seed), now(), 0, 0, secrets.token_hex(16), "", 0, FIRST_SECRET_ID)
        database.run("INSERT INTO header VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *header)
        file = cls(None, database, database)
        file.keep_state(state)
        return file

    @classmethod
    def open(cls, path: Path) -> Self:
        """Open a save on the disk, or say what is wrong with the file."""
        seen = stamp_of(path)
        file = cls(path, *_connect(path))
        file._seen = seen
        return file

    def run(self, sql: str, *values: object) -> list[Any]:
        """Run one statement, and give its rows."""
        self._catch_up()
        return self._current.run(sql, *values)

    def header(self) -> Header:
        """Read the header."""
        self._catch_up()
        return _read_header(self._current)

    def state(self) -> dict[str, Any]:
        """Read the current State, as plain data."""
        return {field: self.parse(data) for field, data in self.run("SELECT field, data FROM state ORDER BY rowid")}

    def keep_state(self, state: dict[str, Any], changed: Collection[str] | None = None) -> None:
        """Write the current State: the fields that have `changed`, or else all of it."""
        if changed is None:
            self.run("DELETE FROM state")
            for field, value in state.items():
                self.run("INSERT INTO state VALUES (?, ?)", field, to_json(value).decode())
            return
        for field in changed:
            self.run("UPDATE state SET data = ? WHERE field = ?", to_json(state[field]).decode(), field)

    def rename(self, name: str) -> None:
        """Write the name that the lobby shows."""
        self.run("UPDATE header SET name = ?", name)

    @contextmanager
    def change(self, *, settles: bool = False, unnoticed: bool = False) -> Iterator[str]:
        """Make one revision, and give its stamp. It is on the disk in full when the block ends, or not at all.

        An `unnoticed` change keeps the revision and the stamp, which every screen is sent. It adds only secret lines.
        """
        self._upgrade()
        with self._current.transaction():
            stamp = self.header().stamp if unnoticed else secrets.token_hex(8)
            yield stamp
            if not unnoticed:
                sql = "UPDATE header SET revision = revision + 1, settled = iif(?, revision + 1, settled), stamp = ?"
                self.run(sql, settles, stamp)
        self._note_the_file()

    @contextmanager
    def erasing(self) -> Iterator[None]:
        """Leave no trace in the file of what the block deletes, even if the program is killed straight after it."""
        self._upgrade()
        if self.run("PRAGMA freelist_count")[0][0]:  # in a save of format 2, unused pages may hold what was deleted
            self._compact()
        yield
        with suppress(CannotWrite):  # it has been overwritten, so this only gives the room back
            self._compact()

    def require_room(self) -> None:
        """Refuse another picture or recording if the save would soon be too large to upload."""
        [(size,)] = self.run("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        require(size < FULL_MEGABYTES * 10**6, f"This save holds {FULL_MEGABYTES:,} MB. Delete some recordings first.")

    def copy_into(self, copy: Database, between_steps: Callable[[], None]) -> None:
        """Copy the save as it is stored. Moves may be made between the steps."""
        self._catch_up()
        self._stored.copy_into(copy, between_steps)

    def close(self) -> None:
        """Let go of the file."""
        self._stored.close()
        self._current.close()

    def parse(self, text: str) -> Any:
        """Read JSON that was stored in the save."""
        return self._current.parse(text)

    def damaged(self) -> CinecoreError:
        """Make the error for a save that holds what we never wrote."""
        return self._current.damaged()

    def _note_the_file(self) -> None:
        self._seen = stamp_of(self.path) if self.path else None

    def _compact(self) -> None:
        self.run("VACUUM")
        self._note_the_file()

    def _upgrade(self) -> None:
        self._catch_up()
        if self.path and self._current is not self._stored:
            upgrade_file(self._stored, self.path)
            self._current.close()
            self._current = self._stored
            self._note_the_file()

    def _catch_up(self) -> None:
        """Open the file again if something else has written it.

        SQLite notices another program's moves by itself, but not a copy that was put in the file's place.
        """
        if self.path is None or self._current.in_transaction:
            return
        found = stamp_of(self.path)
        if found is None or found == self._seen:
            return
        stored, current = _connect(self.path)
        if _read_header(current).id != self._id:
            stored.close()
            current.close()
            raise Replaced(f"Another save has taken the place of {self.path.name}.")
        self.close()
        self._stored, self._current, self._seen = stored, current, found


def _connect(path: Path) -> tuple[Database, Database]:
    """Open a file, and give it both as it is stored and in today's format."""
    with ExitStack() as unless_it_fails:
        stored = current = unless_it_fails.enter_context(closing(Database.at(path)))
        if stored.format < FORMAT:
            current = unless_it_fails.enter_context(closing(Database(name=path.name)))
            stored.copy_into(current)
            upgrade(current)
        _read_header(current)
        unless_it_fails.pop_all()
    return stored, current


def _read_header(database: Database) -> Header:
    rows = database.run("SELECT * FROM header")
    if not rows or [type(value) for value in rows[0]] != _HEADER_TYPES:
        raise database.damaged()
    header = Header(*rows[0])
    if not _SEED.fullmatch(header.seed):
        raise database.damaged()
    return header
