"""Turning drawings into pixels, with typst. It also sets the captions, in whichever font has their letters."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple

from cinecore.basics.words import is_right_to_left
from cinecore.media.art.svg import element
from cinecore.script.paper.typeset import run_typst

_FONTS = ("Noto Sans", "Segoe UI", "Helvetica Neue", "Liberation Sans", "DejaVu Sans", "Libertinus Serif")
_TEXT = re.compile(r"<text ([^>]*)>([^<]*)</text>")
_SIZE = 100  # at which lettering.typ sets a line


class Still(NamedTuple):
    """A drawing, with the size to make it and any caption to go across its foot."""

    svg: str
    width: int
    height: int
    caption: str = ""
    speaker: str = ""
    colour: str = "#ffffff"  # of the speaker's name


def as_pngs(stills: Sequence[Still]) -> list[bytes]:
    """Make a PNG of each still. Several at once take less time than each alone."""
    pages = [
        still._asdict() | {"svg": with_outlines(still.svg), "rtl": is_right_to_left(still.caption)} for still in stills
    ]
    made = run_template("stills.typ", "png", pages=pages)
    return made if isinstance(made, list) else [made]


def with_outlines(svg: str) -> str:
    """Give a drawing with any words in another alphabet drawn as shapes."""
    return _TEXT.sub(_as_outlines, svg)


def _as_outlines(text: re.Match[str]) -> str:
    """Inside a drawing, typst piles up Hindi's letters and has no joined emoji. On a page of its own, it is right."""
    given = dict(re.findall(r'([\w-]+)="([^"]*)"', text[1]))
    width, outlines = _set_alone(unescape(text[2]), given["fill"])
    left = -width * {"start": 0, "middle": 0.5, "end": 1}[given["text-anchor"]]
    scale = float(given["font-size"]) / _SIZE
    return element("g", outlines, transform=f"translate({given['x']} {given['y']}) scale({scale}) translate({left})")


@lru_cache(maxsize=64)
def _set_alone(words: str, colour: str) -> tuple[float, str]:
    """Give the width of a line, and its outlines, which start at the origin and stand on it."""
    svg = run_template("lettering.typ", "svg", words=words, colour=colour, size=_SIZE).decode()
    page = re.search(r'<svg [^>]*?viewBox="0 0 ([\d.]+) [^>]*>(.*)</svg>', svg, re.S)
    if not page:  # none of its characters can be seen
        return 0, ""
    return float(page[1]), page[2].replace("xlink:href", "href")


def run_template(template: str, format: str, ppi: int = 72, **content: object) -> Any:
    """Have typst set one of this folder's templates. Its `content` reaches it as data, and never as markup."""
    source = Path(__file__).with_name(template).read_bytes()
    return run_typst(source, json.dumps({"fonts": _FONTS, **content}), format=format, ppi=ppi)
