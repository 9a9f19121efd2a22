"""What the screens of one open save share besides the save. It is kept only in memory."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cinecore.app.server.lessons import Lesson
from cinecore.app.server.questions import Asking
from cinecore.app.server.screenings import Screening
from cinecore.app.server.videos import Video
from cinecore.basics.errors import require
from cinecore.basics.job import Job
from cinecore.core.table import Table
from cinecore.media.film.order import Order

INVITED_FOR = 180  # seconds


class Failure(NamedTuple):
    """Why tonight's backup could not be made, and when that was tried."""

    when: float
    cause: str


@dataclass(frozen=True, eq=False)
class Offer:
    """What the Director has offered to the phones, just as it was then."""

    file_stem: str
    keepsake: bytes
    script: bytes  # a PDF
    last_finished: int  # if that ending is undone, they may hold the secrets of a game in play
    name: str = field(default_factory=lambda: secrets.token_urlsafe(8))


class Room:
    """One for each open save. It lasts as long as the save's Table, and so must not hold that Table itself."""

    def __init__(self) -> None:
        self.screening: Screening | None = None  # the latest, which may be over
        self.video: Video | None = None  # the one that was last ordered
        self.voices_download: Job[None] | None = None
        self.lesson: Lesson | None = None
        self.has_been_taught = False
        self.failed_backup: Failure | None = None
        self.latest_news: object = None  # by which the bots take their time
        self.latest_news_at = 0.0
        self.season_until: int | None = None  # the big screen has the season, while the save is `settled` at this
        self.offer: Offer | None = None
        self.taps: dict[str, deque[float]] = {}  # when each seat last had the boom mic keep a line
        self._links: dict[str, str] = {}
        self._invited_until = 0.0
        self._questions: list[Asking] = []
        self._lock = Lock()

    def ask(self, asking: Asking) -> None:
        """Put a question before the table. The same move sent again takes the place of the first."""
        with self._lock:
            self._questions = [*(other for other in self._questions if other.move != asking.move), asking]

    def withdraw(self, asking: Asking) -> bool:
        """Take a question away, and say whether it was still there. So of two answers at once, only one counts."""
        with self._lock:
            before = self._questions
            self._questions = [other for other in before if other is not asking]
            return asking in before

    def questions(self, table: Table) -> list[Asking]:
        """List the questions that moves are waiting on. One whose move the game has left behind is dropped."""
        for asking in self._questions:
            if asking.is_overtaken(table):
                self.withdraw(asking)
        return self._questions

    def on_show(self, table: Table) -> Screening | None:
        """Give the film that is being shown, if there is one."""
        if self.screening:
            self.screening.stop_if_it_spoils(table)
        return None if self.screening is None or self.screening.over else self.screening

    def shows_the_season(self, table: Table) -> bool:
        """Say whether the big screen has the Club's season, which it does until the game goes on."""
        return self.season_until == table.save.header.settled

    def on_offer(self, table: Table) -> Offer | None:
        """Give what the phones may save, if anything."""
        if self.offer and table.save.last_finished < self.offer.last_finished:
            self.withdraw_the_offer()
        return self.offer

    def withdraw_the_offer(self) -> None:
        """Take the keepsake and the script off the phones."""
        self.offer = None

    def teach(self) -> None:
        """Put the first slide of How to play on the big screen."""
        self.lesson, self.has_been_taught = Lesson(), True

    def end_the_lesson(self) -> None:
        """Give the big screen back to the game."""
        self.lesson = None

    def invite(self, links: dict[str, str]) -> None:
        """Put links to join on the big screen for a while, by seat. With none, take them all down."""
        self._links, self._invited_until = links, time.monotonic() + INVITED_FOR

    def invitations(self, has_joined: Callable[[str], bool]) -> dict[str, str]:
        """Give the links that are up, by seat. One whose phone has joined is empty, and stays so."""
        if time.monotonic() > self._invited_until:
            return {}
        self._links |= dict.fromkeys(filter(has_joined, self._links), "")
        return dict(self._links)

    def make_video(self, order: Order) -> None:
        """Start making a video, or refuse if one is under way for any save."""
        videos = [room.video for room in _rooms.values() if room.video]
        require(not any(video.job.is_under_way for video in videos), "Another video is still being made.")
        self.video = Video(order)


_rooms: WeakKeyDictionary[Table, Room] = WeakKeyDictionary()


def room_of(table: Table) -> Room:
    """Give a table's Room."""
    return _rooms.get(table) or _rooms.setdefault(table, Room())
