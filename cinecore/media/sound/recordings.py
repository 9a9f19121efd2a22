"""A recording, and what the boom mic sends when the Director keeps one."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cinecore.basics.errors import Refused, require
from cinecore.media.sound import opus
from cinecore.media.sound.sentences import (
    MARGIN,
    PAUSE_BEFORE_A_SONG,
    Sentence,
    just_said,
    since_a_pause,
    span_of,
    stretches,
)
from cinecore.media.sound.sounds import LONGEST, TOO_LONG, Sound

How = Literal["tap", "hold", "song", "mark"]
CUT_OFF = 0.5  # seconds
HEAD_START = 0.4  # seconds by which a speaker beats the finger that holds the key


class NothingHeard(Refused):
    """Nobody spoke, so there is no use in sending the sound again."""


class Recording(NamedTuple):
    """A sound, of which each of its lines is a part. The rest is what was said around them."""

    id: str
    sound: Sound
    seconds: float
    began: float | None  # by the clock, if it came from the boom mic
    sentences: Sequence[Sentence]
    heard: bool = False  # by the speech model

    def with_words(self, sentences: Sequence[Sentence]) -> "Recording":
        """Give it as a model has heard it. A word that the end of a boom's recording cuts off is never heard right."""
        if self.began is not None:
            sentences = [one for one in sentences if self.seconds - one.start > CUT_OFF]
        stretches = [one for one in self.sentences if not one.text]
        return self._replace(sentences=sentences or stretches, heard=True)

    def without(self, start: float, end: float) -> "Recording":
        """Give it with nothing left of what was said between two times: no sound, and no words."""
        kept = [one for one in self.sentences if not one.text or one.end <= start or one.start >= end]
        kept = [one for one in kept if not one.lies_in(start, end)]
        return self._replace(sound=self.sound.silenced(start, end), sentences=kept)

    def said_between(self, began: float, ended: float, longest: float) -> tuple[float, float]:
        """Say where in it someone spoke between two times by the clock, without the silence before and after.

        Of talk that goes on for more than `longest` seconds, only the end is taken.
        """
        assert self.began is not None
        first, last = max(0, began - self.began), min(ended - self.began + MARGIN, self.seconds)
        said = [one for one in self.sentences if one.end > first and one.start < last]
        if not said or first >= last:
            raise NothingHeard("The microphone heard nothing of that line. Check that it is not muted.")
        said = [one for one in said if said[-1].end - one.start <= longest] or said[-1:]
        return max(first, said[0].start - MARGIN), min(last, said[-1].end + MARGIN)

    def first_guess(self, how: How, pressed_at: float, kept_until: float = 0) -> tuple[float, float]:
        """Say where in it the line lies, before any words are known. `pressed_at` is when a key went down."""
        pressed_at = min(pressed_at, self.seconds)
        if how == "mark":
            return 0, self.seconds
        if how == "hold":
            return max(0, pressed_at - HEAD_START), self.seconds
        if not self.sentences:
            raise NothingHeard("The microphone has heard nothing. Check that it is the right one, and not muted.")
        if how == "tap":
            return span_of(just_said(self.sentences, self.seconds, kept_until), self.sentences, self.seconds)
        sung = since_a_pause([one for one in self.sentences if one.start < pressed_at], PAUSE_BEFORE_A_SONG)
        had_begun = sung and pressed_at - sung[-1].end < PAUSE_BEFORE_A_SONG
        return max(0, (sung[0].start if had_begun else pressed_at) - HEAD_START), self.seconds


def from_the_boom(name: str, data: bytes, count: int, ended: float) -> Recording:
    """Read what the browser sends: a byte for the loudness of each of so many packets, and then the packets."""
    require(count <= LONGEST * opus.PACKETS_A_SECOND, TOO_LONG)
    require(count, "The microphone has heard nothing yet.")
    levels, packets = data[:count], data[count:]
    require(len(opus.unpacked(packets)) == count, opus.DAMAGED)
    seconds = count / opus.PACKETS_A_SECOND
    return Recording(name, Sound("opus", packets), seconds, ended - seconds, stretches(levels))
