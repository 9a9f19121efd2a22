"""The pictures in a save. Each is stored once, by the hash of its content, and outside the State."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from cinecore.basics.errors import require
from cinecore.basics.words import listed
from cinecore.files.music import MUSIC_TYPES
from cinecore.storage.journal.file import SaveFile

MAX_MEGABYTES = 20
# Only kinds that a browser shows and never runs, which rules SVG out.
PICTURE_TYPES = ("image/png", "image/jpeg", "image/webp")
MEDIA_TYPES = (*PICTURE_TYPES, *MUSIC_TYPES)


class Media(NamedTuple):
    """A picture, or a Scene's music."""

    media_type: str
    data: bytes

    @property
    def hash(self) -> str:
        """The name that it is kept under."""
        return sha256(self.data).hexdigest()


class MediaStore:
    """Keeps media, and the faces and backdrops that a table has chosen.

    Whoever may read a line may have what is attached to it. The picture of a face or a backdrop is for the whole
    table. A handout is kept beside those, but only the Director has it until a line shows it.
    """

    def __init__(self, file: SaveFile) -> None:
        self._file = file

    def looks(self) -> dict[str, str]:
        """Give each face and backdrop that has been chosen, by its key."""
        return {str(key): str(data) for key, data in self._file.run("SELECT key, data FROM looks")}

    def choose_look(self, key: str, data: str, photo: Media | None) -> list[str]:
        """Keep a face or a backdrop. Erase each photo that nothing uses any more, and give their hashes."""
        if photo:
            self._keep(photo)
        self._file.run("INSERT OR REPLACE INTO looks VALUES (?, ?, ?)", key, data, photo and photo.hash)
        return self._erase_unused()

    def erase(self, hashes: Sequence[str]) -> None:
        """Erase some photos. Whatever wore one goes back to the app's own drawing."""
        for content_hash in hashes:
            self._file.run("DELETE FROM looks WHERE hash = ?", content_hash)
        self._erase_unused()

    def holds_any(self, hashes: Sequence[str]) -> bool:
        """Say whether one of these photos is here."""
        return any(self._file.run("SELECT 1 FROM media WHERE hash = ?", content_hash) for content_hash in hashes)

    def _erase_unused(self) -> list[str]:
        sql = """DELETE FROM media WHERE hash NOT IN (
            SELECT hash FROM attachments UNION SELECT hash FROM looks WHERE hash IS NOT NULL) RETURNING hash"""
        return [str(content_hash) for (content_hash,) in self._file.run(sql)]

    def _keep(self, media: Media) -> None:
        kinds = listed([*PICTURE_TYPES, "music"], "or")
        require(media.media_type in MEDIA_TYPES, f'A save can hold {kinds}, but not "{media.media_type}".')
        require(media.data, "That file is empty.")
        require(len(media.data) <= MAX_MEGABYTES * 1_000_000, f"That file is larger than {MAX_MEGABYTES} MB.")
        self._file.require_room()
        self._file.run("INSERT OR IGNORE INTO media VALUES (?, ?, ?)", media.hash, *media)

    def fetch(self, content_hash: str, seat: str | None, *, secrets: bool) -> Media | None:
        """Give what has this hash. It is None both if there is no such thing and if this viewer may not have it."""
        sql = """SELECT media_type, data FROM media WHERE hash = ? AND (?
            OR hash IN (SELECT hash FROM looks WHERE key NOT LIKE 'handout %')
            OR EXISTS (SELECT 1 FROM attachments JOIN lines ON lines.id = line
                WHERE hash = media.hash AND NOT undone AND (audience = ? OR (shown AND audience IS NULL))))"""
        for media_type, data in self._file.run(sql, content_hash, secrets, seat):
            # A save can come from anywhere, so what it says of itself is checked again.
            if media_type in MEDIA_TYPES and isinstance(data, bytes):
                return Media(media_type, data)
        return None
