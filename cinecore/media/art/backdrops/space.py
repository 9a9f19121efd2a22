"""Sets in space, inside a ship and out."""

from cinecore.media.art.backdrops.light import EERIE, LAMP, NEON, SCREEN, SPACE, STAR, glow, sky, stars
from cinecore.media.art.backdrops.props import (
    BRASS,
    CLAY,
    DARK_LEAF,
    IRON,
    LEAF,
    LINEN,
    PALE_WOOD,
    STEEL,
    VELVET,
    darker,
    fronds,
    hills,
    paler,
    table,
    wheel,
)
from cinecore.media.art.backdrops.walls import floor
from cinecore.media.art.shapes import (
    arch,
    at,
    band,
    both_sides,
    box,
    dashes,
    disc,
    dots,
    faint,
    ground,
    line,
    oval,
    ring,
    shape,
)

HULL = "#64789a"


def hull() -> list[str]:
    """Draw the outside of a ship, and a rock on its way."""
    plates = line("M0 800Q800 640 1600 800M500 690 400 900M1100 690 1200 900M800 670V900", darker(STEEL), 5)
    dish = line("M0 0V-170", STEEL, 16) + at(
        0, -190, shape("M-110-30Q0 90 110-30", LINEN), line("M0-30V-100", STEEL, 7), disc(0, -104, 11, NEON), turn=28
    )
    return [
        *_void(),
        at(290, 230, _ringed_planet()),
        at(1230, 300, _asteroid(), scale=1.1) + at(980, 150, _asteroid(), scale=0.2, turn=80),
        at(240, 740, dish),
        box(1270, 610, 220, 140, darker(STEEL), 16) + shape("M1490 640 1570 600V760L1490 730", IRON),
        shape("M0 740Q800 590 1600 740V900H0", STEEL) + plates,
        dots("M0 770Q800 616 1600 770", SCREEN, 12, 90) + oval(620, 810, 90, 26, CLAY),
        line("M620 800Q420 700 480 560T380 440", LINEN, 5),
    ]


def planet() -> list[str]:
    """Draw another world, where a rocket has landed."""
    soil = "#b8688a"
    rocket = shape("M-44-60-100 0V-90L-50-160H50L100-90V0L44-60", VELVET) + shape(
        "M-44-50Q-90-250 0-390Q90-250 44-50", LINEN
    )
    rocket += shape("M-38-318 0-392 38-318", VELVET) + disc(0, -240, 30, IRON) + disc(0, -240, 21, SCREEN)
    return [
        sky(),
        faint(0.8, at(420, 220, _ringed_planet(), scale=1.1)),
        shape(
            "M0 620 90 380 170 560 250 470 340 600"
            "H620L680 500 740 600H1080L1150 430 1230 580 1480 540 1540 330 1600 500V700H0",
            "#85669c",
        ),
        hills(630, 16, soil) + hills(780, -24, darker(soil)),
        oval(560, 710, 110, 20, darker(soil, 0.3)) + oval(1000, 850, 140, 24, darker(soil, 0.36)),
        at(1330, 770, rocket),
        at(
            170,
            860,
            line("M0 0Q-20-100-60-150M10 0V-210M20 0Q40-80 90-120", DARK_LEAF, 11),
            dots("M-60-150 10-210", EERIE, 44, 92),
            disc(90, -120, 18, EERIE),
        ),
    ]


def bridge() -> list[str]:
    """Draw a ship's bridge, with a rock in the window."""
    frame = shape("M0 0H1600V900H0V0M240 90 110 330 220 590H1380L1490 330 1360 90Z", HULL)
    struts = line("M240 90 110 330 220 590H1380L1490 330 1360 90ZM520 90 470 590M1080 90 1130 590", darker(HULL), 22)
    return [
        *_void(),
        at(960, 320, _asteroid(), scale=0.95) + at(340, 260, _ringed_planet(), scale=0.4),
        frame + struts + floor(darker(HULL)),
        dots("M300 44H1320", SCREEN, 14, 72),
        both_sides(at(260, 780, _console(), scale=1.15)) + at(800, 720, _console(), scale=0.9),
    ]


def mess() -> list[str]:
    """Draw a ship's mess, with portholes and a coffee machine."""
    machine = (
        box(1300, 380, 210, 350, CLAY, 22)
        + box(1330, 414, 150, 70, SCREEN, 8)
        + box(1350, 530, 110, 110, IRON, 8)
        + box(1384, 596, 42, 44, LINEN, 6)
    )
    return [
        *_bulkhead("#6a8f9c"),
        *(_porthole(x, 310, 104) for x in (230, 800)),
        at(800, 310, _ringed_planet(), scale=0.42) + _porthole(1400, 230, 70),
        machine,
        at(640, 790, table(800, "#c9d2d4")) + dashes("M300 646H1000", LINEN, 28, "26 64"),
        dashes("M280 790H1020", CLAY, 26, "100 56") + dashes("M322 830H1020", IRON, 60, "16 140"),
    ]


