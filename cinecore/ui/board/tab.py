"""What one browser tab has chosen on a board, and what its clicks do."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic import Field, ValidationError

from cinecore.content import Model
from cinecore.errors import CinecoreError, Question, Refused
from cinecore.words import MAX_TEXT

MAX_CLICKS_A_SECOND = 20  # from one phone


class Click(Model):
    sender: str
    number: int
    control: str
    value: str = Field("", max_length=20 * MAX_TEXT)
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
    session: str = field(default_factory=lambda: secrets.token_hex(4))
    handlers: dict[str, Handler] = field(default_factory=dict)  # of the controls last drawn; nothing else can be done
    choices: dict[str, Any] = field(default_factory=dict)
    handled: tuple[str, int] | None = None
    notice: str = ""
    asking: Asking | None = None
    gives_back: tuple[str, str] | None = None  # an entry, and the text that it could not take
    _recent: deque[float] = field(default_factory=lambda: deque(maxlen=MAX_CLICKS_A_SECOND))

    def receive(self, sent: object) -> None:
        with suppress(ValidationError):
            click = Click.model_validate(sent)
            if self.handled == (click.sender, click.number):
                return
            self.handled, self.gives_back = (click.sender, click.number), None
            # With no handlers this session is new, and the click is one that the browser kept from the last.
            if click.control and self.handlers:
                self.notice = ""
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
