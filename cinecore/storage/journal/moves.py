"""The moves of a save. Undo and redo replay recorded changes and never run a rule."""

import zlib
from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from cinecore.basics.errors import Refused
from cinecore.storage.journal.changes import Change, changes, fields_in, replay
from cinecore.storage.journal.file import SaveFile

WORTH_PACKING = 100  # bytes
MAX_UNPACKED = 100_000_000  # a few bytes from a stranger could otherwise unpack to gigabytes
BY_A_BOT = "bot "  # before a move that no person decided on
_BY_A_PERSON = f"move NOT GLOB '{BY_A_BOT}*'"


class MoveStore:
    """Reads and writes the moves. Each is 'opening' (for good), 'played', 'undone' (can be redone) or 'dropped'."""

    def __init__(self, file: SaveFile) -> None:
        self._file = file

    def add(self, label: str, move: str, before: dict[str, Any], after: dict[str, Any]) -> int:
        """Record a move and the State that it leads to, and give its id. What was undone can no longer be redone."""
        changed = list(changes(before, after))
        self._file.keep_state(after, fields_in(changed))
        self._file.run("UPDATE moves SET status = 'dropped' WHERE status = 'undone'")
        sql = "INSERT INTO moves VALUES (NULL, 'played', ?, ?, ?) RETURNING id"
        return int(self._file.run(sql, label, move, _pack(changed))[0][0])

    def end_opening(self) -> None:
        """Put the moves so far, which set the table up, beyond the reach of undo."""
        self._file.run("UPDATE moves SET status = 'opening'")

    def next_label(self, *, backwards: bool) -> str | None:
        """Name the move that an undo or a redo would step over, if there is one."""
        found = self._next_decision(backwards)
        return found[1] if found else None

    def step(self, *, backwards: bool) -> str:
        """Undo or redo a person's move, with the bots' moves after it and all their lines, and give its label."""
        found = self._next_decision(backwards)
        if not found:
            raise Refused("There is nothing to undo." if backwards else "There is nothing to redo.")
        first, label = found
        if backwards:
            sql = "SELECT id, changes FROM moves WHERE status = 'played' AND id >= ? ORDER BY id DESC"
        else:
            following = f"SELECT min(id) FROM moves WHERE status = 'undone' AND id > ? AND {_BY_A_PERSON}"
            sql = f"""SELECT id, changes FROM moves WHERE status = 'undone'
                AND id < coalesce(({following}), 1 << 62) ORDER BY id"""
        state = self._file.state()
        for move, changed in self._file.run(sql, first):
            self._file.keep_state(state, self._replay(state, changed, backwards))
            self._file.run("UPDATE moves SET status = ? WHERE id = ?", "undone" if backwards else "played", move)
            self._file.run("UPDATE lines SET undone = ? WHERE move = ?", backwards, move)
        return label

    def rewind(self) -> Iterator[dict[str, Any]]:
        """Give the State now, then before each move back to the opening. It is one dict, changed in place."""
        state = self._file.state()
        yield state
        for (changed,) in self._file.run("SELECT changes FROM moves WHERE status = 'played' ORDER BY id DESC"):
            self._replay(state, changed, True)
            yield state

    def _next_decision(self, backwards: bool) -> tuple[int, str] | None:
        status, order = ("played", "DESC") if backwards else ("undone", "ASC")
        sql = f"SELECT id, label FROM moves WHERE status = ? AND {_BY_A_PERSON} ORDER BY id {order} LIMIT 1"
        return next(((int(move), str(label)) for move, label in self._file.run(sql, status)), None)

    def _replay(self, state: dict[str, Any], changed: str | bytes, backwards: bool) -> set[str] | None:
        """Make a move's recorded changes or take them back, and name the fields that they touch."""
        try:
            text = (
                changed if isinstance(changed, str) else zlib.decompressobj().decompress(changed, MAX_UNPACKED).decode()
            )
            recorded = self._file.parse(text)
            replay(state, recorded, backwards=backwards)
            return fields_in(recorded)
        except (LookupError, TypeError, ValueError, zlib.error) as error:
            raise self._file.damaged() from error


def _pack(changed: list[Change]) -> str | bytes:
    """Changes are most of a save, so all but the shortest are compressed."""
    data = to_json(changed)
    return zlib.compress(data) if len(data) > WORTH_PACKING else data.decode()


def players_by_seat(state: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Give the players of a State as `rewind` has it, each under their seat."""
    seats = state.get("seats", {})
    return {seats.get(player["name"], player["name"]): player for player in state["players"]}
