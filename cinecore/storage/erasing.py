"""Erasing sound and photos from the copies that the app has made of a save.

The copies come first, before the save's own change is committed. So an erasure that fails or is killed half way leaves
the save as it was, with its button, and one that is gone from the save is gone from every copy.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial

from cinecore.basics.errors import CannotWrite, CinecoreError, Refused
from cinecore.media.sound.recordings import Recording
from cinecore.storage.backups import backups_of
from cinecore.storage.folder import put_aside_from
from cinecore.storage.journal.database import Database
from cinecore.storage.journal.file import SaveFile
from cinecore.storage.journal.media import MediaStore
from cinecore.storage.journal.recordings import RecordingStore

FIRST_WITH_MEDIA = 2  # format


def erase_sound_from_copies(save: SaveFile, now: Mapping[str, Recording | None] | None) -> None:
    """Repeat an erasure of sound.

    `now` has what is left of each recording that was touched, or None for one that is gone. Without it, all are gone.
    """
    _in_each_copy(save, partial(_erase_sound, now))


def erase_photos_from_copies(save: SaveFile, hashes: Sequence[str]) -> None:
    """Repeat an erasure of photos."""
    if hashes:
        _in_each_copy(save, partial(_erase_photos, hashes))


def _in_each_copy(save: SaveFile, erase: Callable[[SaveFile], None]) -> None:
    if save.path is None:
        return
    for path in (*backups_of(save.path), *put_aside_from(save.path)):
        try:
            with closing(Database.at(path)) as stored:
                if stored.format < FIRST_WITH_MEDIA:
                    continue
                copy = SaveFile(None, stored, stored)  # in its own format, since upgrading would make another copy
                if copy.header().id == save.header().id:
                    erase(copy)
        except CannotWrite:
            raise
        except CinecoreError as error:
            raise Refused(f"It is still there, because a copy may hold it. {error} Delete {path} first.") from error


def _erase_sound(now: Mapping[str, Recording | None] | None, copy: SaveFile) -> None:
    recordings = RecordingStore(copy)
    touched = {name: now[name] if now else None for name in recordings.ids() if now is None or name in now}
    if touched:
        with copy.erasing(), copy.change():
            recordings.delete([name for name, recording in touched.items() if recording is None])
            for recording in filter(None, touched.values()):
                recordings.put(recording)


def _erase_photos(hashes: Sequence[str], copy: SaveFile) -> None:
    media = MediaStore(copy)
    if media.holds_any(hashes):
        with copy.change():
            media.erase(hashes)
