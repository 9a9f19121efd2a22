"""Rooms of timber and stone, for stories of long ago."""

from cinecore.media.art.backdrops.light import BEAM, EERIE, SCREEN, SKY, glow
from cinecore.media.art.backdrops.props import (
    BRASS,
    CLAY,
    DARK_LEAF,
    DARK_WOOD,
    IRON,
    LINEN,
    PALE_WOOD,
    STEEL,
    STONE,
    VELVET,
    WOOD,
    barrel,
    bottles,
    candle,
    chandelier,
    crate,
    darker,
    hearth,
    hills,
    paler,
    sconce,
    table,
    torch,
    wheel,
)
from cinecore.media.art.backdrops.walls import chequers, column, curtains, floor, masonry, planked, window
from cinecore.media.art.lettering import lettering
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
    flipped,
    ground,
    line,
    oval,
    ring,
    rows,
    shape,
)


def saloon() -> list[str]:
    """Draw a saloon, with swinging doors and a wanted poster."""
    door = shape("M676 400Q740 400 796 450V620H676", PALE_WOOD) + line(rows(694, 476, 84, 6, 24), WOOD, 7)
    doorway = box(650, 270, 300, 430, DARK_WOOD) + box(672, 292, 256, 408, SKY) + box(672, 600, 256, 100, "#d9a05c")
    counter = (
        box(0, 590, 500, 190, DARK_WOOD)
        + dashes("M30 690H480", WOOD, 120, "120 36")
        + box(0, 570, 524, 26, PALE_WOOD, 6)
    )
    stairs = shape("M1180 700" + "v-50h60" * 7 + "V700", DARK_WOOD) + line(
        "M1190 650V530L1600 190M1310 550V432M1430 450V332M1550 350V232", PALE_WOOD, 12
    )
    wanted = box(-56, -76, 112, 152, LINEN) + lettering("Wanted", 0, -42, 34, DARK_WOOD) + disc(0, 14, 24, WOOD)
    wanted += shape("M-42 2H42L22-8 16-28H-16L-22-8M-36 62Q0 14 36 62", DARK_WOOD)
    return [
        planked("#a56a42") + band(0, 50, DARK_WOOD),
        floor(WOOD),
        doorway + both_sides(door),
        box(50, 200, 420, 330, BRASS, 10)
        + box(64, 214, 392, 302, "#6c7a78")
        + bottles(70, 340, 380)
        + bottles(70, 480, 380),
        counter + stairs,
        at(1090, 350, wanted, turn=4),
        chandelier(800, 130, DARK_WOOD) + sconce(560, 330),
        at(1290, 870, table(280, PALE_WOOD)) + at(1290, 740, candle()),
    ]


def ranch() -> list[str]:
    """Draw a ranch house's long table, under a pair of horns."""
    logs = ground(0, "#9c6640") + line(rows(0, 60, 1600, 10, 66), darker("#9c6640"), 7)
    horn = shape("M0-24Q90-10 150-30Q200-50 210-100Q220-10 150 6Q80 22 0 14", LINEN)
    skull = (
        horn
        + flipped(horn)
        + shape("M-44-28H44L36 40 18 104H-18L-36 40", LINEN)
        + dots("M-20 22H22", DARK_WOOD, 18, 40)
    )
    chairs = dashes("M430 620H1200", DARK_WOOD, 190, "96 118")
    return [
        logs,
        floor(darker(WOOD)),
        both_sides(window(240, 200, 240, 280, DARK_WOOD), curtains(240, 200, 240, 280, VELVET), sconce(510, 300)),
        at(800, 230, skull),
        oval(800, 846, 600, 50, "#3f7570"),
        chairs + at(800, 840, table(700, PALE_WOOD), scale=1.3),
        both_sides(at(560, 672, candle()), oval(440, 668, 50, 8, LINEN)) + arch(750, 622, 100, 50, STEEL),
    ]


def inn() -> list[str]:
    """Draw an old inn, with black beams and a fire that burns green."""
    beams = line("M0 40H1600M0 170H1600M480 0V700M1120 0V700M480 300 350 170M1120 300 1250 170", DARK_WOOD, 40)
    tankard = box(-18, -48, 36, 48, STEEL, 4) + line("M18-38h14v26h-14", STEEL, 6) + dots("M-12-50H16", LINEN, 18, 12)
    return [
        masonry("#b0956c"),
        floor(WOOD) + beams,
        box(660, 190, 280, 260, darker(STONE, 0.1))
        + at(800, 320, ring(0, 0, 82, DARK_WOOD, 34, "12 52.4"), wheel(64, WOOD)),
        at(800, 712, hearth(STONE, EERIE)),
        window(220, 270, 200, 240, DARK_WOOD, arched=True),
        bottles(1220, 400, 320) + at(1300, 730, barrel()) + at(1450, 730, barrel()) + at(1380, 580, candle()),
        at(260, 860, table(380, PALE_WOOD)) + at(170, 730, tankard) + at(350, 730, tankard) + at(260, 730, candle()),
    ]


def castle() -> list[str]:
    """Draw a throne hall."""
    banner = (
        shape("M-60 0H60V330L0 280-60 330", VELVET)
        + shape("M-36 160-42 96-18 124 0 86 18 124 42 96 36 160", BRASS)
        + line("M-76 0H76", BRASS, 12)
    )
    throne = (
        shape("M710 660V400L740 430 800 340 860 430 890 400V660", BRASS)
        + arch(738, 440, 124, 170, VELVET)
        + box(690, 590, 220, 30, darker(BRASS), 12)
    )
    return [
        masonry("#84848e"),
        chequers("#77737c", "#66626e"),
        both_sides(
            window(190, 170, 130, 340, paler(STONE), arched=True),
            column(370, "#9a989c"),
            at(540, 90, banner),
            torch(370, 380),
        ),
        disc(800, 190, 104, paler(STONE)) + disc(800, 190, 90, SKY) + at(800, 190, wheel(92, paler(STONE))),
        box(620, 660, 360, 36, paler(STONE)) + box(570, 694, 460, 40, STONE),
        shape("M730 660H870L1020 900H580", VELVET) + throne,
    ]


