"""Where the sentences of a recording start and end, and which of them were just said."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from cinecore.media.sound.opus import PACKETS_A_SECOND

BREATH = 0.3  # seconds of quiet that part two stretches of sound
PAUSE = 0.7  # seconds of quiet that probably start a new line
PAUSE_BEFORE_A_SONG = 1.5
LONGEST_STRETCH = 3.0
LONGEST_GUESS = 6.0
JUST_BEGUN = 1.5  # someone who has talked for less than this when the key is pressed is the next speaker
MARGIN = 0.25  # of sound around a sentence, since times for words are rough
_SHORTEST_SOUND = 0.12
_AUDIBLE = 55  # decibels, where 100 is the loudest
_LEAST_CONTRAST = 6  # decibels between a voice and the room


class Sentence(NamedTuple):
    """A sentence of a recording, in seconds from its start. Until its words are known, it is a stretch of sound."""

    start: float
    end: float
    text: str = ""

    def lies_in(self, start: float, end: float) -> bool:
        """Say whether most of it is between two times."""
        return start <= (self.start + self.end) / 2 <= end


def stretches(levels: Sequence[int]) -> list[Sentence]:
    """Find where there is sound, from the loudness of each packet in decibels."""
    ranked = sorted(levels)
    room, voice = ranked[len(ranked) // 20], ranked[-1 - len(ranked) // 100]
    threshold = max(room + _LEAST_CONTRAST, voice - 25)
    if voice < threshold:  # it never changes, so it is all silence or all din
        threshold = _AUDIBLE
    found: list[Sentence] = []
    for loud, run in groupby(enumerate(levels), key=lambda packet: packet[1] >= threshold):
        places = [place for place, _ in run]
        start, end = places[0] / PACKETS_A_SECOND, (places[-1] + 1) / PACKETS_A_SECOND
        if loud and found and start - found[-1].end < BREATH:
            found[-1] = found[-1]._replace(end=end)
        elif loud:
            found.append(Sentence(start, end))
    return [piece for one in found if one.end - one.start >= _SHORTEST_SOUND for piece in _in_pieces(one)]


def _in_pieces(stretch: Sentence) -> list[Sentence]:
    count = math.ceil((stretch.end - stretch.start) / LONGEST_STRETCH)
    cuts = [stretch.start + (stretch.end - stretch.start) * piece / count for piece in range(count + 1)]
    return [Sentence(start, end) for start, end in pairwise(cuts)]


def since_a_pause(said: Sequence[Sentence], pause: float) -> Sequence[Sentence]:
    """Give those that come after the last pause of this length, or all of them."""
    after = [place for place, (one, other) in enumerate(pairwise(said), 1) if other.start - one.end >= pause]
    return said[after[-1] :] if after else said


def just_said(said: Sequence[Sentence], length: float, kept_until: float = 0) -> Sequence[Sentence]:
    """Guess which sentences make the last line of a recording of this length. Who spoke is never guessed.

    What came before `kept_until` is somebody's line already.
    """
    said = [one for one in said if not one.lies_in(0, kept_until)] or said
    if len(said) > 1 and length - said[-1].start < JUST_BEGUN and length - said[-1].end < MARGIN:
        said = said[:-1]
    run = since_a_pause(said, PAUSE)
    if run and run[-1].end - run[0].start > LONGEST_GUESS:  # talk with no pauses
        return run[-1:]
    return run


def span_of(chosen: Sequence[Sentence], among: Sequence[Sentence], length: float) -> tuple[float, float]:
    """Give the times between which some sentences are heard whole, with nothing of their neighbours."""
    start, end = chosen[0].start, chosen[-1].end
    earliest = max([0, start - MARGIN, *((one.end + start) / 2 for one in among if one.start < start)])
    latest = min([length, end + MARGIN, *((one.start + end) / 2 for one in among if one.end > end)])
    return round(earliest, 2), round(latest, 2)
