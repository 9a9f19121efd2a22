"""What one browser tab has chosen on a board, and what its clicks do."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from cinecore.app.server.clicks import Click, Control
from cinecore.app.server.questions import Asking
from cinecore.app.server.rooms import room_of
from cinecore.basics.errors import MOVED_ON, CinecoreError, Question, Refused, require
from cinecore.core.state import Viewer
from cinecore.core.table import Table
from cinecore.storage.journal.receipts import on_receipt

MAX_CLICKS_A_SECOND = 20  # from one phone
DRAWINGS_KEPT = 16
THIS_PAGE = "this page"  # as the next page: what is around the board must be drawn again


class Drawn(NamedTuple):
    """The controls of one drawing. Nothing else can be done from it."""

    number: int
    controls: dict[str, Control]
    meanings: dict[str, str]
    answers_a_click: bool


@dataclass
class Tab:
    """All that the server remembers of one board between two drawings."""

    limited: bool = False
    name: str = field(default_factory=lambda: secrets.token_urlsafe(16))  # only its own page knows it
    choices: dict[str, Any] = field(default_factory=dict)
    peeks: set[str] = field(default_factory=lambda: {"uncovered"})  # the choices that show secrets; a reload drops them
    asking: Asking | None = None  # the question that this tab has raised, or has chosen to answer
    next_page: str = ""
    takes_file: Callable[[bytes], object] | None = None  # for the picker in the latest drawing
    # What came of the last click
    notice: str = ""
    gives_back: tuple[str, str] | None = None  # an entry, and the text that it could not take
    download: tuple[str, str] | None = None  # an address, and the name of its file
    _handled: tuple[str, int] = ("", 0)
    _has_been_clicked: bool = False  # since the last drawing
    _drawn: deque[Drawn] = field(default_factory=lambda: deque(maxlen=DRAWINGS_KEPT))
    _stand_in: tuple[tuple[str, int], int] | None = None  # a drawing that is not kept, and the one that is used for it
    _recent: deque[float] = field(default_factory=lambda: deque(maxlen=MAX_CLICKS_A_SECOND))

    def drew(self, controls: dict[str, Control], subject: str = "", settled: int = 0) -> Drawn:
        """Remember the controls of a new drawing of a save, or of some other `subject`."""
        chosen = sorted((name, value if isinstance(value, str | int) else "") for name, value in self.choices.items())
        circumstances = f"{settled} {chosen}"
        meanings = {name: one.meaning(f"{subject} {name}", circumstances) for name, one in controls.items()}
        number = self._drawn[-1].number + 1 if self._drawn else 1
        self._drawn.append(Drawn(number, controls, meanings, self._has_been_clicked))
        self._has_been_clicked = False
        return self._drawn[-1]

    def receive(self, click: Click, table: Table | None = None, viewer: Viewer = None) -> None:
        """Act on a click, once however often it is sent. A board with no game has no table."""
        sender, number = self._handled
        if click.sender == sender and click.number <= number:  # its answer was lost, so it has been sent again
            return
        self._handled, self._has_been_clicked = (click.sender, click.number), True
        self.notice, self.gives_back, self.download = "", None, None
        if table and table.save.has_had(click.sender, click.number):  # before a restart or a reload
            return
        if self.asking and not self.asking.move:  # unless this click answers, the typed text must not be lost
            self.gives_back, self.asking = (self.asking.click.control, self.asking.click.value), None
        try:
            require(not (self.limited and self._too_fast()), "That is too fast; try again.")
            require(not (table and _shows_another_copy(click, table)), "A copy has been put in this save's place.")
            control = self._control(click)
        except Refused as refused:
            self._refuse(click, str(refused))
        else:
            with on_receipt(click.sender, click.number):
                self.run(control, click, table, viewer)

    def run(self, control: Control, click: Click, table: Table | None, asker: Viewer) -> None:
        """Use a control, and keep its question or its refusal."""
        try:
            control.handler(click)
        except Question as question:
            self.asking = Asking(question, control.handler, click, asker, control.move)
            if table and control.move:
                room_of(table).ask(self.asking)
        except CinecoreError as error:
            self._refuse(click, str(error))

    def _refuse(self, click: Click, why: str) -> None:
        self.notice = why
        if (click.sender, click.number) != self._handled:  # it raised a question, so its browser no longer has its text
            self.gives_back = (click.control, click.value)

    def _control(self, click: Click) -> Control:
        """Find what the sender meant. A drawing that they had not yet seen never changes that."""
        name, since = click.control, self._drawn_since(click)
        meant = since[0].controls.get(name)
        # If it was queued behind their own clicks, such as the field that they had just typed in, it builds on those.
        for before, after in pairwise(since):
            if after.answers_a_click:
                was, now = before.controls.get(name), after.controls.get(name)
                require(was.move == meant.move if was and meant else was is meant, MOVED_ON)
                require(meant is None or (now and now.is_like(meant)), MOVED_ON)
                meant = now
        return require(meant, MOVED_ON)

    def _drawn_since(self, click: Click) -> list[Drawn]:
        """List the drawings from the one that was clicked on.

        That may be long gone, or from before a restart. Ours then stands in for it, if the control means the same.
        """
        clicked, numbers = (click.connection, click.drawing), [drawn.number for drawn in self._drawn]
        if click.connection == self.name and click.drawing in numbers:
            return list(self._drawn)[numbers.index(click.drawing) :]
        if self._stand_in is None or self._stand_in[0] != clicked or self._stand_in[1] not in numbers:
            self._stand_in = (clicked, numbers[-1])
        since = list(self._drawn)[numbers.index(self._stand_in[1]) :]
        require(since[0].meanings.get(click.control) in click.meanings.split(), MOVED_ON)
        return since

    def _too_fast(self) -> bool:
        hurried = len(self._recent) == MAX_CLICKS_A_SECOND and time.monotonic() - self._recent[0] < 1
        self._recent.append(time.monotonic())
        return hurried


def _shows_another_copy(click: Click, table: Table) -> bool:
    """Say whether the save has changed without its revision rising, which no move does."""
    header = table.save.header
    return header.revision <= click.seen and click.stamp != header.stamp
