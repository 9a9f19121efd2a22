"""The questions that moves are waiting on. Every screen of a save shares them, so the right person can answer."""

import secrets
from dataclasses import dataclass, field
from threading import Lock
from weakref import WeakKeyDictionary

from cinecore.app.server.clicks import Click, Handler
from cinecore.basics.errors import Question
from cinecore.core.backstage import header_of
from cinecore.core.game import DIRECTOR, Move, Viewer
from cinecore.core.table import Table


@dataclass(eq=False)
class Asking:
    """A question, with what is needed to try its click again."""

    question: Question
    handler: Handler
    click: Click
    asker: Viewer
    move: Move | None  # a typed line has none, and its question stays in its own tab
    name: str = field(default_factory=lambda: secrets.token_hex(4))

    def may_answer(self, viewer: Viewer) -> bool:
        """Say whether it is this viewer's to answer: the Director's, or the player's whom it is about."""
        return viewer is DIRECTOR or (bool(self.question.about) and viewer == self.question.about)

    def __str__(self) -> str:
        whom = self.question.about if self.asker is not DIRECTOR else ""
        return f"Waiting for {whom or 'the Director'}: {self.question}"


_waiting: WeakKeyDictionary[Table, list[Asking]] = WeakKeyDictionary()
_lock = Lock()


def ask(table: Table, asking: Asking) -> None:
    """Put a question before the table. The same move sent again takes the place of the first."""
    with _lock:
        others = [other for other in _waiting.get(table, []) if other.move != asking.move]
        _waiting[table] = [*others, asking]


def withdraw(table: Table, asking: Asking) -> bool:
    """Take a question away, and say whether it was still there. So of two answers at once, only one counts."""
    with _lock:
        before = _waiting.get(table, [])
        _waiting[table] = [other for other in before if other is not asking]
        return asking in before


def waiting(table: Table) -> list[Asking]:
    """List a table's open questions. One whose move the game has left behind is dropped."""
    for asking in _waiting.get(table, []):
        assert asking.move
        overtaken = not asking.move.any_order and asking.click.seen < header_of(table).settled
        if overtaken or table.why_not(asking.move):
            withdraw(table, asking)
    return _waiting.get(table, [])