def pods() -> list[str]:
    """Draw a bay of cold-sleep pods, with notes stuck to them."""
    sleeper = disc(0, -300, 30, HULL) + box(-42, -262, 84, 170, HULL, 36)
    pod = (
        box(-96, -420, 192, 420, "#c2ced6", 84) + faint(0.7, box(-70, -390, 140, 310, SCREEN, 66)) + faint(0.5, sleeper)
    )
    pod += (
        dots("M-30-44H34", EERIE, 14, 30)
        + line("M0-420V-700", IRON, 18)
        + at(50, -200, box(0, 0, 44, 44, "#f2d05a"), turn=10)
    )
    hatch = (
        box(680, 330, 240, 370, darker(HULL, 0.3), 50)
        + line("M800 334V700", HULL, 8)
        + dashes("M700 640H900", BRASS, 22, "22")
    )
    return [
        *_bulkhead(HULL),
        hatch + disc(800, 290, 14, NEON),
        both_sides(at(500, 730, pod, scale=0.82), at(200, 800, pod, scale=1.15)),
    ]


def hydroponics() -> list[str]:
    """Draw a ship's garden run wild, with a hut in it."""
    stem = "M0 0q-60-130 0-260t0-260 10-240"
    vine = (
        line(stem, DARK_LEAF, 14)
        + dots("M-40-40-70-170 50-330 60-460-50-600-30-740", LEAF, 96, 84)
        + dots("M20-90-50-250 70-400-40-540 20-700", "#e5503c", 38, 128)
    )
    hut = (
        box(-100, -150, 200, 150, PALE_WOOD)
        + shape("M-136-140 0-240 136-140", STEEL)
        + arch(-34, -110, 68, 110, LAMP)
        + glow(0, -60, 220)
    )
    return [
        *_bulkhead("#4f8080"),
        _porthole(800, 290, 150),
        dots("M0 690H1600", DARK_LEAF, 170, 120),
        at(1090, 740, hut),
        both_sides(at(110, 860, vine, scale=1.15), at(350, 760, vine, scale=0.85), at(300, 920, fronds(), scale=1.2)),
    ]


def core() -> list[str]:
    """Draw a ship's drive, which turns like a white wheel."""
    drive = (
        disc(0, 0, 300, darker(HULL, 0.4))
        + ring(0, 0, 300, STEEL, 30, "70 24.2")
        + faint(0.16, disc(0, 0, 270, SCREEN))
    )
    drive += faint(0.5, at(0, 0, wheel(220, STAR), turn=22)) + disc(0, 0, 54, SCREEN)
    feeds = "M0 250H380L500 300M0 480H380L500 440"
    return [
        *_bulkhead("#5a5c90"),
        both_sides(line(feeds, IRON, 54), dashes(feeds, SCREEN, 12, "44 30")),
        shape("M640 620H960L1040 740H560", IRON) + at(800, 370, drive),
        dashes("M0 760H1600", BRASS, 20, "44"),
        both_sides(at(200, 860, _console(), scale=0.85)),
    ]


def _void() -> list[str]:
    drift = "M-100 620Q400 200 900 380T1700 120"
    nebula = "".join(faint(0.04, line(drift, SCREEN, width)) for width in (420, 260, 110))
    return [ground(0, SPACE), nebula, stars(), at(40, 330, stars())]


def _ringed_planet() -> str:
    globe = disc(0, 0, 110, "#f0b070") + line("M-92-44H92M-100 10H100", "#dc8c5c", 18)
    return at(
        0,
        0,
        line("M-190 0A190 40 0 0 1 190 0", LAMP, 12),
        globe,
        line("M-190 0A190 40 0 0 0 190 0", LAMP, 12),
        turn=-18,
    )


def _asteroid() -> str:
    rock = "#cdb8a8"
    craters = oval(-50, -50, 44, 34, darker(rock)) + disc(60, 30, 28, darker(rock)) + disc(-30, 70, 18, darker(rock))
    return shape("M-170-30-110-140 20-170 140-100 176 20 110 140-30 166-140 100", rock) + craters


def _bulkhead(colour: str) -> list[str]:
    panels = dashes("M10 330H1600", paler(colour, 0.07), 440, "180 20") + band(580, 18, CLAY)
    rib = line("M620 0 520 120V700M100 0 20 120V700", darker(colour), 36)
    lights = band(0, 70, darker(colour, 0.3)) + dashes("M90 70H1600", SCREEN, 12, "140 180")
    return [ground(0, colour), panels, both_sides(rib), lights, floor(darker(colour, 0.24))]


def _porthole(x: float, y: float, radius: float) -> str:
    specks = dots("M-70-30-10-76 60-30 20 70-60 40", STAR, 5, 47)
    return at(x, y, disc(0, 0, 100, SPACE), specks, ring(0, 0, 104, STEEL, 18), scale=radius / 100)


def _console() -> str:
    desk = shape("M-170-170H170L200-70 150 0H-150L-200-70", IRON) + dashes("M-140-126H150", SCREEN, 52, "82 17")
    return desk + dots("M-150-76H160", LAMP, 13, 60) + dots("M-120-76H160", NEON, 13, 60)
