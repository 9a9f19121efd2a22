"""The user's own wordings, as they are in the data folder at this moment."""

import logging
from pathlib import Path

from cinecore.basics.errors import BadFile
from cinecore.files.paths import cached_until_changed
from cinecore.files.yaml_file import read_cached
from cinecore.script.narrator.wordings import Wordings
from cinecore.script.own_narration import Narration
from cinecore.storage.folder import data_folder
from cinecore.storage.shelf import own_file


def own_wordings(game: str) -> Wordings:
    """Give those that are fit to use. Every move asks, so nothing is read unless it has changed, and nothing raises."""
    try:
        return _read(game, _find(game, data_folder() / game))
    except OSError:
        return {}


@cached_until_changed(8)
def _find(game: str, folder: Path) -> Path:
    return own_file(game, "narration")


@cached_until_changed(8)
def _read(game: str, path: Path) -> Wordings:
    if not path.exists():
        return {}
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
