"""The saves that the server has open. Each is opened once, and every tab shares its Table."""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import RLock

from cinecore import table
from cinecore.content.paths import free_path, slug
from cinecore.errors import CinecoreError, Replaced
from cinecore.storage import trash
from cinecore.storage.folder import SAVE_SUFFIX, data_folder, save_files
from cinecore.table import Table

GONE = "That save is no longer here."
_open: dict[Path, Table] = {}
_lock = RLock()


def file_name(saved: Table) -> str:
    """Give the name by which `find` knows a table."""
    return saved.path.name if saved.path else ""


def find(name: str, save_id: str | None = None) -> Table:
    """Give the Table of a file in the data folder. With `save_id`, no other save of that name will do."""
    path = data_folder() / name
    if path.name != name or path.suffix != SAVE_SUFFIX or not os.path.exists(path):  # noqa: PTH110 it never raises
        raise CinecoreError(GONE)
    with _lock:
        if path in _open and _has_been_replaced(_open[path]):
            _close(path)
        if path not in _open:
            _open[path] = table.open(path)
        if save_id not in (None, _open[path].id):
            raise CinecoreError(GONE)
        return _open[path]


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
    """Keep an uploaded save, once it has been read right through."""
    with TemporaryDirectory() as folder:
        path = Path(folder, slug(Path(name).stem) + SAVE_SUFFIX)
        path.write_bytes(data)
        with table.open(path) as uploaded:
            uploaded.script("directors")
            return keep(uploaded)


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
    if path in _open:
        _open.pop(path).close()
