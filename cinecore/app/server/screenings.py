"""The film that a table is watching, and how far it has got. Every screen follows it, and it is kept only in memory."""

import secrets
import time
from bisect import bisect_left
from collections import deque
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cinecore.core.backstage import has_ended, last_finished
from cinecore.core.table import Table
from cinecore.media.film.film import Film
from cinecore.media.film.shots import Shot
from cinecore.media.film.voices import cast_voices

SPEEDS = (1, 1.25, 1.5, 2, 0.75)
TAKES_OFFERED = 5


class Reading(NamedTuple):
    """A line that has been read aloud in a table read, and between which times by the clock."""

    line: int
    began: float
    ended: float


class Screening:
    """One showing of a film. `cue` changes whenever a shot starts, so a late or a second click does nothing."""

    def __init__(
        self, film: Film, *, on_the_big_screen: bool, table_read: bool, after_the_game: bool, finished: int
    ) -> None:
        self.film, self.name = film, secrets.token_urlsafe(12)
        self.on_the_big_screen, self.table_read, self.after_the_game = on_the_big_screen, table_read, after_the_game
        self.finished = finished  # the last reel that had reached its ending
        self.voices = cast_voices(film.speakers, film.wardrobe)
        self.readings: deque[Reading] = deque(maxlen=TAKES_OFFERED)
        self.place = self.cue = 0
        self.speed: float = 1
        self.paused = self.over = False
        self._since = time.time()

    @property
    def version(self) -> str:
        """Words that change whenever it would be drawn differently."""
        return f"{self.name} {self.cue} {self.paused} {self.speed}"

    @property
    def shot(self) -> Shot:
        """The shot that is on the screen."""
        return self.film.shots[self.place]

    @property
    def waits(self) -> bool:
        """Whether it is waiting for someone to read their line."""
        return self._waits_at(self.shot)

    @property
    def next_to_read(self) -> int | None:
        """The place of the next shot at which it will wait, if there is one."""
        places = range(self.place + 1, len(self.film.shots)) if self.table_read else ()
        return next((place for place in places if self._waits_at(self.film.shots[place])), None)

    def shot_ended(self, cue: str) -> None:
        """Go on to the next shot, unless another screen has said so already."""
        if cue == str(self.cue) and not (self.paused or self.waits):
            self._go_to(self.place + 1)

    def line_read(self, cue: int) -> None:
        """Go on past the line that was waited for."""
        shots, line = self.film.shots, self.shot.line
        if cue == self.cue and self.waits and line:
            self.readings.append(Reading(line.id, self._since, time.time()))
            after = (place for place in range(self.place, len(shots)) if shots[place].line is not line)
            self._go_to(next(after, len(shots)))

    def read_again(self) -> None:
        """Go back to the last line that was read aloud."""
        lines = (shot.line.id if shot.line and shot.speaker else None for shot in self.film.shots)
        self._go_to(list(lines).index(self.readings[-1].line))

    def skip_to_a_line(self) -> None:
        """Skip the narration before the next line that is to be read aloud."""
        if not self.waits and self.next_to_read is not None:
            self._go_to(self.next_to_read)

    def next_scene(self) -> None:
        """Skip to the start of the next Scene."""
        self._go_to(self._start_of(self.shot.scene + 1))

    def previous_scene(self) -> None:
        """Go back to the start of this Scene, or from there to the one before."""
        start = self._start_of(self.shot.scene)
        self._go_to(start if self.place > start + 1 else self._start_of(self.shot.scene - 1))

    def pause(self, paused: bool) -> None:
        """Hold the picture, or let it go on."""
        self.paused, self._since = paused, time.time()

    def change_speed(self) -> None:
        """Go to the next of the speeds."""
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def stop(self) -> None:
        """Bring the lights up."""
        self.over = True

    def _waits_at(self, shot: Shot) -> bool:
        return self.table_read and shot.speaker is not None and shot.sound_from is None

    def _start_of(self, scene: int) -> int:
        return bisect_left(self.film.shots, scene, key=lambda shot: shot.scene)

    def _go_to(self, place: int) -> None:
        if place < len(self.film.shots):
            self.place, self.cue, self._since = place, self.cue + 1, time.time()
        else:
            self.stop()


_screenings: WeakKeyDictionary[Table, Screening] = WeakKeyDictionary()


def start(table: Table, film: Film, *, on_the_big_screen: bool, table_read: bool) -> None:
    """Start showing a film, in the place of any other."""
    ended = has_ended(table)
    _screenings[table] = Screening(
        film,
        on_the_big_screen=on_the_big_screen,
        table_read=table_read,
        after_the_game=ended,
        finished=last_finished(table),
    )


def on_show(table: Table) -> Screening | None:
    """Give the film that is being shown. A Director's Cut that had no warning stops if the game comes back to life."""
    screening = _screenings.get(table)
    if screening and screening.film.script.cut == "directors":
        is_playing_again = screening.after_the_game and not has_ended(table)
        if is_playing_again or last_finished(table) < screening.finished:
            screening.stop()
    return None if screening is None or screening.over else screening
