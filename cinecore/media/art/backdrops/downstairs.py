"""The working rooms, and the ones under the ground."""

from cinecore.media.art.backdrops.light import EERIE, FIRE, LAMP, NEON, SKY, STAR, glow, sky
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
    bottles,
    candle,
    crate,
    darker,
    flame,
    fronds,
    hills,
    paler,
    pendant,
    potted_palm,
    sconce,
    torch,
    wheel,
)
from cinecore.media.art.backdrops.walls import chequers, floor, masonry, papered, tiled, window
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
    rows,
    shape,
)


def kitchen() -> list[str]:
    """Draw a big kitchen, with copper pans and a gap in the knife rack."""
    copper = "#cf7a44"
    pans = [
        at(x, 230, line("M0 0V70", IRON, 9), disc(0, 100, size, copper), ring(0, 100, size - 12, darker(copper), 4))
        for x, size in ((110, 52), (230, 42), (330, 36), (420, 30))
    ]
    knives = [
        at(x, 440, line("M0-40V0", DARK_WOOD, 12), shape("M-7 0H15Q15 60-7 90", LINEN))
        for x in (1230, 1280, 1380, 1430)
    ]
    cupboards = (
        band(600, 150, "#4f7480") + dashes("M20 680H1600", paler("#4f7480", 0.1), 100, "136 24") + band(580, 24, STEEL)
    )
    stove = (
        box(570, 570, 460, 200, IRON, 8)
        + dashes("M610 690H1000", darker(IRON), 100, "170 40")
        + dots("M630 606H990", BRASS, 18, 56)
    )
    stove += dashes("M630 700H1000", FIRE, 36, "130 80")
    pot = (
        box(630, 480, 140, 90, copper, 10)
        + box(850, 516, 120, 54, STEEL, 10)
        + faint(0.3, line("M680 456q-24-36 0-66t0-66M724 450q-20-30 0-56", LINEN, 14))
    )
    return [
        tiled("#86a8a0"),
        chequers("#c9bda2", "#8a5a4c"),
        shape("M700 0H900V110L1030 220V256H570V220L700 110", darker(STEEL)) + box(560, 236, 480, 22, copper),
        line("M50 230H480M1200 440H1470", DARK_WOOD, 12),
        *pans,
        *knives,
        window(1340, 120, 260, 190, LINEN),
        cupboards + stove + pot + glow(800, 330, 380),
        bottles(90, 578, 310),
    ]


def bakery() -> list[str]:
    """Draw a bakery, with loaves, a shop window and a tall cake."""
    crust, icing = "#d99a4e", "#f0b4bc"
    loaves = "".join(
        arch(x, y - 52, 92, 52, crust) + line(f"M{x + 28} {y - 38}l8 18m16-20 8 18", LINEN, 5)
        for x in (80, 200, 320)
        for y in (270, 390, 510)
    )
    tiers = [
        box(-half, top, half * 2, 60, LINEN, 8) + dots(f"M{12 - half} {top + 8}H{half}", icing, 26, 23.5)
        for half, top in ((94, -76), (71, -134), (47, -192))
    ]
    counter = (
        box(0, 640, 1600, 150, "#6fa59c")
        + dashes("M30 720H1600", paler("#6fa59c"), 90, "130 30")
        + band(618, 28, PALE_WOOD)
    )
    return [
        papered("#c4877c", "#b5a48a"),
        chequers("#d9cbb0", "#8a5a4c"),
        box(50, 170, 390, 360, DARK_WOOD) + loaves + line(rows(50, 276, 390, 3, 120), PALE_WOOD, 14),
        window(800, 200, 420, 320, LINEN),
        band(0, 80, LINEN)
        + dots("M40 80H1600", LINEN, 80, 79.9)
        + dashes("M0 40H1600", VELVET, 80, "80")
        + dots("M40 80H1600", VELVET, 80, 159.9),
        counter,
        pendant(1330, 240, "#6fa59c"),
        at(1330, 618, box(-116, -16, 232, 16, STEEL, 8), *tiers, disc(0, -204, 14, VELVET), scale=1.2),
        dots("M200 598H460", icing, 44, 56) + box(160, 606, 310, 12, STEEL, 6),
    ]


