"""Copies of each save from before its last few nights."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from cinecore.content.paths import write_whole
from cinecore.storage.folder import SAVE_SUFFIX, data_folder

NIGHTS_KEPT = 3
BETWEEN_NIGHTS = 6 * 60 * 60  # seconds without a move
_NAMED = "%Y-%m-%d-%H%M%S"  # after the last move in it


def backups_of(save: Path) -> dict[Path, datetime]:
    """Give a save's copies, the latest first, with when each was last played."""
    found = {}
    for path in sorted(_folder(save).glob(f"*{SAVE_SUFFIX}"), reverse=True):
        with suppress(ValueError):
            found[path] = datetime.strptime(path.stem, _NAMED)
    return found


def back_up(save: Path, contents: Callable[[], bytes]) -> None:
    """Keep a copy of a save if a new night is beginning for it, and drop the oldest copies."""
    played = save.stat().st_mtime
    copy = _folder(save) / f"{datetime.fromtimestamp(played):{_NAMED}}{SAVE_SUFFIX}"
    if time.time() - played < BETWEEN_NIGHTS or copy.exists():
        return
    write_whole(copy, contents())
    others = [path for path in backups_of(save) if path != copy]
    for old in others[NIGHTS_KEPT - 1 :]:
        old.unlink()


def _folder(save: Path) -> Path:
    return data_folder() / "backups" / save.name
