"""Words in the display face. They are drawn as outlines, since a picture cannot load a font."""

import re
import textwrap
import unicodedata
from functools import cache
from threading import Lock
from typing import Any, Literal, NamedTuple

from fontpkg_bebas_neue import ROOT

from cinecore.basics.words import one_line, with_its_direction
from cinecore.media.art.svg import as_text, element

FONT_FILE = ROOT / "files" / "BebasNeue-Regular.ttf"
CAP_HEIGHT = 0.7  # of the size
_UNITS = 1000
_TRACKING = 20
_PRIVATE = 0xF0000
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
        return element("text", as_text(with_its_direction(words)), x=x, y=y, fill=colour, text_anchor=anchor, **font)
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
        return sum(map(_guessed_width, signs_of(words))) / _UNITS
    return sum(glyph.width + _TRACKING for glyph in glyphs) / _UNITS


def wrapped(words: str, length: int, *, break_on_hyphens: bool = True) -> list[str]:
    """Break words into lines of so many signs at most, and never between the characters of one sign."""
    signs = signs_of(words)
    # While the lines are broken, one character of a private plane stands for each sign that has several.
    several = {sign for sign in signs if len(sign) > 1 or ord(sign) >= _PRIVATE}
    stand_ins = {sign: chr(code) for code, sign in enumerate(several, _PRIVATE)}
    plain = "".join(stand_ins.get(sign, sign) for sign in signs)
    back = {ord(stand_in): sign for sign, stand_in in stand_ins.items()}
    return [line.translate(back) for line in textwrap.wrap(plain, length, break_on_hyphens=break_on_hyphens)]


def signs_of(words: str) -> list[str]:
    """Part words into what a reader takes for single signs: a letter with its marks, a joined emoji, a flag."""
    if words.isascii():
        return list(words)
    marks = "".join({sign for sign in words if unicodedata.category(sign)[0] == "M"})
    flag, skin_tones = "[\U0001f1e6-\U0001f1ff]{2}", "\U0001f3fb-\U0001f3ff"
    return re.findall(rf"(?:{flag}|.)(?:\u200d\S|[{marks}{skin_tones}])*", words, re.S)


def _guessed_width(sign: str) -> int:
    """For a sign that the viewer's own fonts draw."""
    if unicodedata.category(sign[0]) == "So":
        return 1250
    return sum(1050 if part >= "\u2e80" else 700 for part in sign if unicodedata.category(part) not in ("Mn", "Cf"))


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
