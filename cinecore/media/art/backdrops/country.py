"""Sets in the open country."""

from cinecore.media.art.backdrops.light import LAMP, PANE, glow, sky
from cinecore.media.art.backdrops.props import (
    CLAY,
    DARK_LEAF,
    DARK_WOOD,
    IRON,
    LEAF,
    LINEN,
    PALE_WOOD,
    STONE,
    VELVET,
    WOOD,
    barrel,
    darker,
    festoon,
    fronds,
    hills,
    paler,
    pine,
    tree,
    water,
    wheel,
)
from cinecore.media.art.shapes import (
    arch,
    at,
    both_sides,
    box,
    dashes,
    dots,
    faint,
    ground,
    line,
    oval,
    rows,
    shape,
)

SAND, ROCK = "#d9a05c", "#b5573a"


def meadow() -> list[str]:
    """Draw a lane through the fields, past a windmill."""
    sails = [
        at(0, -190, line("M0 0V-130", DARK_WOOD, 6), box(3, -130, 30, 100, LINEN), turn=turn)
        for turn in (30, 120, 210, 300)
    ]
    windmill = (
        shape("M-50 0-30-180H30L50 0", "#d8c7a6") + shape("M-38-178 0-222 38-178", CLAY) + arch(-13, -60, 26, 44, PANE)
    )
    fence = line("M0 770 480 730M0 816 480 766", PALE_WOOD, 10) + dashes("M30 794 490 748", WOOD, 110, "16 92")
    return [
        sky(),
        hills(540, -45, "#8fb7a2"),
        hills(610, 55, "#86b068"),
        at(1260, 640, windmill, *sails, scale=1.15),
        at(590, 690, tree(), scale=0.45),
        hills(700, -30, "#639b52"),
        shape("M800 680Q690 730 760 780T620 900H1060Q960 800 860 760T830 678", "#d6bb82"),
        at(170, 780, tree(), scale=1.6),
        fence,
        dots("M1100 850 1230 770 1330 860 1450 760 1580 850", "#f2d05a", 14, 67),
    ]


def desert() -> list[str]:
    """Draw a wagon road between red cliffs."""
    cliff = shape("M0 190H170L200 300 290 320 320 520 450 720H0", ROCK) + shape(
        "M0 190H80L120 420 90 720H0", darker(ROCK)
    )
    strata = line("M10 330H270M60 420H290M10 520H300", paler(ROCK), 7)
    return [
        *_badlands(),
        shape("M790 600Q660 670 760 740T560 900H1120Q1000 770 860 720T820 600", paler(SAND, 0.25)),
        cliff + strata,
        shape("M1600 280H1450L1420 400 1340 420 1310 580 1200 720H1600", ROCK),
        line("M1440 440H1600M1350 540H1560", paler(ROCK), 7),
        hills(820, 24, darker(SAND, 0.16)),
        at(1390, 850, _cactus(), scale=1.3),
        at(560, 690, _cactus(), scale=0.5),
        at(230, 790, wheel(66, DARK_WOOD), turn=20),
    ]


def railway() -> list[str]:
    """Draw a train that crosses open country."""
    windows = dashes("M-196-132H200", PANE, 62, "58 26")
    wheels = "".join(at(x, -24, wheel(30, IRON)) for x in (-170, -104, 104, 170))
    carriage = (
        line("M-260-56H260", IRON, 12),
        box(-232, -200, 464, 156, VELVET),
        shape("M-248-196Q0-250 248-196v14H-248", IRON),
        windows,
        wheels,
    )
    return [
        sky(),
        hills(560, -50, paler(SAND, 0.2)),
        hills(630, 40, darker(SAND, 0.12)),
        ground(770, darker(SAND, 0.3)),
        dashes("M0 792H1600", DARK_WOOD, 22, "26 34"),
        line("M0 778H1600", IRON, 10),
        *(at(x, 766, *carriage, scale=1.25) for x in (170, 800, 1430)),
    ]


def frontier() -> list[str]:
    """Draw a dusty main street, with its church and its well."""
    church = (
        box(-70, -130, 140, 130, LINEN)
        + box(-26, -220, 52, 100, LINEN)
        + shape("M-86-124 0-180 86-124M-36-218 0-280 36-218", DARK_WOOD)
    )
    church += line("M0-278v-34m-12 12h24", DARK_WOOD, 6) + arch(-20, -70, 40, 70, PANE)
    well = line("M-52-60V-170M52-60V-170M-52-136H52M0-136v30", DARK_WOOD, 9) + shape("M-84-160 0-214 84-160", CLAY)
    well += (
        box(-13, -110, 26, 24, IRON)
        + box(-68, -66, 136, 66, STONE, 8)
        + dashes(rows(-60, -48, 120, 2, 28), paler(STONE), 18, "34 9")
    )
    return [
        *_badlands(),
        at(700, 630, church, scale=0.9),
        at(470, 690, _false_front("#6f9590"), scale=0.7),
        at(1150, 690, _false_front("#c9944a"), scale=0.72),
        at(170, 770, _false_front("#a94a38"), scale=1.2),
        at(1440, 770, _false_front("#7d6a8e"), scale=1.15),
        at(980, 790, well, scale=0.9),
        at(400, 800, barrel(), scale=0.7),
    ]


