"""What one browser tab has chosen on a board, and what its clicks do."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from cinecore.content import Model
from cinecore.errors import CinecoreError, Question, Refused

MAX_CLICKS_A_SECOND = 20  # from one phone


class Click(Model):
    sender: str
    number: int
    control: str  # none only asks whether the game has moved on
    value: str = ""
    seen: int  # the revision that was on the screen
    answers: tuple[str, ...] = ()


Handler = Callable[[Click], object]


@dataclass
class Asking:
    question: Question
    handler: Handler
    click: Click


@dataclass
class Tab:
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
        if self.handled == (click.sender, click.number):  # its answer was lost, so it has been sent again
            return
        self.handled, self.gives_back, self.notice = (click.sender, click.number), None, ""
        if self.asking:  # unless this click answers the question, the typed text must not be lost with it
            self.keep_typing(self.asking.click)
        self.run(self._handler(click), click)

    def run(self, handler: Handler, click: Click) -> None:
        self.asking = None
        try:
            handler(click)
        except Question as question:
            self.asking, self.gives_back = Asking(question, handler, click), None
        except CinecoreError as error:
            self.notice = str(error)
            self.keep_typing(click)

    def keep_typing(self, click: Click) -> None:
        self.gives_back = (click.control, click.value)

    def _handler(self, click: Click) -> Handler:
        def refuse(why: str) -> Handler:
            def handler(_: Click) -> None:
                raise Refused(why)

            return handler

        hurried = len(self._recent) == MAX_CLICKS_A_SECOND and time.monotonic() - self._recent[0] < 1
        self._recent.append(time.monotonic())
        if self.limited and hurried:
            return refuse("That is too fast; try again.")
        return self.handlers.get(click.control) or refuse("The game had moved on, so that was not played.")
