"""The saves in the data folder. Each is opened once, and every tab shares its Table."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import RLock

from cinecore import table
from cinecore.content.paths import data_folder, free_path, slug
from cinecore.errors import CinecoreError
from cinecore.storage import trash
from cinecore.table import Table
from cinecore.ui.server import keys

SUFFIX = ".cinecore"
_open: dict[Path, tuple[int, Table]] = {}
_lock = RLock()


def files() -> list[Path]:
    """The one played last comes first."""
    played: dict[Path, int] = {}
    for path in data_folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):
            played[path] = path.stat().st_mtime_ns
    return sorted(played, key=played.__getitem__, reverse=True)


def find(file_name: str) -> Table:
    path = data_folder() / file_name
    with _lock:
        try:
            ours = path.name == file_name and path.suffix == SUFFIX
            inode = path.stat().st_ino if ours else None
        except (OSError, ValueError):
            inode = None
        if inode is None:
            raise CinecoreError("That save is no longer here.")
        if path in _open and _open[path][0] != inode:  # another file has taken its place
            _close(path)
        if path not in _open:
            _open[path] = inode, table.open(path)
        return _open[path][1]


def latest(game: str | None = None) -> Table | None:
    for path in files():
        with suppress(CinecoreError):
            if game in (None, (found := find(path.name)).game):
                return found
    return None


def keep(new: Table) -> Table:
    """Give a table a file in the data folder."""
    with _lock:
        path = free_path(data_folder(), new.name, SUFFIX)
        table.save_as(new, path).close()
        return find(path.name)


def take_in(file_name: str, data: bytes) -> Table:
    """An uploaded save. It is read right through before it is let in."""
    with TemporaryDirectory() as folder:
        path = Path(folder, slug(Path(file_name).stem) + SUFFIX)
        path.write_bytes(data)
        with table.open(path) as uploaded:
            uploaded.script("directors")
            return keep(uploaded)


def delete(path: Path) -> None:
    with _lock:
        _close(path)
        trash.discard(path)
        keys.revoke_all(path.name)


def _close(path: Path) -> None:
    if path in _open:
        _open.pop(path)[1].close()
