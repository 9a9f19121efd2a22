"""The prop store: what more than one set uses. A prop stands on the origin, or hangs from it, until `at` places it."""

from cinecore.media.art.backdrops.light import BEAM, FIRE, LAMP, STAR, glow
from cinecore.media.art.palette import mixed
from cinecore.media.art.shapes import (
    arch,
    at,
    box,
    dashes,
    disc,
    dots,
    faint,
    flipped,
    ground,
    line,
    oval,
    ring,
    rows,
    shape,
)

WOOD, DARK_WOOD, PALE_WOOD = "#8c5a38", "#57362a", "#bd8a55"
BRASS, IRON, STEEL = "#dba846", "#39404d", "#9fb0bb"
LINEN, VELVET, STONE = "#efe4cc", "#a8322f", "#8b8d90"
LEAF, DARK_LEAF, CLAY = "#4f9459", "#2d6a4c", "#bf6540"
FLOOR = 700


def darker(colour: str, share: float = 0.18) -> str:
    """Give a colour in shadow."""
    return mixed(colour, "#1c1428", share)


def paler(colour: str, share: float = 0.16) -> str:
    """Give a colour in light."""
    return mixed(colour, "#fff4dc", share)


def pendant(x: float, drop: float, colour: str) -> str:
    """Hang a shaded lamp from the ceiling."""
    shade = disc(0, 4, 18, LAMP) + shape("M-62 4Q-56-46 0-48Q56-46 62 4", colour)
    return at(x, drop, glow(0, 40, 300), line(f"M0-40V{-drop:g}", IRON, 5), shade)


def chandelier(x: float, drop: float, metal: str = BRASS) -> str:
    """Hang a chandelier of candles from the ceiling."""
    arms = line(f"M0 {-drop:g}V56M-120 0Q-110 62 0 36Q110 62 120 0M-60 0Q-54 40 0 30Q54 40 60 0", metal, 8)
    candles = dashes("M-125-14H126", LINEN, 30, "10 50") + dots("M-120-40H122", LAMP, 17, 59.9)
    return at(x, drop, glow(0, 0, 380), arms, disc(0, 58, 13, metal), candles)


def sconce(x: float, y: float) -> str:
    """Fix a small lamp to the wall."""
    return at(
        x, y, glow(0, 0, 170), line("M0 10V52", BRASS, 8), disc(0, 54, 11, BRASS), shape("M-16-24H16L28 16H-28", LAMP)
    )


def flame(colour: str = FIRE) -> str:
    """Light a fire."""
    tongues = "M-46 0Q-72-44-34-84Q-30-58-16-56Q-24-104 10-134Q8-92 34-70Q42-78 42-92Q76-40 46 0"
    return shape(tongues, colour) + at(0, 0, shape(tongues, LAMP), scale=0.5)


def torch(x: float, y: float) -> str:
    """Fix a burning torch to the wall."""
    return at(x, y, glow(0, -20, 240), at(0, 0, flame(), scale=0.45), shape("M-26 0H26L8 26 4 96H-4L-8 26", IRON))


def candle() -> str:
    """Stand a lit candle in a holder."""
    return glow(0, -66, 120) + box(-6, -54, 12, 50, LINEN) + box(-17, -8, 34, 8, BRASS, 4) + oval(0, -67, 7, 12, LAMP)


def hearth(stone: str, fire: str = FIRE) -> str:
    """Build a fireplace, with a fire in it."""
    surround = box(-160, -260, 320, 260, stone) + box(-184, -280, 368, 28, paler(stone), 5)
    grate = arch(-104, -206, 208, 206, "#2c2024") + at(0, -14, flame(fire)) + line("M-62-10H62", WOOD, 20)
    return surround + grate + glow(0, -70, 330)


def painting(x: float, y: float, width: float, height: float) -> str:
    """Hang a landscape in a gilt frame, by its centre."""
    left, top, bottom = -width / 2, -height / 2, height / 2
    peaks = f"M{left:g} {bottom:g}L{left * 0.35:g} {top * 0.2:g} {width * 0.08:g} {bottom * 0.5:g} {width * 0.25:g} 0"
    view = box(left, top, width, height, "#7ba5a6") + disc(width * 0.24, top * 0.5, height * 0.1, LINEN)
    frame = box(left - 12, top - 12, width + 24, height + 24, BRASS, 4)
    return at(x, y, frame, view, shape(f"{peaks} {-left:g} {bottom:g}", DARK_LEAF))


def table(width: float, colour: str = WOOD) -> str:
    """Stand a plain table, 130 high."""
    legs = dashes(f"M{20 - width / 2:g}-60h{width - 40:g}", darker(colour), 120, f"18 {width - 76:g}")
    return legs + box(-width / 2, -130, width, 24, colour, 6)


def laid_table() -> str:
    """Stand a round table with a cloth, glasses and a candle between two chairs."""
    chair = line("M-176-190-166 0M-170-74H-110", DARK_WOOD, 13) + line("M-172-180-168-104", VELVET, 22)
    cloth = shape("M-120-126H120L134-24Q100-6 66-22Q34-4 0-22Q-34-4-66-22Q-100-6-134-24", LINEN)
    glass = shape("M-76-172h28q0 22-11 25v21h-6v-21q-11-3-11-25", "#cfe2e2")
    return (
        chair
        + flipped(chair)
        + box(-10, -30, 20, 30, DARK_WOOD)
        + cloth
        + glass
        + flipped(glass)
        + at(0, -126, candle())
    )