def dam() -> list[str]:
    """Draw a wall of timber across a gorge, with a lake behind it."""
    timber = box(200, 500, 1200, 300, WOOD) + dashes("M200 640H1400", "#c9a878", 320, "30 8")
    braces = line("M200 540H1400M200 690H1400M380 790 520 540 660 790M940 790 1080 540 1220 790", DARK_WOOD, 15)
    sluice = box(740, 560, 120, 130, DARK_WOOD) + at(800, 470, wheel(40, IRON)) + line("M800 690V800", "#8ccbd8", 14)
    gorge = shape("M0 250H150L190 360 280 390 310 600 400 900H0", ROCK) + shape(
        "M0 250H60L130 560 110 900H0", darker(ROCK)
    )
    return [
        sky(),
        at(0, -170, _mesas()),
        water(410, "#4aa8cc"),
        timber + braces,
        ground(790, SAND),
        oval(800, 812, 110, 16, "#5fb0c4"),
        sluice,
        both_sides(gorge, line("M20 420H260M80 560H286", paler(ROCK), 7)),
        at(1500, 254, _cactus(), scale=0.5),
    ]


def forest() -> list[str]:
    """Draw a clearing among tall trees."""
    far = [at(x, 640, pine("#6fa590"), scale=1 + x % 7 / 14) for x in range(250, 1450, 155)]
    trunk = shape("M40 0H170Q150 600 230 850H-10Q70 600 40 0", DARK_WOOD) + line(
        "M150 330Q260 280 340 150", DARK_WOOD, 30
    )
    toadstool = (
        box(-8, -34, 16, 34, LINEN) + shape("M-36-30Q0-90 36-30", VELVET) + dots("M-16-40 2-50 20-38", LINEN, 8, 19)
    )
    return [
        sky(),
        *far,
        hills(640, 20, "#5c9460"),
        both_sides(at(380, 730, pine(), scale=1.9)),
        hills(760, -25, "#417a4c"),
        shape("M790 650Q720 730 780 790T680 900H1000Q930 800 850 760T820 650", "#b59d68"),
        both_sides(
            trunk, dots("M0 110Q330 130 620-70", DARK_LEAF, 230, 130), dots("M0 10Q240 30 440-60", LEAF, 170, 120)
        ),
        both_sides(at(250, 900, fronds())),
        at(480, 850, toadstool, scale=1.3),
        at(1110, 830, toadstool),
        dots("M300 560 520 640 610 500M1020 600 1150 500 1320 620", LAMP, 8, 120),
    ]


def mountains() -> list[str]:
    """Draw snowy peaks above a hut."""
    peak = shape("M-420 0 0-430 420 0", "#7d93b2") + shape("M0-430 420 0H90L30-200", "#64799c")
    peak += shape("M0-430 136-290 70-312 30-256-24-316-70-272-128-300", "#f1f4f4")
    hut = box(-80, -100, 160, 100, WOOD) + shape("M-108-90 0-176 108-90", "#f1f4f4") + box(-24, -74, 48, 42, PANE)
    return [
        sky(),
        at(720, 690, peak, scale=0.8),
        at(300, 690, peak, scale=1.25),
        at(1330, 690, peak, scale=1.1),
        hills(670, 25, "#b4c9d8"),
        at(1090, 740, hut),
        hills(760, -28, "#cfdde4"),
        both_sides(at(110, 860, pine(), scale=1.5), at(290, 810, pine(), scale=0.9)),
    ]


def lake() -> list[str]:
    """Draw a lake in a park, with a bandstand and swans."""
    swan = (
        shape("M-60-36Q-20-14 30-26Q50 0 20 6H-30Q-58 0-60-36", LINEN)
        + line("M28-14Q44-30 30-54T46-74", LINEN, 12)
        + shape("M50-80 70-68 48-67", CLAY)
    )
    bandstand = (
        glow(0, -60, 190)
        + dashes("M-84-55H86", LINEN, 110, "10 30")
        + shape("M-110-106Q-30-130 0-186Q30-130 110-106", VELVET)
    )
    reeds = line("M0 0Q0-120-30-200M30 0Q30-140 44-250M60 0Q70-100 110-170", DARK_LEAF, 8) + line(
        "M-22-176-34-214M42-226 46-266", DARK_WOOD, 17
    )
    return [
        sky(),
        hills(540, 30, "#7fae8c"),
        dots("M0 560H560M1100 560H1600", DARK_LEAF, 110, 84),
        at(1270, 572, bandstand, box(-100, -12, 200, 16, LINEN)),
        water(576, "#4a93ad"),
        at(560, 720, swan, scale=1.2),
        at(1130, 680, swan, scale=0.8),
        shape("M0 700Q300 740 520 860H1150Q1400 780 1600 780V900H0", "#4f8c4e"),
        at(130, 780, tree(), scale=1.9),
        festoon("M0 90Q330 230 660 0M940 0Q1270 230 1600 90"),
        at(1440, 880, reeds),
    ]


