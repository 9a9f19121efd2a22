"""The script's lines in a save, and the edits made to them."""

from datetime import datetime
from typing import Any

from cinecore.basics.errors import Refused
from cinecore.script.events import Event, Kinds
from cinecore.script.lines import LAST_WORD, PRINTED, Attachment, Entry, Line
from cinecore.storage.journal.file import SaveFile, as_recorded, now
from cinecore.storage.journal.schema import DIRECTOR_ALONE, HAS_A_CLIP

# The lines that a viewer's screen may show. It takes two values: whether they see every secret, and their seat.
READABLE = "(shown AND NOT undone AND (? OR audience IS NULL OR audience = ?))"
LINES_LOOKED_BACK = 200  # so that no click reads back through the night
LAST_WORD_WITHIN = 60  # lines
_LINE = "json_set(data, '$.id', id)"
_REEL = "coalesce(json_extract(data, '$.reel'), 1)"
_PRINTED_FOR_ALL = "shown AND NOT undone AND audience IS NULL"
_IS_A_NOTE = f"audience = '{DIRECTOR_ALONE}'"  # written out, or SQLite would not use the index of notes


class LineStore:
    """Reads and writes the lines of a save."""

    def __init__(self, file: SaveFile, events: Kinds) -> None:
        self._file, self._events = file, events

    def add(self, line: Line, move: int | None = None) -> int:
        """Write a new line and give its id. Unless it was typed, it goes and comes back with its move."""
        last = "last_secret_line" if line.secret else "last_public_line"
        [(number,)] = self._file.run(f"UPDATE header SET {last} = {last} + 1 RETURNING {last}")
        sql = "INSERT INTO lines VALUES (?, (SELECT coalesce(max(position), 0) + 1 FROM lines), ?, ?, 0, ?, ?, ?)"
        self._file.run(sql, number, now(), None if line.typed else move, *_columns(line))
        if line.speaker:
            self._file.run("INSERT OR IGNORE INTO speakers VALUES (?)", line.speaker)
        for attachment in line.attachments:
            self._file.run("INSERT OR IGNORE INTO attachments VALUES (?, ?)", number, attachment.hash)
        if line.behind:
            sql = "SELECT max(id) FROM lines WHERE NOT undone AND json_extract(data, '$.anchor') = ? AND id != ?"
            self._put(number, line, self._file.run(sql, line.behind, number)[0][0])
        return int(number)

    def all(self, reel: int | None = None, first: int | None = None) -> list[Entry]:
        """Give every line in the script's order, or those of one reel, or the `first` so many of either.

        Whatever makes the title page is always among them. Notes never are, so that no cut or log can have one.
        """
        wanted = f"(?1 IS NULL OR {_REEL} = ?1)"
        if first:
            wanted += f""" AND (id IN (SELECT id FROM lines WHERE {wanted} ORDER BY position LIMIT {first})
                OR id IN (SELECT min(id) FROM lines WHERE {_PRINTED_FOR_ALL} GROUP BY {_REEL}))"""
        sql = f"""SELECT {_LINE}, datetime(at), undone FROM lines WHERE audience IS NOT ?2
            AND ({wanted} OR json_extract(data, '$.kind') IN ('title', 'byline', 'logline')) ORDER BY position"""
        rows = self._file.run(sql, reel, DIRECTOR_ALONE)
        lines = self._with_attachments(rows)
        if len(lines) != len(rows) or not all(at for _, at, _ in rows):
            raise self._file.damaged()
        return [Entry(line.id, at, bool(undone), line) for line, (_, at, undone) in zip(lines, rows, strict=True)]

    def count(self, reel: int | None) -> int:
        """Count the lines of a reel, or of the whole save."""
        return int(self._file.run(f"SELECT count(*) FROM lines WHERE ?1 IS NULL OR {_REEL} = ?1", reel)[0][0])

    def notes(self) -> list[Line]:
        """Give the Director's notes, oldest first."""
        rows = self._file.run(f"SELECT {_LINE} FROM lines WHERE {_IS_A_NOTE} AND NOT undone ORDER BY position")
        return [note for note in self._with_attachments(rows) if not note.struck]

    def typed_notes(self) -> int:
        """Count the notes that were typed, and have not been struck."""
        sql = f"SELECT count(*) FROM lines WHERE {_IS_A_NOTE} AND move IS NULL AND data NOT LIKE '%\"struck\":true%'"
        return int(self._file.run(sql)[0][0])

    def recorded(self, *, recording: str | None = None, awaited: bool = False) -> list[Line]:
        """Give the lines that have a sound: all, or those of one recording, or those whose words are awaited."""
        sql = f"""SELECT {_LINE} FROM lines WHERE {HAS_A_CLIP}
            AND coalesce(json_extract(data, '$.clip.recording') = ?, TRUE)
            AND (NOT ? OR json_extract(data, '$.clip.awaited') IS NULL) ORDER BY position"""
        return [self._parse(data) for (data,) in self._file.run(sql, recording, awaited)]

    def landmarks(self) -> list[Line]:
        """Give the public titles, and the first public line of each night of each reel."""
        sql = f"""SELECT {_LINE} FROM lines WHERE NOT undone AND audience IS NULL AND (
                json_extract(data, '$.kind') = 'title' OR id IN (
                    SELECT min(id) FROM lines WHERE NOT undone AND audience IS NULL
                    GROUP BY json_extract(data, '$.reel'), json_extract(data, '$.night')))
            ORDER BY position"""
        return [self._parse(data) for (data,) in self._file.run(sql)]

    def find(self, number: int, seat: str | None, *, directs: bool) -> Line | None:
        """Give a line if a viewer may read it."""
        sql = f"SELECT {_LINE} FROM lines WHERE id = ? AND (? OR {READABLE})"
        return next((self._parse(data) for (data,) in self._file.run(sql, number, directs, False, seat)), None)

    def written_before(self, when: datetime, besides: int = 0) -> Line | None:
        """Give the last of the latest lines that was there at a time."""
        sql = f"""SELECT {_LINE} FROM (SELECT * FROM lines ORDER BY position DESC LIMIT ?)
            WHERE at <= ? AND id != ? AND json_extract(data, '$.reel') IS NOT 0 ORDER BY position DESC LIMIT 1"""
        rows = self._file.run(sql, LINES_LOOKED_BACK, as_recorded(when), besides)
        return self._parse(rows[0][0]) if rows else None

    def place_at(self, number: int, when: datetime) -> None:
        """Put a line where it would be if it had been written at this time, if that is not long ago."""
        line, beside = self.get(number), self.written_before(when, besides=number)
        if beside and (beside.reel, beside.night) == (line.reel, line.night):
            self._file.run("UPDATE lines SET at = ? WHERE id = ?", as_recorded(when), number)
            self._put(number, line, beside.id)

    def insert(self, line: Line, after: int) -> None:
        """Write a new line behind another, in a way that is no edit."""
        self._put(self.add(line), line, after)

    def remove(self, number: int) -> None:
        """Delete a line with its edits, so that not even the log has it."""
        self._file.run("UPDATE edits SET after = ? WHERE after = ?", self.before(number), number)
        self._file.run("DELETE FROM edits WHERE line = ?", number)
        self._file.run("DELETE FROM attachments WHERE line = ?", number)
        self._file.run("DELETE FROM lines WHERE id = ?", number)

    def rewrite(self, line: Line) -> None:
        """Change a line in a way that is no edit, and so cannot be undone."""
        self._put(line.id, line, None)

    def forget_sound(self, number: int) -> None:
        """Take its sound off a line for good. If it has no words, nothing is left of it to show."""
        line = self.get(number)
        self.rewrite(line.model_copy(update={"clip": None, "struck": line.struck or not line.text}))
        self._file.run("UPDATE edits SET data = json_remove(data, '$.clip') WHERE line = ?", number)

    def latest(self, count: int, seat: str | None, *, secrets: bool) -> list[Line]:
        """Give the last lines that a viewer may read, without going through the rest."""
        sql = f"SELECT {_LINE} FROM lines WHERE {READABLE} ORDER BY position DESC LIMIT ?"
        return self._with_attachments(self._file.run(sql, secrets, seat, count)[::-1])

    def latest_public(self, count: int) -> list[Line]:
        """Give the last lines that the whole table may know of, those of the log too."""
        sql = f"SELECT {_LINE} FROM lines WHERE NOT undone AND audience IS NULL ORDER BY position DESC LIMIT ?"
        return self._with_attachments(self._file.run(sql, count)[::-1])

    def latest_heading(self) -> str:
        """Give the heading of the scene that is being played, if it is among the last lines."""
        sql = f"""SELECT json_extract(data, '$.text') FROM (
                SELECT data, position FROM lines WHERE {_PRINTED_FOR_ALL}
                ORDER BY position DESC LIMIT ?)
            WHERE json_extract(data, '$.kind') = 'heading' ORDER BY position DESC LIMIT 1"""
        return next((str(text) for (text,) in self._file.run(sql, LINES_LOOKED_BACK)), "")

    def awaiting_a_last_word(self) -> Line | None:
        """Give the line that asks for a last word, if none has followed it and no later move has told any story."""
        sql = f"""WITH latest AS (
                SELECT * FROM lines WHERE NOT undone AND audience IS NULL ORDER BY position DESC LIMIT ?1)
            SELECT {_LINE} FROM latest AS asking WHERE instr(data, ?3) AND json_extract(data, '$.anchor') = ?2
            AND NOT EXISTS (SELECT 1 FROM latest WHERE position > asking.position AND shown AND (
                json_extract(data, '$.behind') = ?2
                OR move > asking.move AND json_extract(data, '$.kind') IN ('heading', 'action')))
            ORDER BY position DESC LIMIT 1"""
        rows = self._file.run(sql, LAST_WORD_WITHIN, LAST_WORD, f'"{LAST_WORD}"')
        return self._parse(rows[0][0]) if rows else None

    def has_secrets(self, reel: int | None) -> bool:
        """Say whether a secret line is printed in a reel, or with None in any."""
        sql = f"""SELECT 1 FROM lines WHERE shown AND NOT undone AND audience IS NOT NULL
            AND (?1 IS NULL OR {_REEL} = ?1) LIMIT 1"""
        return bool(self._file.run(sql, reel))

    def ends_in_talk(self) -> bool:
        """Say whether the last line that the whole table can read is one that somebody typed."""
        return any(line.typed and line.kind != "mark" for line in self.latest(1, None, secrets=False))

    def speakers(self) -> list[str]:
        """Give the cue of everyone who has spoken."""
        return [str(name) for (name,) in self._file.run("SELECT name FROM speakers")]

    def time_of(self, kind: type[Event]) -> datetime | None:
        """Give when the latest event of a kind was written, if one is among the last lines."""
        sql = """SELECT at FROM (SELECT * FROM lines ORDER BY position DESC LIMIT ?)
            WHERE NOT undone AND json_extract(data, '$.event.what') = ? ORDER BY position DESC LIMIT 1"""
        for (at,) in self._file.run(sql, LINES_LOOKED_BACK, kind.kind()):
            return self._time(at)
        return None

    def last_written(self) -> datetime:
        """Give when the latest line was written, or else when the save was made."""
        [(at,)] = self._file.run("SELECT coalesce(max(at), ?) FROM lines", self._file.header().made)
        return self._time(at)

    def before(self, number: int) -> int:
        """Give the id of the line that stands just before this one, or 0 at the top."""
        sql = "SELECT id FROM lines WHERE position < (SELECT position FROM lines WHERE id = ?) ORDER BY position DESC"
        rows = self._file.run(f"{sql} LIMIT 1", number)
        return int(rows[0][0]) if rows else 0

    def ends_at(self, number: int) -> bool:
        """Say whether no printed public line follows this one, or with 0 whether there is none at all."""
        sql = f"""SELECT 1 FROM lines WHERE {_PRINTED_FOR_ALL}
            AND position > coalesce((SELECT position FROM lines WHERE id = ?), 0)
            AND json_extract(data, '$.kind') != 'mark' AND json_extract(data, '$.closing') IS NULL LIMIT 1"""
        return not self._file.run(sql, number)

    def get(self, number: int) -> Line:
        """Give one line, or refuse."""
        rows = self._file.run(f"SELECT {_LINE} FROM lines WHERE id = ?", number)
        if not rows:
            raise Refused("That line is no longer in the script.")
        return self._with_attachments(rows)[0]

    def edit(self, label: str, number: int | None, line: Line, after: int | None = None) -> int:
        """Rewrite a line, or add one, and give its id. With `after` it goes behind that line; 0 is the very top.

        An edit with no label is part of the one before it.
        """
        was = _stored(self.get(number)) if number else None
        number = number or self.add(line)
        self._file.run("INSERT INTO edits VALUES (NULL, ?, ?, ?, ?)", label, number, was, self.before(number))
        self._put(number, line, after)
        return number

    def last_edit(self) -> str | None:
        """Name the latest edit, if there is one."""
        rows = self._file.run("SELECT label FROM edits WHERE label != '' ORDER BY id DESC LIMIT 1")
        return str(rows[0][0]) if rows else None

    def undo_edit(self) -> str:
        """Take the latest edit back, and name it."""
        rows = self._file.run(
            "DELETE FROM edits WHERE id = (SELECT max(id) FROM edits) RETURNING label, line, data, after"
        )
        if not rows:
            raise Refused("There is no edit to undo.")
        [(label, number, data, after)] = rows
        if data is None:
            self._file.run("DELETE FROM lines WHERE id = ?", number)
        else:
            self._put(number, self._parse(data), after)
        return str(label) or self.undo_edit()

    def _put(self, number: int, line: Line, after: int | None) -> None:
        self._file.run("UPDATE lines SET shown = ?, audience = ?, data = ? WHERE id = ?", *_columns(line), number)
        if after is not None:
            [(position,)] = self._file.run("SELECT position FROM lines WHERE id = ?", after) or [(0,)]
            self._file.run("UPDATE lines SET position = position + 1 WHERE position > ?", position)
            self._file.run("UPDATE lines SET position = ? WHERE id = ?", position + 1, number)

    def _with_attachments(self, rows: list[Any]) -> list[Line]:
        """Read the line in the first column of each row."""
        lines = {line.id: line for line in (self._parse(row[0]) for row in rows)}
        sql = """SELECT line, hash, media_type FROM attachments JOIN media USING (hash)
            WHERE line IN (SELECT value FROM json_each(?)) ORDER BY attachments.rowid"""
        for number, content_hash, media_type in self._file.run(sql, str(list(lines))):
            attachments = (*lines[number].attachments, Attachment(str(content_hash), str(media_type)))
            lines[number] = lines[number].model_copy(update={"attachments": attachments})
        return list(lines.values())

    def _time(self, at: str) -> datetime:
        try:
            return datetime.fromisoformat(at)
        except (TypeError, ValueError) as error:
            raise self._file.damaged() from error

    def _parse(self, data: str) -> Line:
        try:
            line: Line = Line.__pydantic_validator__.validate_json(data, context=self._events)
        except (TypeError, ValueError) as error:
            raise self._file.damaged() from error
        return line


def _stored(line: Line) -> str:
    return line.model_dump_json(exclude_defaults=True, exclude={"id", "attachments"})


def _columns(line: Line) -> tuple[bool, str | None, str]:
    shown = line.kind in (*PRINTED, "mark") and not line.struck
    audience = line.to if line.secret else None
    return shown, DIRECTOR_ALONE if line.kind == "note" else audience, _stored(line)
