"""A click, and the control that it is for."""

from collections.abc import Callable
from typing import NamedTuple

from cinecore.core.game import Move
from cinecore.files import Model


class Click(Model):
    """What a browser sends when a control is used."""

    sender: str
    number: int
    control: str  # empty when the browser only asks whether the game has moved on
    value: str = ""
    # What was on the screen
    drawing: int = 0  # its number
    seen: int  # the revision
    version: str = ""  # changes whenever the board would be drawn differently
    holds: frozenset[str] = frozenset()  # the parts that need not be sent again
    answers: tuple[str, ...] = ()


Handler = Callable[[Click], object]


class Control(NamedTuple):
    """What a button or a field does, as it was drawn."""

    handler: Handler
    move: Move | None = None

    def is_like(self, other: "Control") -> bool:
        """Say whether both make the same kind of move for the same person, whatever else is declared with it."""
        if self.move is None or other.move is None:
            return True
        return type(self.move) is type(other.move) and getattr(self.move, "by", "") == getattr(other.move, "by", "")