def graveyard() -> list[str]:
    """Draw leaning stones under a dead tree, below a house on a hill."""
    stone = arch(-44, -130, 88, 140, STONE) + line("M-22-80H22M-22-56H22", darker(STONE), 6)
    cross = line("M0 0V-160M-44-116H44", STONE, 26)
    dead_tree = line("M0 0Q30-200-10-380", DARK_WOOD, 56) + line(
        "M0-300Q120-340 170-480M-10-380Q-90-440-80-570M-10-380Q50-460 40-600M120-390Q200-390 280-440",
        DARK_WOOD,
        20,
    )
    house = shape("M-120 0V-130L-70-190-20-130V-220L20-310 60-220V-120H90L130-80V0", "#55506a") + dashes(
        "M-90-80H100M8-180h30", PANE, 36, "22 50"
    )
    return [
        sky(),
        at(1270, 560, house, scale=1.1),
        hills(600, 36, "#6b8478"),
        shape("M900 640Q1250 460 1600 600V700H900", "#6b8478"),
        dashes("M0 660H1600", IRON, 110, "6 28") + line(rows(0, 626, 1600, 2, 60), IRON, 6),
        hills(710, -14, "#50705c"),
        at(200, 800, dead_tree),
        at(430, 810, stone, turn=-8),
        at(640, 750, cross, scale=0.6, turn=6),
        at(1130, 780, stone, scale=0.8, turn=5),
        at(1400, 850, cross, scale=1.3, turn=-7),
        faint(0.14, line("M0 800H500M300 850H1000M1000 780H1600", LINEN, 46)),
    ]


def fortress() -> list[str]:
    """Draw a castle from the road to its gate."""
    wall = "#a6a3a0"
    tower = (
        box(-60, -330, 120, 330, darker(wall, 0.1))
        + shape("M-80-326 0-470 80-326", VELVET)
        + arch(-13, -270, 26, 60, PANE)
    )
    tower += line("M0-466v-54", IRON, 5) + shape("M2-522 62-504 2-486", "#e8b44c")
    gate = (
        arch(710, 490, 180, 200, darker(wall, 0.25))
        + arch(728, 508, 144, 182, DARK_WOOD)
        + dashes("M748 620H860", IRON, 140, "6 27")
    )
    return [
        sky(),
        hills(600, 50, "#8fb7a2"),
        box(330, 450, 940, 250, wall) + dashes("M330 436H1270", wall, 32, "40 26"),
        dashes(rows(350, 500, 900, 3, 60), darker(wall, 0.08), 24, "56 150 56 70"),
        both_sides(at(300, 700, tower, scale=1.15), at(580, 700, tower, scale=0.85)),
        gate,
        ground(690, "#639b52"),
        shape("M728 690H872L1060 900H540", "#c9b285"),
        both_sides(at(80, 860, pine(), scale=1.4)),
    ]


def _mesas() -> str:
    return shape(
        "M0 602V520H330L360 560H470L510 440H640L670 540 720 602"
        "H1040L1080 480H1130L1150 540H1230L1260 420H1440L1490 560H1600V602",
        "#c98a6e",
    )


def _badlands() -> list[str]:
    return [
        sky(),
        _mesas(),
        ground(600, SAND),
        dashes(rows(0, 660, 1600, 4, 64), darker(SAND, 0.09), 6, "70 260 30 190"),
    ]


def _cactus() -> str:
    return line("M0 0V-230M0-80H-40Q-62-80-62-104V-160M0-120H40Q60-120 60-144V-190", DARK_LEAF, 36) + line(
        "M-4-10V-228", LEAF, 7
    )


def _false_front(colour: str) -> str:
    front = shape("M-150 0V-350H-90V-390H90V-350H150V0", colour) + line(
        rows(-148, -330, 296, 11, 30), darker(colour, 0.1), 3
    )
    sign = box(-84, -366, 168, 44, LINEN, 4) + dashes("M-64-344H66", DARK_WOOD, 18, "14 9")
    openings = dashes("M-104-256H110M-114-90h60M54-90h60", PANE, 70, "60 14") + box(-32, -136, 64, 136, DARK_WOOD)
    porch = shape("M-156-196H156L176-158H-176", DARK_WOOD) + line("M-160-160V0M160-160V0M-170 0H170", PALE_WOOD, 12)
    return front + sign + openings + porch
