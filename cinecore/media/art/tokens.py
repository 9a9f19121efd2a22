"""The small things on the table, and the house's own sign."""

from typing import Literal

from cinecore.media.art.lettering import lettering
from cinecore.media.art.palette import CREAM, GOLD, INK, RED, mixed
from cinecore.media.art.svg import element, picture

_WHITE = "#fffaf0"
_OLD_GOLD = "#a8741a"
_STAR = "M0-10 2.9-4 9.5-3.1 4.8 1.5 5.9 8.1 0 5-5.9 8.1-4.8 1.5-9.5-3.1-2.9-4Z"


def chip(colour: Literal["white", "red"]) -> str:
    """Draw a poker chip."""
    body, marks = (_WHITE, "#3d68a8") if colour == "white" else ("#c9372c", _WHITE)
    return picture(
        100,
        100,
        _disc(48, fill=body, stroke=mixed(body, INK, 0.55), stroke_width=3),
        _disc(39, fill="none", stroke=marks, stroke_width=15, stroke_dasharray="17 23.84"),
        _disc(24, fill="none", stroke=marks, stroke_width=3),
    )


def coin() -> str:
    """Draw a gold coin."""
    rim = _disc(46, fill=GOLD, stroke=_OLD_GOLD, stroke_width=6)
    return picture(100, 100, rim, _disc(34, fill="#f6d27f"), _star(50, 52, 2.7, _OLD_GOLD))


def trophy() -> str:
    """Draw a gold cup."""
    return picture(
        100,
        100,
        element("path", d="M27 17H11q0 27 24 31M73 17h16q0 27-24 31", fill="none", stroke=_OLD_GOLD, stroke_width=6),
        element("path", d="M25 6h50q2 46-19 55v10l10 9H34l10-9V61Q23 52 25 6Z", fill=GOLD),
        element("path", d="M62 6h13q2 46-19 55v10l10 9H50V61q14-14 12-55Z", fill="#d39a2f"),
        element("rect", x=27, y=79, width=46, height=16, rx=3, fill="#5a3a24"),
        element("rect", x=39, y=84, width=22, height=6, fill=GOLD),
        _star(49, 29, 1.4, _WHITE),
    )


def envelope() -> str:
    """Draw the sealed envelope of an awards night."""
    edge = {"stroke": _OLD_GOLD, "stroke_width": 3, "stroke_linejoin": "round"}
    return picture(
        300,
        200,
        element("rect", x=2, y=2, width=296, height=196, rx=8, fill=GOLD, **edge),
        element("path", d="M5 195 150 78 295 195Z", fill="#dda63c", **edge),
        element("path", d="M5 5 150 122 295 5Z", fill="#f6d27f", **edge),
        element("circle", cx=150, cy=116, r=30, fill=RED, stroke=RED, stroke_width=8, stroke_dasharray="9 6.7"),
        element("circle", cx=150, cy=116, r=23, fill="none", stroke="#7c1c18", stroke_width=3),
        _star(150, 117, 1.7, CREAM),
    )


def logo() -> str:
    """Draw the clapperboard and the name. They stand on a red ticket, so that any page can be behind them."""
    ticket = "M8 0h324q8 0 8 8v28a14 14 0 0 0 0 28v28q0 8-8 8H8q-8 0-8-8V64a14 14 0 0 0 0-28V8q0-8 8-8Z"
    return picture(
        340,
        100,
        element("path", d=ticket, fill=RED),
        element("g", _clapperboard(), transform="translate(22 10) scale(.78)"),
        lettering("Cinecore", 106, 76, 74, CREAM, anchor="start", room=212),
    )


def tab_icon() -> str:
    """Draw the clapperboard alone, for a browser's tab."""
    return picture(100, 100, element("rect", width=100, height=100, rx=20, fill=RED), _clapperboard())


def _clapperboard() -> str:
    stripes = element("path", d="M24 27h12l-9 17H15ZM48 27h12l-9 17H39ZM72 27h12l-9 17H63Z", fill=INK)
    stick = element("rect", x=13, y=27, width=74, height=17, rx=2, fill=CREAM)
    slate = element("path", d="M13 47h74v33q0 7-7 7H20q-7 0-7-7Z", fill=GOLD)
    return element("g", stick, stripes, transform="rotate(-13 13 44)") + slate + _star(50, 68, 1.4, INK)


def _disc(radius: int, **look: str | int) -> str:
    return element("circle", cx=50, cy=50, r=radius, **look)


def _star(x: int, y: int, scale: float, colour: str) -> str:
    return element("path", d=_STAR, fill=colour, transform=f"translate({x} {y}) scale({scale})")
