"""The light. A set is drawn once, in its colours by day, and is then lit for the hour."""

import re
from typing import Literal, NamedTuple

from cinecore.media.art.shapes import HEIGHT, WIDTH, at, disc, dots, faint, ground, line, oval
from cinecore.media.art.svg import element, picture

Time = Literal["day", "dusk", "night"]

# Paints that give light rather than take it. They stand where a colour would, until the set is lit.
SKY = "@sky"  # also what a window shows from within
HALO = "@halo"
LAMP = "@lamp"
PANE = "@pane"  # a window from without
BEAM = "@beam"  # what falls through a window
FIRE = "@fire"
NEON = "@neon"
EERIE = "@eerie"
SCREEN = "@screen"
STAR = "@star"
SPACE = "@space"
_HEAVENS = "@heavens"

_STEADY = {LAMP: "#ffdf94", FIRE: "#f58a3c", NEON: "#ff6257", EERIE: "#86e8b0", SCREEN: "#8fe3ee", STAR: "#f4f1dc"}
_Channels = tuple[float, float, float]


class _Hour(NamedTuple):
    sky: tuple[str, str, str]  # from overhead to the horizon
    paints: dict[str, str]
    halo: float
    outdoors: _Channels  # how much of red, green and blue is left
    indoors: _Channels
    shadow: _Channels  # what black becomes, so that black hair still shows against it
    contrast: float  # above 1, dark colours sink further than pale ones, which keeps a dim set from going grey


_HOURS: dict[Time, _Hour] = {
    "day": _Hour(
        sky=("#3a83b4", "#62a6c8", "#bcd9cf"),
        paints={PANE: "#41667f", BEAM: "#fff6d6", SPACE: "#23407a"},
        halo=0.2,
        outdoors=(0.96, 0.96, 0.95),
        indoors=(0.95, 0.94, 0.91),
        shadow=(8, 8, 10),
        contrast=1.08,
    ),
    "dusk": _Hour(
        sky=("#3d2a5c", "#c2504e", "#f0a050"),
        paints={PANE: "#ffc875", BEAM: "#ffab5c", SPACE: "#43265c"},
        halo=0.42,
        outdoors=(0.76, 0.55, 0.46),
        indoors=(0.96, 0.76, 0.6),
        shadow=(26, 14, 32),
        contrast=1.3,
    ),
    "night": _Hour(
        sky=("#131f42", "#20406b", "#3f7290"),
        paints={PANE: "#dcae5c", BEAM: "#9cc8ee", SPACE: "#141c3e"},
        halo=0.48,
        outdoors=(0.36, 0.46, 0.56),
        indoors=(0.66, 0.62, 0.62),
        shadow=(16, 20, 38),
        contrast=1.5,
    ),
}


def sky() -> str:
    """Hang the sky, with the sun, moon, clouds or stars of the hour."""
    return ground(0, SKY) + _HEAVENS


def glow(x: float, y: float, radius: float) -> str:
    """Draw the soft light round a lamp. It grows stronger as the day goes."""
    return disc(x, y, radius, HALO)


def stars() -> str:
    """Scatter stars. They are dots along zigzags, which hides their even spacing."""
    small = dots("M30 40 190 520 330 20 520 470 690 30 850 440 1010 10 1190 500 1340 30 1470 480 1590 60", STAR, 4, 131)
    large = dots("M110 130 420 330 610 60 930 250 1250 70 1540 300", STAR, 7, 223)
    return faint(0.75, small, large)


def lit(drawing: str, time: Time, *, indoors: bool, name: str) -> str:
    """Light a drawing, and make a whole picture of it. Its ids start with the name."""
    hour = _HOURS[time]
    kept = hour.indoors if indoors else hour.outdoors

    def tinted(colour: re.Match[str]) -> str:
        channels = zip(bytes.fromhex(colour[1]), kept, hour.shadow, strict=True)
        levels = (floor + 255 * (value / 255) ** hour.contrast * share for value, share, floor in channels)
        return "#" + bytes(min(255, round(level)) for level in levels).hex()

    paints = _STEADY | hour.paints | {SKY: f"url(#{name}-sky)", HALO: f"url(#{name}-halo)"}
    shaded = re.sub(r"#([0-9a-f]{6})", tinted, drawing).replace(_HEAVENS, _heavens(time))
    painted = re.sub(r"@[a-z]+", lambda paint: paints[paint[0]], shaded)
    # Scenery runs off the edges, and would show there when a frame of another shape leaves room.
    frame = element("clipPath", element("rect", width=WIDTH, height=HEIGHT), id=f"{name}-frame")
    scenery = element("g", painted, clip_path=f"url(#{name}-frame)")
    return picture(WIDTH, HEIGHT, element("defs", _gradients(hour, name), frame), scenery)


def _gradients(hour: _Hour, name: str) -> str:
    stops = [element("stop", offset=at, stop_color=colour) for at, colour in zip((0, 0.6, 1), hour.sky, strict=True)]
    fading = ((0, hour.halo), (0.4, hour.halo * 0.38), (1, 0))
    haze = [element("stop", offset=at, stop_color="#ffc766", stop_opacity=opacity) for at, opacity in fading]
    upright = element("linearGradient", *stops, id=f"{name}-sky", gradientUnits="userSpaceOnUse", x2=0, y2=600)
    return upright + element("radialGradient", *haze, id=f"{name}-halo")


def _heavens(time: Time) -> str:
    if time == "day":
        cloud = line("M-110 0H110", "#ffffff", 44) + disc(-30, -26, 46, "#ffffff") + disc(36, -16, 36, "#ffffff")
        clouds = at(260, 170, cloud), at(640, 270, cloud, scale=0.55), at(1400, 240, cloud, scale=0.8)
        return _orb(1020, 140, 52, "#fff3c2") + faint(0.55, *clouds)
    if time == "dusk":
        streaks = line("M120 210h330M260 246h300M1130 170h280M1240 204h300M620 120h170", "#f0906a", 16)
        return _orb(980, 480, 110, "#ffc061") + faint(0.4, streaks)
    craters = oval(1002, 142, 13, 11, "#cfd8c8") + disc(1038, 172, 9, "#cfd8c8") + disc(1036, 128, 6, "#cfd8c8")
    return stars() + _orb(1020, 152, 54, "#eef0dc") + craters


def _orb(x: float, y: float, radius: float, colour: str) -> str:
    haze = faint(0.08, disc(x, y, radius * 2, colour)) + faint(0.12, disc(x, y, radius * 1.45, colour))
    return haze + disc(x, y, radius, colour)
