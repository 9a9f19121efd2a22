"""The script's lines in a save, and the edits made to them."""

from typing import NamedTuple

from pydantic import ValidationError

from cinecore.errors import Refused
from cinecore.script.lines import PRINTED, Line
from cinecore.storage.journal.file import SaveFile, now


class Entry(NamedTuple):
    id: int
    at: str
    undone: bool
    line: Line


class Pages:
    def __init__(self, file: SaveFile) -> None:
        self._file = file

    def add(self, line: Line, move: int | None = None) -> int:
        sql = """INSERT INTO lines VALUES
            (NULL, (SELECT coalesce(max(position), 0) + 1 FROM lines), ?, ?, 0, ?, ?, ?) RETURNING id"""
        if line.speaker:
            self._file.run("INSERT OR IGNORE INTO speakers VALUES (?)", line.speaker)
        number = int(self._file.run(sql, now(), None if line.typed else move, *_columns(line))[0][0])
        if line.behind:
            sql = "SELECT max(id) FROM lines WHERE NOT undone AND json_extract(data, '$.anchor') = ?"
            self._put(number, line, self._file.run(sql, line.behind)[0][0])
        return number

    def all(self) -> list[Entry]:
        rows = self._file.run("SELECT id, datetime(at), undone, data FROM lines ORDER BY position")
        if not all(row[1] for row in rows):
            raise self._file.damaged()
        return [Entry(number, at, bool(undone), self._line(data)) for number, at, undone, data in rows]

    def latest(self, count: int, player: str | None, *, secrets: bool) -> list[Line]:
        sql = """SELECT data FROM lines WHERE shown AND NOT undone AND (? OR audience IS NULL OR audience = ?)
            ORDER BY position DESC LIMIT ?"""
        return [self._line(data) for (data,) in reversed(self._file.run(sql, secrets, player, count))]

    def speakers(self) -> list[str]:
        return [name for (name,) in self._file.run("SELECT name FROM speakers")]

    def get(self, number: int) -> Line:
        for (data,) in self._file.run("SELECT data FROM lines WHERE id = ?", number):
            return self._line(data)
        raise Refused("That line is no longer in the script.")

    def edit(self, label: str, number: int | None, line: Line, after: int | None = None) -> int:
        """Rewrite a line, or add one. With `after` it goes behind that line; 0 is the very top."""
        was = self.get(number).model_dump_json() if number else None
        number = number or self.add(line)
        before = "SELECT id FROM lines WHERE position < (SELECT position FROM lines WHERE id = ?)"
        sql = f"INSERT INTO edits VALUES (NULL, ?, ?, ?, coalesce(({before} ORDER BY position DESC), 0))"
        self._file.run(sql, label, number, was, number)
        self._put(number, line, after)
        return number

    def last_edit(self) -> str | None:
        return next((label for (label,) in self._file.run("SELECT label FROM edits ORDER BY id DESC LIMIT 1")), None)

    def undo_edit(self) -> str:
        sql = "DELETE FROM edits WHERE id = (SELECT max(id) FROM edits) RETURNING label, line, data, after"
        for label, number, data, after in self._file.run(sql):
            if data is None:
                self._file.run("DELETE FROM lines WHERE id = ?", number)
            else:
                self._put(number, self._line(data), after)
            return str(label)
        raise Refused("There is no edit to undo.")

    def _put(self, number: int, line: Line, after: int | None) -> None:
        self._file.run("UPDATE lines SET shown = ?, audience = ?, data = ? WHERE id = ?", *_columns(line), number)
        if after is not None:
            [(position,)] = self._file.run("SELECT position FROM lines WHERE id = ?", after) or [(0,)]
            self._file.run("UPDATE lines SET position = position + 1 WHERE position > ?", position)
            self._file.run("UPDATE lines SET position = ? WHERE id = ?", position + 1, number)

    def _line(self, data: str) -> Line:
        try:
            return Line.model_validate_json(data)
        except ValidationError as error:
            raise self._file.damaged() from error


def _columns(line: Line) -> tuple[bool, str | None, str]:
    shown = line.kind in (*PRINTED, "mark") and not line.struck
    return shown, line.to if line.secret else None, line.model_dump_json(exclude_defaults=True)
