"""Words in the display face. They are drawn as outlines, since a picture cannot load a font."""

from functools import cache
from threading import Lock
from typing import Any, Literal, NamedTuple

from fontpkg_bebas_neue import ROOT

from cinecore.art.svg import as_text, element
from cinecore.words import one_line

FONT_FILE = ROOT / "files" / "BebasNeue-Regular.ttf"
CAP_HEIGHT = 0.7  # of the size
_UNITS = 1000
_TRACKING = 20
_OTHER_WIDTHS = (700, 1050)  # a guess for a letter that the face lacks, and for an East Asian one
_lock = Lock()

Anchor = Literal["start", "middle", "end"]


class _Glyph(NamedTuple):
    outline: str
    width: float


def lettering(
    words: str, x: float, y: float, size: float, colour: str, *, anchor: Anchor = "middle", room: float = 1e9
) -> str:
    """Draw one line of capitals on the baseline `y`, made smaller if it is wider than its `room`."""
    words = one_line(words).upper()
    size = min(size, room / (width_of(words) or 1))
    glyphs = [glyph for letter in words if (glyph := _glyph(letter))]
    if len(glyphs) < len(words):  # another alphabet, which the viewer's own fonts must draw
        font = {"font_family": "sans-serif", "font_weight": "bold", "font_size": size * 0.92}
        return element("text", as_text(words), x=x, y=y, fill=colour, text_anchor=anchor, **font)
    left = x - size * width_of(words) * {"start": 0, "middle": 0.5, "end": 1}[anchor]
    letters, pen = [], 0.0
    for glyph in glyphs:
        if glyph.outline:
            letters.append(element("path", d=glyph.outline, transform=f"translate({pen:g})"))
        pen += glyph.width + _TRACKING
    transform = f"translate({left:.1f} {y:g}) scale({size / _UNITS:.5f} {-size / _UNITS:.5f})"
    return element("g", element("title", as_text(words)), *letters, fill=colour, transform=transform)


def width_of(words: str) -> float:
    """Give the width of a line at size 1."""
    glyphs = [glyph for letter in words.upper() if (glyph := _glyph(letter))]
    if len(glyphs) < len(words.upper()):
        return sum(_OTHER_WIDTHS[letter >= "\u2e80"] for letter in words) / _UNITS
    return sum(glyph.width + _TRACKING for glyph in glyphs) / _UNITS


@cache
def _glyph(letter: str) -> _Glyph | None:
    from fontTools.pens.svgPathPen import SVGPathPen

    with _lock:  # the font reads its tables only when they are first wanted
        font = _font()
        name = font.getBestCmap().get(ord(letter))
        if name is None:
            return None
        glyphs = font.getGlyphSet()
        pen = SVGPathPen(glyphs)
        glyphs[name].draw(pen)
        return _Glyph(pen.getCommands(), glyphs[name].width)


@cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(FONT_FILE)
