"""What one browser tab has chosen on a board, and what its clicks do."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from cinecore.content import Model
from cinecore.errors import CinecoreError, Question

MAX_CLICKS_A_SECOND = 20  # from one phone


class Click(Model):
    """What a browser sends when a control is used."""

    sender: str
    number: int
    control: str  # none only asks whether the game has moved on
    value: str = ""
    seen: int  # the revision that was on the screen
    answers: tuple[str, ...] = ()


Handler = Callable[[Click], object]


@dataclass
class Asking:
    """A question from a move, with what is needed to try the move again."""

    question: Question
    handler: Handler
    click: Click


@dataclass
class Tab:
    """All that the server remembers of one board between two drawings."""

    limited: bool = False
    handlers: dict[str, Handler] = field(default_factory=dict)  # of the controls last drawn; nothing else can be done
    choices: dict[str, Any] = field(default_factory=dict)
    handled: tuple[str, int] | None = None
    notice: str = ""
    asking: Asking | None = None
    gives_back: tuple[str, str] | None = None  # an entry, and the text that it could not take
    next_page: str = ""
    _recent: deque[float] = field(default_factory=lambda: deque(maxlen=MAX_CLICKS_A_SECOND))

    def receive(self, click: Click) -> None:
        """Act on a click, once however often it is sent."""
        if self.handled == (click.sender, click.number):  # its answer was lost, so it has been sent again
            return
        self.handled, self.gives_back, self.notice = (click.sender, click.number), None, ""
        if self.asking:  # unless this click answers the question, the typed text must not be lost with it
            self.keep_typing(self.asking.click)
        if self.limited and self._too_fast():
            self._refuse(click, "That is too fast; try again.")
        elif click.control in self.handlers:
            self.run(self.handlers[click.control], click)
        else:
            self._refuse(click, "The game had moved on, so that was not played.")

    def run(self, handler: Handler, click: Click) -> None:
        """Call a handler, and keep its question or its refusal for the next drawing."""
        self.asking = None
        try:
            handler(click)
        except Question as question:
            self.asking, self.gives_back = Asking(question, handler, click), None
        except CinecoreError as error:
            self._refuse(click, str(error))

    def keep_typing(self, click: Click) -> None:
        """Have the browser put a click's text back where it was typed."""
        self.gives_back = (click.control, click.value)

    def _refuse(self, click: Click, why: str) -> None:
        self.asking, self.notice = None, why
        self.keep_typing(click)

    def _too_fast(self) -> bool:
        hurried = len(self._recent) == MAX_CLICKS_A_SECOND and time.monotonic() - self._recent[0] < 1
        self._recent.append(time.monotonic())
        return hurried
