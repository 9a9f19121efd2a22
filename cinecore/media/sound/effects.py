"""The few sound effects of the big screen and the film, made from noise and plain tones."""

import wave
from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING, Literal, NamedTuple

from cinecore.script.picture import Effect

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

    Samples = NDArray[numpy.float32]

RATE = 48_000


class _Note(NamedTuple):
    start: float
    seconds: float
    hertz: float
    shape: Literal["noise", "round", "reedy"]
    volume: float
    falls_to: float = 0


def _tune(shape: Literal["round", "reedy"], *notes: tuple[float, float, float]) -> list[_Note]:
    """Each note is doubled an octave down."""
    return [_Note(at, seconds, hertz / down, shape, 0.22) for at, seconds, hertz in notes for down in (1, 2)]


EFFECTS: dict[Effect, list[_Note]] = {
    "clapper": [_Note(0, 0.07, 1900, "noise", 0.6), _Note(0, 0.06, 320, "round", 0.4, 140)],
    "card": [_Note(0, 0.05, 4200, "noise", 0.3), _Note(0.05, 0.04, 1200, "noise", 0.4)],
    "thud": [_Note(0, 0.4, 130, "round", 0.6, 38), _Note(0, 0.1, 260, "noise", 0.4)],
    "sting": _tune("reedy", (0, 0.16, 196), (0.2, 0.16, 233.1), (0.4, 0.9, 185)),
    "fanfare": _tune("round", (0, 0.14, 392), (0.13, 0.14, 523.3), (0.26, 0.14, 659.3), (0.39, 0.8, 784)),
}


@cache
def samples_of(effect: Effect) -> "Samples":
    """Make an effect, as samples between -1 and 1."""
    import numpy

    notes = EFFECTS[effect]
    mixed = numpy.zeros(round(RATE * max(note.start + note.seconds for note in notes)) + 1, numpy.float32)
    for note in notes:
        first, count = round(RATE * note.start), round(RATE * note.seconds)
        turns = numpy.cumsum(numpy.geomspace(note.hertz, note.falls_to or note.hertz, count)) / RATE
        if note.shape == "noise":  # a new level twice in each cycle
            levels = numpy.random.default_rng(0).uniform(-1, 1, int(2 * turns[-1]) + 2)
            sound = numpy.interp(2 * turns, numpy.arange(len(levels)), levels)
        else:
            overtones = {1: 1, 3: -0.11} if note.shape == "round" else {n: 0.7 / n for n in range(1, 9)}
            sound = numpy.sum([share * numpy.sin(2 * numpy.pi * n * turns) for n, share in overtones.items()], axis=0)
        mixed[first : first + count] += sound * numpy.geomspace(note.volume, 0.002, count)
    return mixed.clip(-1, 1)


def as_wav(effect: Effect) -> bytes:
    """Give an effect as a file that a browser plays."""
    return wav_of(samples_of(effect))


def wav_of(samples: "Samples") -> bytes:
    """Write some sound as a file that a browser plays."""
    written = BytesIO()
    with wave.open(written, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples * 32767).astype("<i2").tobytes())
    return written.getvalue()
