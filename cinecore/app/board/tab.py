"""What one browser tab has chosen on a board, and what its clicks do."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cinecore.app.server.clicks import Click, Control
from cinecore.app.server.questions import Asking
from cinecore.app.server.rooms import room_of
from cinecore.basics.errors import MOVED_ON, CinecoreError, Question, Refused
from cinecore.core.state import Viewer
from cinecore.core.table import Table

MAX_CLICKS_A_SECOND = 20  # from one phone
DRAWINGS_KEPT = 16


class Drawn(NamedTuple):
    """The controls of one drawing. Nothing else can be done from it."""

    number: int
    controls: dict[str, Control]


@dataclass
class Tab:
    """All that the server remembers of one board between two drawings."""

    limited: bool = False
    choices: dict[str, Any] = field(default_factory=dict)
    peeks: set[str] = field(default_factory=lambda: {"uncovered"})  # the choices that show secrets; a reload drops them
    handled: tuple[str, int] | None = None
    notice: str = ""
    asking: Asking | None = None  # the question that this tab has raised, or has chosen to answer
    gives_back: tuple[str, str] | None = None  # an entry, and the text that it could not take
    next_page: str = ""
    takes_photo: Callable[[bytes], object] | None = None  # for the picker in the latest drawing
    _drawn: deque[Drawn] = field(default_factory=lambda: deque([Drawn(0, {})], maxlen=DRAWINGS_KEPT))
    _drawn_before_last_click: int = -1
    _recent: deque[float] = field(default_factory=lambda: deque(maxlen=MAX_CLICKS_A_SECOND))

    def drew(self, controls: dict[str, Control]) -> int:
        """Remember the controls of a new drawing, and give its number."""
        self._drawn.append(Drawn(self._drawn[-1].number + 1, controls))
        return self._drawn[-1].number

    def receive(self, click: Click, table: Table | None = None, viewer: Viewer = None) -> None:
        """Act on a click, once however often it is sent. A board with no game has no table."""
        if self.handled == (click.sender, click.number):  # its answer was lost, so it has been sent again
            return
        self.handled, self.gives_back, self.notice = (click.sender, click.number), None, ""
        if self.asking and not self.asking.move:  # unless this click answers, the typed text must not be lost
            self.gives_back, self.asking = (self.asking.click.control, self.asking.click.value), None
        try:
            if self.limited and self._too_fast():
                raise Refused("That is too fast; try again.")
            control = self._control(click)
        except Refused as refused:
            self.refuse(click, str(refused))
        else:
            self.run(control, click, table, viewer)
        self._drawn_before_last_click = self._drawn[-1].number

    def run(self, control: Control, click: Click, table: Table | None, asker: Viewer) -> None:
        """Use a control, and keep its question or its refusal for the next drawing."""
        try:
            control.handler(click)
        except Question as question:
            self.asking, self.gives_back = Asking(question, control.handler, click, asker, control.move), None
            if table and control.move:
                room_of(table).ask(self.asking)
        except CinecoreError as error:
            self.refuse(click, str(error))

    def refuse(self, click: Click, why: str) -> None:
        """Say why a click did nothing, and have the browser put its text back where it was typed."""
        self.notice, self.gives_back = why, (click.control, click.value)

    def _control(self, click: Click) -> Control:
        """Find what the sender meant. A drawing that they had not yet seen never changes that."""
        shown = next((drawn.controls for drawn in self._drawn if drawn.number == click.drawing), {})
        meant, latest = shown.get(click.control), self._drawn[-1].controls.get(click.control)
        if meant and click.drawing > self._drawn_before_last_click:
            return meant
        # It was queued behind their own last click, such as the field that they had just typed in, and builds on it.
        if latest and (meant is None or latest.is_like(meant)):
            return latest
        raise Refused(MOVED_ON)

    def _too_fast(self) -> bool:
        hurried = len(self._recent) == MAX_CLICKS_A_SECOND and time.monotonic() - self._recent[0] < 1
        self._recent.append(time.monotonic())
        return hurried
