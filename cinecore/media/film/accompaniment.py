"""The music under a video, shot by shot: the score, or one file of the Director's. It needs the studio extra."""

from itertools import islice
from typing import TYPE_CHECKING

import numpy

from cinecore.basics.errors import require
from cinecore.media.film.shots import Shot
from cinecore.media.sound.effects import RATE
from cinecore.media.sound.score import LAST_CHORD, LOUDNESS, UNDER_SPEECH, Cue, last_chord, samples_of_cue
from cinecore.media.sound.sounds import decoded

if TYPE_CHECKING:
    from cinecore.media.sound.effects import Samples

DUCKS_IN, RISES_IN, CROSSES_IN = 0.08, 0.6, 0.5  # seconds
MOST_FRAMES = 30_000  # of a file, which is about ten minutes. Then it starts again


class Accompanist:
    """Plays on from one shot into the next. With `own`, a sound file, it plays that in the place of the score."""

    def __init__(self, own: bytes = b"") -> None:
        self._own = _read(own) if own else None
        self._cue: Cue | None = None
        self._played, self._gain = 0, 1.0

    def under(self, shot: Shot, speech: "Samples", *, is_last: bool) -> "Samples":
        """Give the music for as long as a shot's speech. That of the last shot must end in `LAST_CHORD` of quiet."""
        count = len(speech)
        if self._own is None and shot.music != self._cue:
            fading = self._next(count) * _ramp(1, 0, CROSSES_IN, count)
            self._cue, self._played = shot.music, 0
            music = fading + self._next(count)
        else:
            music = self._next(count)
        wanted = UNDER_SPEECH if speech.any() else 1
        music *= _ramp(self._gain, wanted, DUCKS_IN if wanted < self._gain else RISES_IN, count)
        self._gain = wanted
        return self._ended(music) if is_last else music

    def _next(self, count: int) -> "Samples":
        loop = self._own if self._own is not None else samples_of_cue(self._cue) if self._cue else None
        if loop is None:
            return numpy.zeros(count, numpy.float32)
        self._played += count
        return loop[numpy.arange(self._played - count, self._played) % len(loop)]

    def _ended(self, music: "Samples") -> "Samples":
        ending = music[-round(LAST_CHORD * RATE) :]
        if self._own is None and self._cue:
            ending *= _ramp(1, 0, DUCKS_IN, len(ending))
            chord = last_chord(self._cue)[: len(ending)]
            ending[: len(chord)] += chord
        else:
            ending *= _ramp(1, 0, LAST_CHORD, len(ending))
        return music


def _ramp(start: float, end: float, seconds: float, count: int) -> "Samples":
    gone = (numpy.arange(count, dtype=numpy.float32) / (seconds * RATE)).clip(0, 1)
    ramp: Samples = start + (end - start) * gone
    return ramp


def _read(file: bytes) -> "Samples":
    """Its loudest second is made as loud as the score, so that no passage of it can drown a voice."""
    parts = [frame.to_ndarray()[0] for frame in islice(decoded(file, "flt", RATE), MOST_FRAMES)]
    require(any(part.any() for part in parts), "The music is silent.")
    sound = numpy.concatenate(parts, dtype=numpy.float32)
    loudest = max(float((sound[first : first + RATE] ** 2).mean()) for first in range(0, len(sound), RATE))
    sound *= LOUDNESS / loudest**0.5
    return sound
