"""The recordings in a save. Unlike a picture, one can change: a part of it may be erased."""

from collections.abc import Sequence
from typing import Literal

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from cinecore.media.sound.recordings import Recording
from cinecore.media.sound.sentences import Sentence
from cinecore.media.sound.sounds import Sound
from cinecore.storage.journal.file import SaveFile
from cinecore.storage.journal.schema import HAS_A_CLIP

_Row = tuple[Literal["opus", "wav"], bytes, float, float | None, bool]
_ROW: TypeAdapter[_Row] = TypeAdapter(_Row)
_SENTENCES = TypeAdapter(list[Sentence])


class RecordingStore:
    """Reads and writes the recordings of a save."""

    def __init__(self, file: SaveFile) -> None:
        self._file = file

    def add(self, recording: Recording) -> None:
        """Keep a new recording, or refuse if the save is full."""
        self._file.require_room()
        self.put(recording)

    def put(self, recording: Recording) -> None:
        """Keep a recording, in the place of any with its id."""
        name, sound, seconds, began, sentences, heard = recording
        sql = "INSERT OR REPLACE INTO recordings VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._file.run(sql, name, seconds, began, heard, to_json(sentences).decode(), *sound)

    def get(self, name: str) -> Recording | None:
        """Give a recording, unless it has been deleted."""
        for row in self._file.run("SELECT kind, sound, seconds, began, heard FROM recordings WHERE id = ?", name):
            try:
                kind, sound, seconds, began, heard = _ROW.validate_python(row)
            except ValidationError as error:
                raise self._file.damaged() from error
            return Recording(name, Sound(kind, sound), seconds, began, self.sentences(name), heard)
        return None

    def sentences(self, name: str) -> list[Sentence]:
        """Give a recording's sentences, without reading its sound."""
        rows = self._file.run("SELECT sentences FROM recordings WHERE id = ?", name)
        try:
            return _SENTENCES.validate_json(rows[0][0]) if rows else []
        except ValidationError as error:
            raise self._file.damaged() from error

    def ids(self) -> list[str]:
        """Give the id of every recording."""
        return [str(name) for (name,) in self._file.run("SELECT id FROM recordings")]

    def ids_during(self, start: float, end: float) -> list[str]:
        """Give the id of each recording that was being made at some time between these, by the clock."""
        rows = self._file.run("SELECT id FROM recordings WHERE began < ? AND began + seconds > ?", end, start)
        return [str(name) for (name,) in rows]

    def latest_before(self, when: float, count: int) -> dict[str, float]:
        """Give the last recordings that ended before a time by the clock, with when each began."""
        sql = "SELECT id, began FROM recordings WHERE began + seconds < ? ORDER BY began + seconds DESC LIMIT ?"
        return {str(name): float(began) for name, began in self._file.run(sql, when, count)}

    def delete(self, names: Sequence[str]) -> None:
        """Delete recordings, and take them off their lines and out of the edits that could put them back."""
        chosen = "(SELECT value FROM json_each(?))"
        self._file.run(f"DELETE FROM recordings WHERE id IN {chosen}", to_json(names).decode())
        for table in ("lines", "edits"):
            sql = f"""UPDATE {table} SET data = json_remove(data, '$.clip')
                WHERE {HAS_A_CLIP} AND json_extract(data, '$.clip.recording') IN {chosen}"""
            self._file.run(sql, to_json(names).decode())
