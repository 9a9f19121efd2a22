"""What a title page says of a save, or of one of its reels. What the Director has typed wins over the rules' own."""

from collections.abc import Collection, Sequence

from cinecore.basics.words import one_line, shortened
from cinecore.script.lines import Line

WHOLE_SAVE = 0  # the reel of a title, a byline or a logline that belongs to no one reel
LONGEST_LOGLINE = 400


def titles_by_reel(lines: Sequence[Line]) -> dict[int, str]:
    """Give each reel's title."""
    titles = [line for line in lines if line.kind == "title"]
    return {line.reel: line.text for line in sorted(titles, key=lambda line: line.typed)}


def title_of(lines: Sequence[Line], reels: Collection[int]) -> str:
    """Give the last title that any of these reels was given."""
    titles = [line for line in lines if line.kind == "title" and line.reel in reels]
    typed = [line for line in titles if line.typed]
    return (typed or titles)[-1].text if titles else ""


def director_of(lines: Sequence[Line]) -> str:
    """Give the Director's name."""
    return next((line.text for line in reversed(lines) if line.kind == "byline"), "")


def logline_of(lines: Sequence[Line], reels: Collection[int], pitch: str) -> str:
    """Give the logline that was typed for any of these reels, or else the pitch, if there is one."""
    own = [line for line in lines if line.reel in reels]
    if typed := [line.text for line in own if line.kind == "logline"]:
        return typed[-1]
    pitches = [line.about for line in own if line.kind == "title" and not line.typed]
    return shortened(one_line(pitch or "".join(pitches[-1:])), LONGEST_LOGLINE - 1)
