"""The saves that the server has open. Each is opened once, and every tab shares its Table."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import RLock
from urllib.parse import quote
from weakref import WeakValueDictionary

from cinecore.app.server.rooms import Failure, room_of
from cinecore.basics.errors import CinecoreError, Replaced
from cinecore.core import table
from cinecore.core.table import Table
from cinecore.files.paths import free_path, slug
from cinecore.storage import backups, trash
from cinecore.storage.folder import SAVE_SUFFIX, data_folder, save_files

GONE = "That save is no longer here."
ID_LETTERS = 12
KEPT_OPEN = 24  # besides those in use; each holds a file open, and a Mac allows a program only 256
BETWEEN_TRIES = 60  # seconds, of a backup that has failed
_open: WeakValueDictionary[Path, Table] = WeakValueDictionary()
_recent: dict[Path, Table] = {}  # the one asked for last comes last
_lock = RLock()


def file_name(saved: Table) -> str:
    """Give the name of a table's file."""
    return saved.path.name if saved.path else ""


def reference(saved: Table) -> str:
    """Give the words by which `find` knows a table. Its id rules out a later namesake, and its name a copy of it."""
    return f"{file_name(saved)}-{saved.id[:ID_LETTERS]}"


def big_screen_address(saved: Table) -> str:
    """Give the address of a table's big screen, from any of the Director's pages."""
    return f"big-screen?save={quote(reference(saved))}"


def find(wanted: str) -> Table:
    """Give a Table of the data folder by its `reference`, or by its file's name alone."""
    name, save_id = wanted, ""
    if not wanted.endswith(SAVE_SUFFIX):
        stem, _, save_id = wanted.rpartition(f"{SAVE_SUFFIX}-")  # an id may have a hyphen too
        name = stem + SAVE_SUFFIX
    path = data_folder() / name
    # Path.exists would raise for a name that is too long.
    if path.name != name or path.suffix != SAVE_SUFFIX or not os.path.exists(path):  # noqa: PTH110
        raise CinecoreError(GONE)
    with _lock:
        found = _open.get(path)
        if found is None or _has_been_replaced(found):
            _close(path)
            found = _open[path] = table.open(path)
        _recent.pop(path, None)
        _recent[path] = found
        if len(_recent) > KEPT_OPEN:
            del _recent[next(iter(_recent))]  # its file closes once no page is using it
    if not found.id.startswith(save_id):
        raise CinecoreError(GONE)
    return found


def find_to_play(wanted: str) -> Table:
    """Do as `find` does, and keep a copy of the save if this is the start of a new night for it."""
    found = find(wanted)
    room, path = room_of(found), data_folder() / file_name(found)
    failure = room.failed_backup
    try:
        is_time_to_retry = failure and time.monotonic() - failure.when >= BETWEEN_TRIES
        if is_time_to_retry or (not failure and backups.is_due(path)):
            backups.back_up(path, found.save.copy_to)
            room.failed_backup = None
    except (CinecoreError, OSError) as error:  # the game goes on
        room.failed_backup = Failure(time.monotonic(), str(error))
    return found


def backup_trouble(saved: Table) -> str:
    """Say why tonight's copy of a save has not been made yet, if it has been tried."""
    failure = room_of(saved).failed_backup
    return f"Tonight's backup of {saved.name} has failed, and will be tried again. {failure.cause}" if failure else ""


def rename(wanted: str, name: str) -> None:
    """Rename a save in the lobby."""
    found = find(wanted)
    with not_playing(found):
        found.rename(name)


@contextmanager
def not_playing(saved: Table) -> Iterator[None]:
    """Let a save keep its date, and its place in the lobby, through what the `with` block does to it."""
    assert saved.path
    before = saved.path.stat()
    yield
    with suppress(OSError):
        os.utime(saved.path, ns=(before.st_atime_ns, before.st_mtime_ns))


def restore(backup: Path, played: datetime) -> Table:
    """Put an earlier night's copy in the lobby as a save of its own. Nothing is written over."""
    with _copy_of(backup.name, partial(shutil.copyfile, backup)) as copy:
        copy.rename(f"{copy.name[:90]}, as of {played:%d %b %H:%M}")
        return _keep_as_it_was(copy)


def latest(game: str | None = None) -> Table | None:
    """Give the save that was played last, of any game or of this one."""
    for path in save_files():
        with suppress(CinecoreError):
            found = find(path.name)
            if game in (None, found.game):
                return found
    return None


def keep(new: Table) -> Table:
    """Give a table a file in the data folder."""
    with _lock:
        path = free_path(data_folder(), new.name, SAVE_SUFFIX)
        table.save_as(new, path).close()
        return find(path.name)


def take_in(name: str, data: bytes) -> Table:
    """Keep an uploaded save."""
    with _copy_of(name, lambda path: path.write_bytes(data)) as uploaded:
        return _keep_as_it_was(uploaded)


def _keep_as_it_was(old: Table) -> Table:
    """Being brought in is not being played, so the save gets the date of its last line."""
    played = min(old.save.last_played().timestamp(), time.time())
    kept = keep(old)
    with suppress(OSError):
        os.utime(data_folder() / file_name(kept), (played, played))
    return kept


@contextmanager
def _copy_of(name: str, write: Callable[[Path], object]) -> Iterator[Table]:
    """Open the save that `write` puts in a file, and read it right through before it is let in."""
    with ExitStack() as stack:
        try:
            path = Path(stack.enter_context(TemporaryDirectory()), slug(Path(name).stem) + SAVE_SUFFIX)
            write(path)
        except OSError as error:
            raise CinecoreError(f"Cannot take {name} in: {error.strerror}.") from error
        with table.open(path) as copy:
            copy.script("directors")
            yield copy


def delete(path: Path) -> None:
    """Close a save, and move it to the trash."""
    with _lock:
        _close(path)
        trash.discard(path)


def _has_been_replaced(opened: Table) -> bool:
    try:
        _ = opened.revision  # any reading finds out
    except Replaced:
        return True
    return False


def _close(path: Path) -> None:
    _recent.pop(path, None)
    if opened := _open.pop(path, None):
        opened.close()
