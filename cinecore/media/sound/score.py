"""The score: reading its notes from score.yaml, and playing them on something like a piano."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cinecore.files import Content, load
from cinecore.files.genres import kind_of
from cinecore.media.sound.effects import RATE

if TYPE_CHECKING:
    from cinecore.media.sound.effects import Samples

BEATS = 4  # in a bar
LOUDNESS = 0.06  # of every piece, as the root of the mean square
UNDER_SPEECH = 0.3  # of that. With voices at 0.1, it is 15 dB below them
LAST_CHORD = 1.6  # seconds
_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}
_LOWEST_ROOT, _LOWEST_IN_A_CHORD = 40, 52  # as MIDI numbers
_RELEASE = 0.25  # seconds for which a note rings on
_PARTIALS = (1, 0.5, 0.3, 0.16, 0.09, 0.05)


class Piece(Content):
    """One mood's music, as it is written."""

    key: str
    tempo: int
    left_hand: str
    bars: list[str]


class Manner(Content):
    """How a genre colours the pieces."""

    opens: str
    shift: int = 0
    pace: float = 1
    left_hand: str = ""


class Score(Content):
    """All the music."""

    pieces: dict[str, Piece]
    genres: dict[str, Manner]


class Cue(NamedTuple):
    """What the pianist is playing."""

    mood: str
    genre: str  # one of the score's own


class Tone(NamedTuple):
    """One key of the piano, struck. Its times are in beats."""

    start: float
    beats: float
    pitch: int  # as a MIDI number
    force: float


@cache
def the_score() -> Score:
    """Give the music that comes with Cinecore."""
    return load(Score, Path(__file__).with_name("score.yaml"))


def cue_for(mood: str, genre: str) -> Cue:
    """Give the cue for a mood, or with none for the opening of a Scene, in a genre in someone's own words."""
    kind = kind_of(genre) or "any"
    return Cue(mood or the_score().genres[kind].opens, kind)


def pitch_class(name: str) -> int:
    """Give the semitones from C up to a note such as "F#", whatever follows its name."""
    return (_STEPS[name[0]] + {"#": 1, "b": -1}.get(name[1:2], 0)) % 12


def tones_of(cue: Cue) -> Iterator[Tone]:
    """Give every note of a cue, for both hands."""
    piece, manner = the_score().pieces[cue.mood], the_score().genres[cue.genre]
    left_hand = (manner.left_hand if cue.mood in ("calm", "merry") else "") or piece.left_hand
    for number, bar in enumerate(piece.bars):
        chord, _, tune = bar.partition(": ")
        for tone in (*_tune(tune), *_accompaniment(chord, left_hand)):
            yield tone._replace(start=tone.start + number * BEATS, pitch=tone.pitch + manner.shift)


def _tune(written: str) -> Iterator[Tone]:
    start = 0.0
    for note in written.split(", "):
        name, _, length = note.partition(" ")
        beats = float(length or 1)
        if name != "-":
            yield Tone(start, beats, 12 * (int(name[-1]) + 1) + pitch_class(name), 1 if start % 2 == 0 else 0.85)
        start += beats


def _accompaniment(chord: str, left_hand: str) -> Iterator[Tone]:
    root, steps = pitch_class(chord), _CHORDS[re.sub("^[A-G][#b]?", "", chord)]
    bass = _LOWEST_ROOT + (root - _LOWEST_ROOT) % 12
    low = {"1": bass, "3": bass + steps[1], "5": bass + 7, "8": bass + 12}
    for place, step in enumerate(left_hand.split()):
        if step in low:
            yield Tone(place / 2, 0.9, low[step], 0.55)
        elif step == "X":
            for above in steps:
                yield Tone(place / 2, 0.45, _LOWEST_IN_A_CHORD + (root + above - _LOWEST_IN_A_CHORD) % 12, 0.28)


@lru_cache(maxsize=8)
def samples_of_cue(cue: Cue) -> "Samples":
    """Play a cue once through. What rings on at its end is put under its start, so that it loops without a click."""
    import numpy

    piece = the_score().pieces[cue.mood]
    beat = 60 / (piece.tempo * the_score().genres[cue.genre].pace)
    mixed = numpy.zeros(round(RATE * beat * BEATS * len(piece.bars)), numpy.float32)
    for tone in tones_of(cue):
        sound = _struck(tone.pitch, round(tone.beats * beat, 3))
        mixed[(round(RATE * beat * tone.start) + numpy.arange(len(sound))) % len(mixed)] += tone.force * sound
    return _at_loudness(mixed)


def last_chord(cue: Cue) -> "Samples":
    """Play the chord of a cue's key, which ends a film."""
    import numpy

    key = the_score().pieces[cue.mood].key
    root = _LOWEST_ROOT + (pitch_class(key) - _LOWEST_ROOT) % 12 + the_score().genres[cue.genre].shift
    steps = (0, 12, 19, 24, 27 if key.endswith("minor") else 28)
    return _at_loudness(numpy.sum([_struck(root + step, LAST_CHORD - _RELEASE) for step in steps], axis=0))


def _at_loudness(sound: "Samples") -> "Samples":
    levelled: Samples = sound * (LOUDNESS / float((sound**2).mean()) ** 0.5)
    return levelled


@lru_cache(maxsize=128)
def _struck(pitch: int, seconds: float) -> "Samples":
    """A string's higher partials are a little sharp, and die away sooner."""
    import numpy

    hertz = 440 * 2 ** ((pitch - 69) / 12)
    times = numpy.arange(round(RATE * (seconds + _RELEASE)), dtype=numpy.float32) / RATE
    sound = numpy.zeros_like(times)
    for number, share in enumerate(_PARTIALS, 1):
        dying = numpy.exp(-times * (0.9 + hertz / 900) * number**0.7)
        sound += share * dying * numpy.sin(2 * numpy.pi * hertz * number * (1 + 0.0002 * number**2) * times)
    hammer, damper = (times / 0.004).clip(0, 1), ((seconds + _RELEASE - times) / _RELEASE).clip(0, 1) ** 2
    struck: Samples = sound * hammer * damper
    return struck
