"""Posters, 600 by 900: one for any Movie, and one for each game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cinecore.files.genres import kind_of
from cinecore.media.art.backdrops import Setting, backdrop, setting_of
from cinecore.media.art.billing import HEIGHT, WIDTH, fitted
from cinecore.media.art.emoji import EMOJI_CREDIT
from cinecore.media.art.figures import standing
from cinecore.media.art.palette import CREAM, GOLD, GREEN, INK, NAVY, RED
from cinecore.media.art.shapes import box, dots, line, ring, shape
from cinecore.media.art.svg import element, picture, placed
from cinecore.script.looks.appearance import Look


class _Style(NamedTuple):
    paper: str
    title: str
    trim: str
    edge: str  # the top of the paper that the title is on, from left to right


Cast = Sequence[tuple[Look, bytes | None]]  # each with any photo

_STRAIGHT = "M0 630H600"
_WAVES = "M0 626" + "q37.5 22 75 0" * 8
_STYLES = {
    "western": _Style("#ecd7a6", "#8f2a1e", "#4a2c1c", "M0 624l70 10 50-12 90 14 60-10 80 10 70-14 80 14 50-8 50 6"),
    "space": _Style("#151a3c", CREAM, "#7fdbe8", "M0 660Q300 580 600 660"),
    "horror": _Style("#10262a", "#d5efd9", "#7fc9a6", "M0 630q75-30 150 0t150 0 150 0 150 0"),
    "sea": _Style(NAVY, CREAM, GOLD, _WAVES),
    "fantasy": _Style(GREEN, GOLD, CREAM, "M0 620" + "h40v18h40v-18" * 7 + "h40"),
    "comedy": _Style(RED, CREAM, "#ffd778", "M0 636" + "q30-30 60 0" * 10),
    "crime": _Style("#1b1a22", GOLD, CREAM, "M0 650 600 610"),
    "": _Style("#2a1a20", CREAM, GOLD, _STRAIGHT),
}
# For each size of cast, in order of billing: where across, how high the shoulders, and how large.
_MARKS = (
    (),
    ((300, 640, 490),),
    ((168, 636, 390), (446, 636, 360)),
    ((300, 644, 350), (104, 520, 280), (498, 520, 280)),
    ((192, 646, 310), (416, 646, 300), (100, 450, 245), (502, 450, 245)),
    ((300, 644, 320), (94, 648, 255), (510, 648, 255), (172, 432, 235), (432, 432, 235)),
    ((300, 646, 280), (104, 648, 260), (498, 648, 260), (300, 440, 230), (112, 452, 220), (490, 452, 220)),
    (*((x, 650, 230) for x in (225, 378, 78, 524)), *((x, 480, 220) for x in (300, 130, 472))),
    (*((x, 650, 230) for x in (225, 378, 78, 524)), *((x, 480, 205) for x in (228, 376, 82, 520))),
)


@lru_cache(maxsize=64)
def movie_poster(title: str, genre: str, looks: tuple[Look, ...], setting: Setting | None = None) -> str:
    """Draw a Movie's poster, by default on its genre's own set. The first of the looks has top billing."""
    style = _STYLES[kind_of(genre)]
    return _poster(
        _scene(style, setting or setting_of("", genre), [(look, None) for look in looks]),
        fitted(title, 668, 144 if genre.strip() else 196, 150, style.title),
        fitted(genre, 838, 30, 36, style.trim, room=400),
        line("M36 853H84M516 853H564", style.trim, 3) if genre.strip() else "",
    )


def night_poster(title: str, genre: str, setting: Setting, cast: Cast, tagline: str, billing: tuple[str, str]) -> str:
    """Draw the poster of a night that has been played, with a tagline above and two rows of billing below."""
    style = _STYLES[kind_of(genre)]
    return _poster(
        _scene(style, setting, cast, top=112 if tagline else 0),
        box(0, 0, WIDTH, 112, INK) + fitted(tagline, 20, 72, 36, CREAM) if tagline else "",
        fitted(title, 668, 116, 140, style.title),
        fitted(billing[0], 796, 52, 32, style.trim),
        fitted(billing[1], 858, 18, 24, style.title),
        fitted(EMOJI_CREDIT, 885, 8, 11, style.trim) if any(look.creature or look.prop for look, _ in cast) else "",
    )


def _scene(style: _Style, setting: Setting, cast: Cast, top: int = 0) -> str:
    """Draw the cast on a set, behind the paper that the title goes on."""
    marks = _MARKS[min(len(cast), len(_MARKS) - 1)]
    people = [
        standing(look, x, base, size, jpeg=jpeg, facing_left=x > WIDTH / 2)
        for (look, jpeg), (x, base, size) in zip(cast, marks, strict=False)
    ]
    scenery = placed(backdrop(setting), 0, top, WIDTH, 680 - top, fill=True)
    paper = line(style.edge, style.trim, 14) + shape(f"{style.edge}V{HEIGHT}H0", style.paper)
    return scenery + "".join(reversed(people)) + paper


class Bill(NamedTuple):
    """What a game's poster says, and in which colours."""

    title: str
    tagline: str
    paper: str
    ink: str
    trim: str


def rays(colour: str, ray: str) -> list[str]:
    """Fill a poster with rays. Dashes round a ring as wide as its own diameter come to a point in the middle."""
    return [box(0, 0, WIDTH, HEIGHT, colour), ring(300, 380, 260, ray, 520, "58.34")]


def game_poster(scene: Sequence[str], bill: Bill) -> str:
    """Draw a game's poster. Its title goes under the scene, below 680."""
    return _poster(
        *scene,
        box(0, 680, WIDTH, 220, bill.paper),
        dots("M20 680H600", bill.trim, 12, 27.9),
        fitted(bill.title, 710, 104, 146, bill.ink),
        fitted(bill.tagline, 830, 40, 48, bill.trim),
    )


def _poster(*parts: str) -> str:
    """A nested picture crops what runs off the edge, even in a frame of another shape."""
    return picture(WIDTH, HEIGHT, element("svg", *parts, width=WIDTH, height=HEIGHT))
