"""The moves of a save. Undo and redo replay recorded changes and never run a rule."""

import json
from collections.abc import Iterator
from typing import Any

from cinecore.errors import Refused
from cinecore.storage.journal.changes import changes, replay
from cinecore.storage.journal.file import SaveFile


class Moves:
    """A move is 'opening' (for good), 'played', 'undone' (and can be redone) or 'dropped'."""

    def __init__(self, file: SaveFile) -> None:
        self._file = file

    def add(self, label: str, move: str, before: dict[str, Any], after: dict[str, Any]) -> int:
        self._file.keep_state(after)
        self._file.run("UPDATE moves SET status = 'dropped' WHERE status = 'undone'")
        changed = json.dumps(list(changes(before, after)), separators=(",", ":"))
        sql = "INSERT INTO moves VALUES (NULL, 'played', ?, ?, ?) RETURNING id"
        return int(self._file.run(sql, label, move, changed)[0][0])

    def end_opening(self) -> None:
        self._file.run("UPDATE moves SET status = 'opening'")

    def next_label(self, *, backwards: bool) -> str | None:
        return next((str(label) for _, label, _ in self._next(backwards)), None)

    def step(self, *, backwards: bool) -> str:
        """Undo or redo one move, with its lines, and give its label."""
        for move, label, changed in self._next(backwards):
            state = self._file.state()
            self._replay(state, changed, backwards)
            self._file.keep_state(state)
            self._file.run("UPDATE moves SET status = ? WHERE id = ?", "undone" if backwards else "played", move)
            self._file.run("UPDATE lines SET undone = ? WHERE move = ?", backwards, move)
            return str(label)
        raise Refused(f"There is nothing to {'undo' if backwards else 'redo'}.")

    def rewind(self) -> Iterator[dict[str, Any]]:
        """The State now, then before each move back to the opening. It is one dict, changed in place."""
        state = self._file.state()
        yield state
        for (changed,) in self._file.run("SELECT changes FROM moves WHERE status = 'played' ORDER BY id DESC"):
            self._replay(state, changed, True)
            yield state

    def _next(self, backwards: bool) -> list[Any]:
        which = "status = 'played' ORDER BY id DESC" if backwards else "status = 'undone' ORDER BY id"
        return self._file.run(f"SELECT id, label, changes FROM moves WHERE {which} LIMIT 1")

    def _replay(self, state: dict[str, Any], changed: str, backwards: bool) -> None:
        try:
            replay(state, self._file.parse(changed), backwards=backwards)
        except (LookupError, TypeError, ValueError) as error:
            raise self._file.damaged() from error
