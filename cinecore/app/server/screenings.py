"""The film that a table is watching, and how far it has got. Every screen follows it."""

import secrets
import time
from bisect import bisect_left
from collections import deque
from threading import Timer
from typing import NamedTuple

from cinecore.basics.errors import CinecoreError
from cinecore.core.filming import film_of
from cinecore.core.table import Table
from cinecore.media.film.film import Film
from cinecore.media.film.shots import Shot
from cinecore.media.film.voices import cast_voices
from cinecore.script.screenplay import CutOptions

SPEEDS = (1, 1.25, 1.5, 2, 0.75)
TAKES_OFFERED = 5
HEAD_START = 0.5  # seconds that a long film's first picture has the server to itself


class Reading(NamedTuple):
    """A line that has been read aloud in a table read, and between which times by the clock."""

    line: int
    began: float
    ended: float


class Screening:
    """One showing of a film. `cue` changes whenever a shot starts, so a late or a second click does nothing."""

    def __init__(
        self,
        table: Table,
        options: CutOptions,
        film: Film,
        *,
        on_the_big_screen: bool,
        table_read: bool,
        has_music: bool,
    ) -> None:
        self.name = secrets.token_urlsafe(12)
        self.on_the_big_screen, self.table_read = on_the_big_screen, table_read
        self.has_music = has_music
        self._after_the_game, self._finished = table.save.has_ended, table.save.last_finished
        self._film, self.voices = film, cast_voices(film.speakers, film.wardrobe)
        self._the_rest = Timer(HEAD_START, self._stage_the_rest, (table, options))
        if film.share < 1:
            self._the_rest.daemon = True
            self._the_rest.start()
        self.readings: deque[Reading] = deque(maxlen=TAKES_OFFERED)
        self.place = self.cue = 0
        self.speed: float = 1
        self.paused = self.over = False
        self._since = time.time()

    @property
    def film(self) -> Film:
        """The film. A very long one starts on its opening, while the rest is staged."""
        if self.place and self._the_rest.is_alive():
            self._the_rest.join()
        return self._film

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

    def stop_if_it_spoils(self, table: Table) -> None:
        """Stop a Director's Cut that had no warning, if the game has come back to life."""
        if self._film.script.cut == "directors":
            is_playing_again = self._after_the_game and not table.save.has_ended
            if is_playing_again or table.save.last_finished < self._finished:
                self.stop()

    def _stage_the_rest(self, table: Table, options: CutOptions) -> None:
        try:
            whole = film_of(table, options)
        except CinecoreError:  # the save has gone, which its own screen says
            self.stop()
            return
        self._film, self.voices = whole, cast_voices(whole.speakers, whole.wardrobe)

    def _waits_at(self, shot: Shot) -> bool:
        return self.table_read and shot.speaker is not None and shot.sound_from is None

    def _start_of(self, scene: int) -> int:
        return bisect_left(self.film.shots, scene, key=lambda shot: shot.scene)

    def _go_to(self, place: int) -> None:
        if place < len(self.film.shots):
            self.place, self.cue, self._since = place, self.cue + 1, time.time()
        else:
            self.stop()
