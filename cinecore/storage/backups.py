"""Copies of each save from before its last few nights."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from cinecore.storage.folder import SAVE_SUFFIX, backups_folder

NIGHTS_KEPT = 3
BETWEEN_NIGHTS = 6 * 60 * 60  # seconds without a move
_NAMED = "%Y-%m-%d-%H%M%S"  # after the last move in it


def backups_of(save: Path) -> dict[Path, datetime]:
    """Give a save's copies, the latest first, with when each was last played."""
    found = {}
    for path in sorted(backups_folder(save).glob(f"*{SAVE_SUFFIX}"), reverse=True):
        with suppress(ValueError):
            found[path] = datetime.strptime(path.stem, _NAMED)
    return found


def is_due(save: Path) -> bool:
    """Say whether a new night is beginning for a save that has no copy as it stands."""
    return time.time() - save.stat().st_mtime >= BETWEEN_NIGHTS and not _next_copy(save).exists()


def back_up(save: Path, copy_to: Callable[[Path], None]) -> None:
    """Keep a copy of a save, and drop the oldest copies."""
    copy = _next_copy(save)
    copy_to(copy)
    others = [path for path in backups_of(save) if path != copy]
    for old in others[NIGHTS_KEPT - 1 :]:
        old.unlink()


def _next_copy(save: Path) -> Path:
    return backups_folder(save) / f"{datetime.fromtimestamp(save.stat().st_mtime):{_NAMED}}{SAVE_SUFFIX}"