def cellar() -> list[str]:
    """Draw a wine cellar under one bulb."""
    cask = (
        disc(0, 0, 92, DARK_WOOD)
        + disc(0, 0, 76, PALE_WOOD)
        + line("M-36-64V64M0-74V74M36-64V64", darker(WOOD), 4)
        + disc(0, 36, 10, BRASS)
    )
    rack = (
        box(1190, 330, 350, 390, DARK_WOOD)
        + dots(rows(1230, 372, 290, 6, 62), DARK_LEAF, 40, 54)
        + dots(rows(1230, 372, 290, 6, 62), VELVET, 15, 54)
    )
    return [
        *_vault("#8c8078"),
        at(140, 690, cask) + at(326, 690, cask) + at(233, 530, cask),
        rack,
        at(1090, 800, crate()) + at(1090, 680, candle()),
        at(800, 0, line("M0 0V230", IRON, 5), glow(0, 250, 460), disc(0, 250, 24, LAMP), turn=8),
    ]


def crypt() -> list[str]:
    """Draw a crypt, with coffins and water on the steps."""
    outline = "M-40 0-70-250-40-340H40L70-250 40 0Z"
    closed = shape(outline, WOOD) + line("M0-270V-150M-30-236H30", BRASS, 10)
    opened = shape(outline, darker(DARK_WOOD, 0.4)) + line(outline, WOOD, 14) + dots("M-50-60-68-240", LINEN, 11, 34)
    steps = "".join(
        box(690 - step * 14, 500 + step * 42, 220 + step * 28, 36, paler("#62787a", 0.04 * step)) for step in range(5)
    )
    tomb = (
        box(-170, -110, 340, 110, STONE)
        + box(-186, -134, 372, 28, paler(STONE), 6)
        + dashes("M-140-54H150", darker(STONE), 60, "40 20")
    )
    return [
        *_vault("#6c8484"),
        arch(710, 280, 180, 220, SKY) + dashes("M730 400H890", IRON, 210, "7 27") + steps,
        faint(0.3, line("M830 504v40h14v44h16v44h12v90", EERIE, 12), oval(860, 770, 250, 26, EERIE)),
        at(160, 730, opened, turn=-4) + at(330, 730, opened, turn=5) + at(1380, 730, closed, turn=3),
        both_sides(torch(533, 380)),
        at(1290, 870, tomb) + at(1180, 736, candle()),
    ]


def boiler() -> list[str]:
    """Draw a boiler room, with its needle in the red."""
    copper = "#c47a48"
    pipes = line(
        "M0 130H620Q680 130 680 190V320M1600 200H980Q920 200 920 260V320M200 130V700M1380 200V480H1600", copper, 40
    )
    joints = dashes("M80 130H600M1040 200H1600M200 240V700", darker(copper), 54, "16 170")
    gauge = (
        disc(0, 0, 62, BRASS)
        + disc(0, 0, 50, LINEN)
        + line("M14-36A38 38 0 0 1 38 4", NEON, 11)
        + line("M0 0 28-24", IRON, 6)
    )
    tank = arch(560, 250, 480, 510, "#9c4a3a") + dots("M590 520H1020M590 736H1020", STEEL, 11, 42)
    furnace = (
        arch(700, 560, 200, 150, IRON)
        + at(800, 706, flame())
        + dashes("M728 646H890", IRON, 130, "10 24")
        + glow(800, 660, 420)
    )
    return [
        masonry("#5c6a70"),
        floor("#66626a"),
        pipes + joints + tank + furnace,
        at(800, 400, gauge) + at(1380, 340, gauge, scale=0.8) + at(200, 430, wheel(62, VELVET)),
        dots("M1200 800 1330 700 1480 800H1230L1340 760", IRON, 74, 44),
        faint(0.2, dots("M260 300Q360 280 420 200", LINEN, 80, 50)),
    ]