def belfry() -> list[str]:
    """Draw the top of a bell tower."""
    bell = shape("M-170 250Q-110 200-104 100Q-96 0 0 0T104 100Q110 200 170 250", "#c2923e") + box(
        -180, 240, 360, 26, BRASS, 13
    )
    bell += line("M-98 90H98M-116 186H116", darker(BRASS), 7)
    opening = (
        arch(130, 170, 300, 430, paler(STONE)) + arch(152, 192, 256, 408, SKY) + box(110, 596, 340, 24, paler(STONE))
    )
    bat = shape("M0 0Q-20-26-56-14Q-40-6-40 8Q-20 0 0 18Q20 0 40 8Q40-6 56-14Q20-26 0 0", IRON)
    return [
        masonry("#8a8680"),
        floor(WOOD),
        both_sides(opening, line("M520 0V720M520 250 670 90", DARK_WOOD, 38)),
        band(56, 50, DARK_WOOD) + glow(800, 300, 420),
        at(800, 104, disc(10, 280, 28, IRON), bell, turn=-7),
        line("M990 100Q1010 400 990 740q0 50 70 40", "#d6bb82", 9) + line("M1000 470v100", VELVET, 22),
        at(250, 340, bat) + at(1350, 300, bat, scale=0.7, turn=14),
        at(1400, 830, crate()) + at(1400, 710, candle()),
    ]


def clockwork() -> list[str]:
    """Draw the works of a clock tower, behind its dial."""

    def cog(radius: int, colour: str) -> str:
        return at(0, 0, ring(0, 0, 114, colour, 22, "22 22.77"), wheel(100, colour), scale=radius / 100)

    dial = (
        disc(0, 0, 290, SKY) + faint(0.4, disc(0, 0, 290, BEAM)) + ring(0, 0, 290, IRON, 26) + ring(0, 0, 206, IRON, 6)
    )
    dial += ring(0, 0, 244, IRON, 56, "14 113.8") + line("M4-130 0 0 90-170", IRON, 14) + disc(0, 0, 24, IRON)
    return [
        masonry("#6a6274"),
        floor(WOOD),
        glow(800, 350, 560) + at(800, 350, dial),
        at(150, 250, cog(170, darker(BRASS))) + at(330, 530, cog(116, CLAY)) + at(110, 660, cog(84, STEEL)),
        at(1470, 540, cog(190, darker(BRASS))) + at(1290, 250, cog(104, STEEL)),
        line("M1500 0V170", IRON, 7) + box(1470, 160, 60, 110, IRON, 10),
    ]


def train() -> list[str]:
    """Draw a railway carriage, with the country going by."""
    view = (
        box(480, 190, 640, 350, SKY, 40)
        + shape("M480 470q160-110 320-20t320-40V540H480", "#7fae8c")
        + box(480, 500, 640, 40, "#5c9257")
    )
    frame = line("M520 186H1080q44 0 44 44V544H476V230q0-44 44-44", BRASS, 16) + faint(
        0.4, line("M540 420h150M880 460h190", LINEN, 5)
    )
    seat = (
        box(40, 380, 130, 420, VELVET, 50)
        + box(60, 660, 370, 100, paler(VELVET, 0.08), 36)
        + box(70, 756, 330, 80, DARK_WOOD)
        + dots("M110 450V640", BRASS, 12, 56)
    )
    rack = (
        box(60, 140, 190, 100, "#3f7570", 12)
        + dashes("M96 190H240", DARK_WOOD, 100, "14 90")
        + box(262, 176, 100, 64, BRASS, 10)
        + line("M0 246H390L300 310H0", BRASS, 8)
    )
    return [
        planked("#a87448") + shape("M0 0H1600V110Q800 10 0 110", "#c9b998"),
        floor("#4f5a6a"),
        view + frame + curtains(800, 190, 640, 330, DARK_LEAF),
        both_sides(seat, rack, sconce(330, 400)),
        at(800, 750, table(300, PALE_WOOD)) + at(800, 620, candle()),
    ]


def cave() -> list[str]:
    """Draw a cave, with crystals and a mouth far off."""
    rock = "#7a6a78"
    roof = "M0 0H1600V300L1500 200 1450 380 1380 170 1250 130 1200 280 1140 110"
    roof += " 900 70 860 160 810 70 520 100 460 270 400 130 260 180 190 400 120 220 0 320"
    crystals = shape("M-20 0-34-110 0-160 30-110 20 0M30 0 56-80 96-100 92-56 60 0M-30 0-80-50-84-90-48-70", SCREEN)
    return [
        ground(0, darker(rock)),
        shape("M260 720 330 380 560 190H1020L1280 400 1350 720", rock),
        shape("M520 720 570 450 720 320H900L1040 470 1090 720", paler(rock, 0.1)),
        shape("M690 690 720 500 810 430 890 520 920 690", SKY),
        shape(roof, darker(rock, 0.38)),
        hills(690, 12, darker(rock, 0.1)) + oval(820, 800, 300, 34, "#4a93ad"),
        both_sides(shape("M0 900V560L60 480 130 720 200 620 280 900", darker(rock, 0.38))),
        at(350, 820, crystals) + at(1250, 790, crystals, scale=0.7) + torch(1180, 420),
    ]
