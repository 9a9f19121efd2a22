"""A click, and the control that it is for."""

from collections.abc import Callable
from typing import Annotated, NamedTuple
from zlib import crc32

from pydantic import Field

from cinecore.core.game import Move
from cinecore.files import Model


class Click(Model):
    """What a browser sends when a control is used."""

    sender: Annotated[str, Field(max_length=32)]  # new with each loading of a page
    number: Annotated[int, Field(ge=0, le=2**53)]  # rises with each of its clicks
    control: str
    value: str = ""
    # What was on the screen, as that drawing said it
    connection: str = ""
    drawing: int = 0
    seen: int  # the revision
    stamp: str = ""
    meanings: str = ""
    answers: tuple[str, ...] = ()


Handler = Callable[[Click], object]


class Control(NamedTuple):
    """What a button or a field does, as it was drawn."""

    handler: Handler
    move: Move | None = None
    takes_text: bool = False

    def is_like(self, other: "Control") -> bool:
        """Say whether both make the same kind of move for the same person, whatever else is declared with it."""
        if self.move is None or other.move is None:
            return True
        return type(self.move) is type(other.move) and getattr(self.move, "by", "") == getattr(other.move, "by", "")

    def meaning(self, name: str, circumstances: str) -> str:
        """Give a short word that is the same in any run of the server for as long as this does the same thing.

        A move or a field speaks for itself. What any other button does may depend on the `circumstances`.
        """
        if self.move:
            does = type(self.move).__name__ + self.move.model_dump_json()
        else:
            does = "" if self.takes_text else circumstances
        return f"{crc32(f'{name} {does}'.encode(errors='replace')):x}"