def bottles(x: float, y: float, length: float) -> str:
    """Put up a shelf of bottles."""
    kinds = ((12, 52, "#4f9a6a"), (50, 40, "#e0a040"), (88, 58, "#b8483c"), (126, 44, "#a9d0d0"))
    stock = (
        dashes(f"M{left} {-tall / 2:g}H{length - 8:g}", colour, tall, "24 136")
        + dashes(f"M{left + 8} {-tall - 10}H{length - 16:g}", colour, 24, "8 152")
        for left, tall, colour in kinds
    )
    return at(x, y, *stock, box(0, 0, length, 12, PALE_WOOD))


def barrel() -> str:
    """Stand a barrel."""
    staves = shape("M-50 0Q-76-75-50-150H50Q76-75 50 0", WOOD) + line(
        "M-20-4Q-30-75-20-146M20-4Q30-75 20-146", darker(WOOD), 4
    )
    return staves + line("M-57-34H57M-57-116H57", IRON, 9)


def crate() -> str:
    """Stand a wooden crate."""
    return box(-60, -120, 120, 120, PALE_WOOD) + line("M-54-114H54V-6H-54V-114L54-6", WOOD, 12)


def fronds(colour: str = LEAF) -> str:
    """Grow a fan of long leaves."""
    leaf = shape("M0 0Q-34-130 50-220Q34-110 0 0", colour) + shape("M0 0Q40-150 160-140Q70-100 0 0", darker(colour))
    low = shape("M0 0Q70-90 160-36Q80-44 0 0", colour)
    return leaf + low + at(0, 0, flipped(leaf, low), scale=0.92, turn=-6)


def potted_palm() -> str:
    """Stand a palm in a pot."""
    return at(0, -84, fronds()) + shape("M-46-84H46L32 0H-32", CLAY) + box(-54, -96, 108, 20, paler(CLAY), 5)


def clock(radius: float) -> str:
    """Hang a clock, at five to twelve."""
    dial = disc(0, 0, 100, LINEN) + ring(0, 0, 100, IRON, 10) + ring(0, 0, 80, IRON, 16, "4 37.9")
    return at(0, 0, dial, line("M-2-46 0 0-34-58", IRON, 7), scale=radius / 100)


def wheel(radius: float, colour: str) -> str:
    """Make a spoked wheel, about its hub."""
    spokes = line("M-100 0H100M0-100V100M-70-70 70 70M-70 70 70-70", colour, 9)
    return at(0, 0, spokes, ring(0, 0, 100, colour, 18), disc(0, 0, 22, colour), scale=radius / 100)


def hills(top: float, rise: float, colour: str) -> str:
    """Roll hills across the set. A negative rise swaps the crests and the hollows."""
    return shape(f"M0 {top:g}q230 {-rise * 2:g} 500 0t560 0 540 {-rise:g}V900H0", colour)


def pine(colour: str = DARK_LEAF) -> str:
    """Grow a fir tree."""
    half = "M0-300 56-200H30L84-116H48L112-34H0"
    return box(-10, -40, 20, 40, DARK_WOOD) + shape(half, darker(colour, 0.14)) + at(1, 0, flipped(shape(half, colour)))


def tree(colour: str = LEAF) -> str:
    """Grow a broad tree."""
    behind = disc(-74, -190, 74, darker(colour)) + disc(78, -196, 78, darker(colour))
    trunk = line("M0 0V-170M0-90-52-160M0-110 50-170", DARK_WOOD, 22)
    return behind + trunk + disc(0, -262, 96, colour) + disc(-66, -226, 56, colour) + disc(70, -232, 52, colour)


def water(top: float, colour: str) -> str:
    """Flood everything below a level, and let the sun or moon glint on it."""
    ripples = dashes(rows(-60, top + 34, 1700, 6, 52), paler(colour, 0.14), 5, "90 210 40 330 140 260")
    glints = line(f"M930 {top + 16:g}h130M960 {top + 42:g}h90M940 {top + 70:g}h70M984 {top + 100:g}h40", BEAM, 7)
    return ground(top, colour) + ripples + faint(0.5, glints)


def street_lamp() -> str:
    """Stand an iron street lamp."""
    post = line("M0 0V-300", IRON, 12) + box(-16, -50, 32, 50, IRON, 6)
    return glow(0, -330, 210) + post + shape("M-16-300-27-356H27L16-300", LAMP) + shape("M-36-354 0-384 36-354", IRON)


def festoon(path: str) -> str:
    """String bulbs along a path."""
    return line(path, IRON, 3) + faint(0.2, dots(path, LAMP, 36, 62)) + dots(path, LAMP, 15, 62)


def spotlight(x: float, y: float, target: float, spread: float) -> str:
    """Throw a cone of light from a point to the floor."""
    cone = f"M{x:g} {y:g}L{target - spread:g} 790a{spread:g} 44 0 0 0 {spread * 2:g} 0"
    return faint(0.14, shape(cone, STAR)) + faint(0.2, oval(target, 790, spread, 44, LAMP))
