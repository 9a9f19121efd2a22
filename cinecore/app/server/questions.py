"""A question that a move is waiting on. Every screen of a save shares it, so the right person can answer."""

import secrets
from dataclasses import dataclass, field

from cinecore.app.server.clicks import Click, Handler
from cinecore.basics.errors import Question
from cinecore.core.game import Move
from cinecore.core.state import DIRECTOR, Viewer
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

    def is_overtaken(self, table: Table) -> bool:
        """Say whether the game has left its move behind."""
        assert self.move
        has_moved_on = not self.move.any_order and self.click.seen < table.save.header.settled
        return has_moved_on or bool(table.why_not(self.move))

    def __str__(self) -> str:
        whom = self.question.about if self.asker is not DIRECTOR else ""
        return f"Waiting for {whom or 'the Director'}: {self.question}"