def laundry() -> list[str]:
    """Draw a laundry. One of the hanging sheets has shoes."""
    sheet = shape("M-120 0H120L126 400Q60 424 0 404T-126 408", "#c5cbd0") + line(
        "M-60 20-66 330M50 20 58 260", "#adb5c0", 6
    )
    sheet += dashes("M-100 0H110", PALE_WOOD, 34, "10 180")
    washer = (
        box(-100, -220, 200, 220, "#b9c2bd", 14)
        + disc(0, -96, 68, IRON)
        + disc(0, -96, 52, "#5fa5bd")
        + dots("M-66-192H10", VELVET, 16, 32)
    )
    return [
        tiled("#6c8ea4"),
        chequers("#9aa0a0", "#7d868c"),
        at(690, 730, washer) + at(910, 730, washer),
        pendant(800, 130, LINEN),
        line("M0 230Q800 330 1600 230", LINEN, 4),
        line("M1400 640V750h-34M1460 640V750h34", DARK_WOOD, 28),
        both_sides(at(170, 250, sheet, scale=1.12), at(450, 272, sheet, scale=0.8)),
        oval(330, 770, 84, 36, LINEN)
        + shape("M230 770H430L410 870H250", PALE_WOOD)
        + line(rows(254, 800, 152, 3, 24), WOOD, 5),
    ]


def pool() -> list[str]:
    """Draw a swimming pool with no water in it."""
    tile = "#62aab0"
    basin = shape("M260 590H1340L1600 760V900H0V760", darker(tile)) + box(260, 590, 1080, 150, tile)
    basin += shape("M260 740H1340L1520 900H80", paler(tile)) + dashes("M260 616H1340", LINEN, 18, "18")
    lanes = line("M530 660V740L440 900M800 660V900M1070 660V740L1160 900", "#35648a", 16)
    ladder = line("M1190 720V540q0-36 30-30M1260 720V540q0-36 30-30M1190 610h70M1190 650h70M1190 690h70", LINEN, 9)
    return [
        tiled("#5f8f94"),
        *(window(x, 120, 200, 330, "#d9cfb4", arched=True) for x in (440, 800, 1160)),
        ground(540, "#c2b79c") + basin + lanes + ladder,
        line("M60 640V420M150 620V420M60 490h90M60 560h90", IRON, 11) + box(20, 404, 400, 20, VELVET, 10),
        ring(1450, 330, 56, LINEN, 30) + ring(1450, 330, 56, VELVET, 30, "44"),
        both_sides(sconce(620, 280)),
    ]


def conservatory() -> list[str]:
    """Draw a glasshouse full of ferns, with one pane broken."""
    ribs = "".join(f"M{x} 700V300Q{x} 80 800-60" for x in range(0, 1601, 200))
    crack = shape("M1230 330l50 30 40-44 10 56 56 10-50 36 20 54-60-30-46 40 2-60-40-30 40-16", STAR)
    return [
        sky(),
        hills(560, 30, "#7fae98"),
        faint(0.2, ground(0, "#7fd0b0")) + faint(0.35, crack),
        line(ribs + rows(0, 300, 1600, 2, 190) + "M0 170Q800 60 1600 170", "#d5dcc8", 10),
        band(620, 80, CLAY) + chequers("#b5a48a", "#96806a"),
        both_sides(
            at(120, 740, fronds(DARK_LEAF), scale=2.3), at(470, 750, potted_palm()), at(220, 920, fronds(), scale=1.6)
        ),
        both_sides(dots("M90 640 200 560 300 690", "#e8788a", 24, 74)),
        pendant(800, 170, DARK_LEAF),
    ]


def _vault(stone: str) -> list[str]:
    bays = [
        arch(x, 150, 440, 560, paler(stone, 0.12)) + arch(x + 26, 176, 388, 534, darker(stone, 0.24))
        for x in (47, 580, 1113)
    ]
    return [masonry(stone), *bays, chequers(darker(stone), darker(stone, 0.26))]
