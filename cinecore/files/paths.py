"""Where the shipped files are, and how a file is named and written without ever being half there."""

import errno
import os
import re
import secrets
import time
import unicodedata
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import TypeVar, TypeVarTuple

from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import fold

T = TypeVar("T")
Given = TypeVarTuple("Given")

DRAFTS_LAST = 60  # seconds
REPLACE_TRIES = 20

_naming = Lock()  # two threads may have found the same name free
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def app_folder() -> Path:
    """Give the folder with app.py, pages/ and content/. It is inside the package once that is installed."""
    package = Path(__file__).parents[1]
    return package / "_app" if (package / "_app" / "app.py").exists() else package.parent


def shipped(*parts: str) -> Path:
    """Give the path of a content file that comes with Cinecore."""
    return app_folder().joinpath("content", *parts)


def stamp_of(path: Path) -> tuple[int, ...] | None:
    """Give what changes whenever a file or a folder is written or replaced, or None if there is none."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def cached_until_changed(most: int) -> Callable[[Callable[[*Given], T]], Callable[[*Given], T]]:
    """Make a function remember so many answers, each until one of the paths among its arguments changes."""

    def decorate(read: Callable[[*Given], T]) -> Callable[[*Given], T]:
        @lru_cache(most)
        def remembered(given: tuple[*Given], stamps: object) -> T:
            return read(*given)

        def fresh(*given: *Given) -> T:
            return remembered(given, tuple(stamp_of(one) for one in given if isinstance(one, Path)))

        return fresh

    return decorate


def slug(name: str) -> str:
    """Make a file name that is safe on every system, whatever the name holds."""
    letters = unicodedata.normalize("NFC", fold(name))
    # Many alphabets write their vowels as marks, which a pattern does not count among the letters.
    marks = "".join({sign for sign in letters if unicodedata.category(sign) in ("Mn", "Mc")} - {"\ufe0f"})
    stem = "-".join(re.findall(rf"\w[\w{marks}]*", letters))[:40].strip("-") or "untitled"
    return f"{stem}-1" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def stays_inside(name: str) -> bool:
    """Say whether a name is of a file in a folder or below it, on every system. A drive or a web address is not."""
    return not (re.search(r"^(/|~/)|[\\:]", name) or any(step.strip() == ".." for step in name.split("/")))


def journal_of(path: Path) -> Path:
    """Give the file in which SQLite keeps a half-made change. It would put that into any save that took the name."""
    return Path(f"{path}-journal")


def free_path(folder: Path, name: str, suffix: str, besides: Container[str] = ()) -> Path:
    """Find a path for a new file, numbering it if the name is in use or among `besides`."""
    stem, number = slug(name), 1
    path = folder / f"{stem}{suffix}"
    while path.exists() or journal_of(path).exists() or path.name in besides:
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def write_whole(path: Path, data: bytes, *, replace: bool = True, private: bool = False) -> None:
    """Write a file in one step, so that a failure leaves an old one as it was."""
    with drafting(path, replace=replace) as draft:
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())


@contextmanager
def drafting(path: Path, *, replace: bool = True) -> Iterator[Path]:
    """Give a path for the `with` block to write to. That file then takes this one's place, or on any failure goes."""
    draft = draft_in(path.parent)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        with _naming:
            if not replace and os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
            _put_in_place(draft, path)
    except OSError as error:
        raise CinecoreError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def draft_in(folder: Path) -> Path:
    """Give a new name for a file that is not meant to stay. `clear_drafts` knows it."""
    return folder / f".{secrets.token_hex(8)}.tmp"


def clear_drafts(folder: Path, *, deep: bool = True) -> None:
    """Remove what `write_whole` left in a folder when it was killed. A recent file may still be being written."""
    for path in folder.glob("**/.*.tmp" if deep else ".*.tmp"):
        with suppress(OSError):
            if re.fullmatch(r"\.[0-9a-f]{16}\.tmp", path.name) and time.time() - path.stat().st_mtime > DRAFTS_LAST:
                path.unlink()


def _put_in_place(draft: Path, path: Path) -> None:
    # Windows refuses to replace a file while anyone is reading it, which is seldom for long.
    for tries_left in reversed(range(REPLACE_TRIES)):
        try:
            draft.replace(path)
            break
        except PermissionError:
            if not tries_left:
                raise
            time.sleep(0.05)
    with suppress(OSError):  # the new name must outlast a power cut too, though not every system can flush a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
