"""OpenMoji's drawings, and where each one's ink is."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from cinecore.script.looks.emoji import file_of

EMOJI_CREDIT = "Creatures and props by OpenMoji, CC BY-SA 4.0"  # its licence asks for this on what is passed on
_HEAD_SHARE = 0.2  # of a creature's height, from its top


class Extent(NamedTuple):
    """Where a drawing's ink is, in a square of 72."""

    left: float
    top: float
    right: float
    bottom: float
    head_left: float  # of what is highest, which is a head more often than not
    head_right: float


@lru_cache(maxsize=256)
def shapes_of(emoji: str) -> str:
    """Give its drawing, in a square of 72."""
    whole = file_of(emoji).read_text(encoding="utf-8")
    return re.sub(r'\A.*?>|</svg>|\n\s*| id="\w+"', "", whole, flags=re.S)


def uncoloured(emoji: str) -> str:
    """Give its shapes with no paint of their own, so that they take that of what they are put in."""
    return re.sub(r' (fill|stroke[a-z-]*)="(?!none)[^"]*"', "", shapes_of(emoji))


@lru_cache(maxsize=256)
def extent_of(emoji: str) -> Extent:
    """Measure its drawing. The few shapes that are turned are left out, since they lie among the others."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib import SVGPath

    pen: Any = RecordingPen()
    SVGPath.fromstring(f"<svg>{_unturned(emoji)}</svg>").draw(pen)
    points = [stroke[-1] for _, stroke in pen.value if stroke] or [(4, 4), (68, 68)]
    across, down = zip(*points, strict=True)
    highest = [x for x, y in points if y <= min(down) + _HEAD_SHARE * (max(down) - min(down))]
    return Extent(min(across), min(down), max(across), max(down), min(highest), max(highest))


def _unturned(emoji: str) -> str:
    return re.sub(r'<[^<>]* transform=[^<>]*/>| transform="[^"]*"', "", shapes_of(emoji))
