"""The two sets that say nothing of where or when they are, for a heading that names no place that we can draw."""

from cinecore.media.art.backdrops.light import BEAM, glow, sky
from cinecore.media.art.backdrops.props import FLOOR, darker, hills, paler
from cinecore.media.art.shapes import band, both_sides, faint, ground, oval, shape

_WALL, _GROUND = "#6b8790", "#7f8672"


def indoors() -> list[str]:
    """Draw a bare wall and floor, under a light."""
    return [
        ground(0, _WALL),
        both_sides(shape(f"M0 0H210V{FLOOR}L0 900", darker(_WALL, 0.2))),
        shape(f"M210 {FLOOR}H1390L1600 900H0", darker(_WALL, 0.4)),
        faint(0.25, band(0, 46, darker(_WALL, 0.5))),
        faint(0.1, shape("M690 0H910L1300 810H300", BEAM), oval(800, 810, 500, 64, BEAM)),
        glow(800, 260, 520),
    ]


def outdoors() -> list[str]:
    """Draw the sky, over low ground."""
    return [
        sky(),
        hills(600, -26, paler(_GROUND, 0.3)),
        hills(660, 30, paler(_GROUND, 0.1)),
        hills(750, -22, darker(_GROUND, 0.12)),
        hills(840, 18, darker(_GROUND, 0.28)),
    ]
