"""The user's own wordings, as they are in the data folder at this moment."""

import logging
from functools import lru_cache
from pathlib import Path

from cinecore.basics.errors import BadFile
from cinecore.files.yaml_file import read_cached
from cinecore.script.narrator.wordings import Wordings
from cinecore.script.own_narration import Narration
from cinecore.storage.folder import data_folder
from cinecore.storage.shelf import own_file

Stamp = tuple[str, int, int, int]


def own_wordings(game: str) -> Wordings:
    """Give those that are fit to use. Every move asks, so nothing is read unless it has changed, and nothing raises."""
    try:
        path = _find(game, _stamp(data_folder() / game))
        return _read(game, path, _stamp(path))
    except OSError:
        return {}


def _stamp(path: Path) -> Stamp:
    status = path.stat()
    return str(path), status.st_ino, status.st_size, status.st_mtime_ns


@lru_cache(maxsize=8)
def _find(game: str, folder: Stamp) -> Path:
    return own_file(game, "narration")


@lru_cache(maxsize=8)
def _read(game: str, path: Path, file: Stamp) -> Wordings:
    # Logged, since a Python warning can be set to raise, and that would lose the move.
    log = logging.getLogger(__name__)
    try:
        reading = read_cached(Narration, path)
    except BadFile as error:
        log.warning("%s\nOur own wordings are used until that is mended.", error)
        return {}
    for doubt in reading.doubts:
        log.warning("%s", doubt)
    return reading.content.fit_for(game)
