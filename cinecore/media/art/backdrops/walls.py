"""What a room is built of: walls, floors and windows."""

from itertools import pairwise

from cinecore.media.art.backdrops.light import BEAM, SKY
from cinecore.media.art.backdrops.props import BRASS, DARK_WOOD, FLOOR, darker, paler
from cinecore.media.art.shapes import arch, at, band, box, dashes, faint, flipped, ground, line, rows, shape


def floor(colour: str) -> str:
    """Lay boards that run towards the viewer, in shadow so that furniture stands out."""
    colour = darker(colour, 0.24)
    joints = "".join(f"M{800 + board * 110} {FLOOR}l{board * 70} 200" for board in range(-7, 8))
    return ground(FLOOR, colour) + line(joints, darker(colour, 0.12), 4) + band(FLOOR, 14, darker(colour, 0.25))


def chequers(colour: str, other: str) -> str:
    """Lay tiles that grow as they come nearer."""
    tiles = []
    for course, (far, near) in enumerate(pairwise((0, 34, 78, 132, 200))):
        back, front = 110 + far * 0.4, 110 + near * 0.4  # a tile's width at each edge
        tiles += [
            f"M{800 + tile * back:.0f} {FLOOR + far}h{back:.0f}"
            f"L{800 + (tile + 1) * front:.0f} {FLOOR + near}h{-front:.0f}"
            for tile in range(course % 2 - 8, 8, 2)
        ]
    return ground(FLOOR, colour) + shape("".join(tiles), other)


def papered(colour: str, panels: str = DARK_WOOD) -> str:
    """Put up a wall with striped paper, a cornice and panelling."""
    paper = ground(0, colour) + dashes("M20 280H1600", paler(colour, 0.06), 560, "40")
    dado = band(550, 150, panels) + dashes("M20 632H1600", darker(panels), 86, "120 40") + band(544, 14, paler(panels))
    return paper + dado + band(0, 34, panels) + dashes("M0 40H1600", panels, 14, "20")


def masonry(colour: str) -> str:
    """Put up a wall of stone blocks."""
    odd = dashes(rows(-40, 40, 1700, 5, 140), darker(colour, 0.09), 58, "120 12 120 250 120 390")
    even = dashes(rows(30, 110, 1600, 5, 140), paler(colour, 0.07), 58, "120 330 120 12 120 170")
    return ground(0, colour) + odd + even


def tiled(colour: str) -> str:
    """Put up a wall of square tiles."""
    grout = darker(colour, 0.08)
    return ground(0, colour) + line(rows(0, 70, 1600, 9, 70), grout, 4) + dashes("M28 350H1600", grout, 700, "4 66")


def planked(colour: str) -> str:
    """Put up a wall of upright planks."""
    odd = dashes("M0 350H1600", paler(colour, 0.06), 700, "80 160 80 80")
    return ground(0, colour) + odd + dashes("M0 350H1600", darker(colour), 700, "4 76")


def window(x: float, y: float, width: float, height: float, frame: str, *, arched: bool = False) -> str:
    """Cut a window, centred on `x`, that shows the sky and lets its light fall on the floor."""
    cut, left = arch if arched else box, x - width / 2
    opening = cut(left - 14, y - 14, width + 28, height + 28, frame) + cut(left, y, width, height, SKY)
    bars = line(f"M{x:g} {y:g}v{height:g}" + rows(left, y + height * 0.38, width, 2, height * 0.31), frame, 8)
    sill = box(left - 26, y + height, width + 52, 18, paler(frame), 4)
    lean = (x - 800) * 0.16
    patch = shape(f"M{left + lean:g} 730h{width:g}l{lean + 40:g} 170h{-width - 80:g}", BEAM)
    return opening + bars + sill + faint(0.13, patch)


def curtains(x: float, y: float, width: float, height: float, colour: str) -> str:
    """Hang tied-back curtains at a window of this size."""
    cloth = shape(f"M-36 0H56Q50 {height * 0.45:g} -6 {height * 0.66:g}L16 {height + 70:g}H-36", colour)
    half = at(-width / 2, 0, cloth, box(-38, height * 0.64, 38, 12, BRASS, 5))
    return at(x, y - 24, half, flipped(half), box(-width / 2 - 48, -14, width + 96, 34, darker(colour), 8))


def column(x: float, colour: str) -> str:
    """Raise a fluted column from floor to ceiling."""
    shaft = box(-36, 0, 72, 720, colour) + line("M-18 90V660M0 90V660M18 90V660", darker(colour, 0.12), 5)
    return at(x, 0, shaft, box(-54, 34, 108, 34, paler(colour), 8), box(-54, 684, 108, 40, paler(colour), 5))
