"""Where files live, and how they are written without ever being half there."""

import os
import re
import secrets
from collections.abc import Container
from contextlib import suppress
from itertools import count
from pathlib import Path

from cinecore.errors import CinecoreError
from cinecore.words import fold

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def app_folder() -> Path:
    """The folder with app.py, pages/ and content/: inside the package once it is installed."""
    package = Path(__file__).parents[1]
    return package / "_app" if (package / "_app" / "app.py").exists() else package.parent


def shipped(*parts: str) -> Path:
    return app_folder().joinpath("content", *parts)


def data_folder() -> Path:
    """Where saves and the user's own YAML live."""
    from platformdirs import user_data_path

    chosen = os.environ.get("CINECORE_DATA")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("cinecore", appauthor=False)


def slug(name: str) -> str:
    """A file name that is safe on every system, whatever the name holds."""
    stem = re.sub(r"\W+", "-", fold(name))[:40].strip("-") or "untitled"
    return f"{stem}-1" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def free_path(folder: Path, name: str, suffix: str, besides: Container[str] = ()) -> Path:
    stem = slug(name)
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists() and path.name not in besides)


def write_whole(path: Path, data: bytes, *, replace: bool = True, private: bool = False) -> None:
    """Write a file in one step, so that a failure leaves an old one as it was."""
    draft = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if not replace:
            path.touch(exist_ok=False)  # claims the name, or fails if it is taken
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise CinecoreError(f"Cannot write {path}: {error.strerror}.") from error
