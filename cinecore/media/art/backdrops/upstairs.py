"""The public rooms of a grand hotel or a big house."""

from cinecore.media.art.backdrops.light import EERIE, LAMP, NEON, SCREEN, SKY, glow
from cinecore.media.art.backdrops.props import (
    BRASS,
    DARK_LEAF,
    DARK_WOOD,
    IRON,
    LEAF,
    LINEN,
    PALE_WOOD,
    STEEL,
    VELVET,
    WOOD,
    bottles,
    candle,
    chandelier,
    clock,
    darker,
    hearth,
    laid_table,
    painting,
    paler,
    pendant,
    potted_palm,
    sconce,
    table,
    wheel,
)
from cinecore.media.art.backdrops.walls import chequers, column, curtains, floor, papered, window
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
    rows,
    shape,
)


def lobby() -> list[str]:
    """Draw a lobby with a grand staircase, a desk and pigeonholes."""
    stairs = shape("M660 430H940L1080 740H520", "#cdbb9c") + shape("M720 430H880L960 740H640", VELVET)
    treads = line(
        "".join(f"M{660 - step * 17.5:g} {430 + step * 39}h{280 + step * 35}" for step in range(8)), DARK_WOOD, 5
    )
    banister = line("M430 350H656L510 640V736M656 350V430M608 446V540M560 542V640", BRASS, 10) + disc(
        510, 626, 18, LAMP
    )
    keys = box(70, 290, 280, 190, DARK_WOOD) + dashes(rows(86, 326, 250, 3, 58), PALE_WOOD, 42, "40 12")
    desk = box(30, 610, 370, 170, WOOD) + box(16, 594, 398, 24, LINEN, 6) + arch(300, 570, 40, 24, BRASS)
    lift = (
        arch(1270, 330, 230, 370, BRASS)
        + box(1292, 450, 186, 250, DARK_WOOD)
        + line("M1385 450V700M1385 428l-34-50", IRON, 7)
    )
    return [
        papered("#3f7570"),
        chequers("#b8a888", "#6a6460"),
        window(800, 110, 220, 300, DARK_WOOD, arched=True),
        box(430, 424, 740, 20, DARK_WOOD) + both_sides(dashes("M450 388H650", BRASS, 72, "6 28")),
        stairs + faint(0.35, treads),
        both_sides(column(430, "#cdbb9c"), banister, chandelier(210, 150)),
        keys + desk + lift,
        at(1190, 800, potted_palm()),
    ]


def dining() -> list[str]:
    """Draw a dining room, with tables laid."""
    return [
        papered("#8e4448"),
        floor("#7a5644"),
        both_sides(
            window(290, 150, 210, 360, LINEN, arched=True), curtains(290, 150, 210, 360, "#c9953f"), sconce(560, 330)
        ),
        painting(800, 370, 240, 150),
        chandelier(800, 140),
        both_sides(at(590, 740, laid_table(), scale=0.7), at(230, 860, laid_table(), scale=1.1)),
    ]


def ballroom() -> list[str]:
    """Draw a ballroom, with tall windows and a piano."""
    piano = shape("M-170-170H170V-110H-170M-100-170 150-300 160-286-60-170", IRON) + box(-190, -140, 70, 14, LINEN)
    piano += line("M-140-110V0M140-110V0M30-110V-10M110-170V-262", IRON, 13)
    return [
        papered("#6c7fa8", "#b5a48a"),
        chequers("#c29a62", "#ab8050"),
        *(window(x, 150, 190, 440, "#d9c9a4", arched=True) for x in (200, 600, 1000, 1400)),
        both_sides(column(400, "#cdbb9c"), chandelier(400, 170)),
        chandelier(800, 120),
        at(1310, 850, piano),
        at(130, 850, potted_palm(), scale=1.1),
    ]


def bar() -> list[str]:
    """Draw a cocktail bar."""
    glass = (
        line("M-70-90H70L0 0-70-90M0 0V90M-44 90H44", NEON, 9)
        + line("M0-40 60-130", SCREEN, 6)
        + disc(12, -58, 13, EERIE)
    )
    stool = line("M0 0V-130M-36 0H36", BRASS, 11) + box(-52, -156, 104, 32, VELVET, 15)
    counter = band(590, 180, "#34505a") + dashes("M20 690H1600", BRASS, 150, "5 55") + band(570, 28, PALE_WOOD)
    return [
        papered("#55406a"),
        floor("#5c4650"),
        arch(560, 90, 480, 620, BRASS) + arch(574, 104, 452, 600, "#6f6c92"),
        bottles(600, 340, 400) + bottles(600, 470, 400) + bottles(1150, 330, 390) + bottles(1150, 470, 390),
        glow(240, 320, 280) + at(240, 330, glass, scale=1.2, turn=-8),
        both_sides(pendant(470, 170, BRASS)),
        counter,
        *(at(x, 860, stool) for x in range(160, 1600, 320)),
    ]


def library() -> list[str]:
    """Draw a library, with a ladder and a fire."""
    spines = (("#a8473c", 0, 78), ("#d0a050", 24, 66), ("#4a7f78", 48, 82), ("#c9b998", 72, 60), ("#56628f", 96, 74))
    books = [
        dashes(
            "".join(f"M{50 + left + shelf * 5 % 3 * 9} {190 + shelf * 120 - tall // 2}H490" for shelf in range(5)),
            colour,
            tall,
            f"21 {99 + left % 48}",
        )
        for colour, left, tall in spines
    ]
    case = box(20, 60, 500, 650, WOOD) + box(42, 82, 456, 600, darker(DARK_WOOD))
    ladder = line(
        "M1230 120 1290 780M1310 120 1370 780"
        + "".join(f"M{1236 + rung * 8} {190 + rung * 88}h80" for rung in range(7)),
        PALE_WOOD,
        11,
    )
    return [
        papered("#48705a"),
        floor(WOOD),
        both_sides(case, *books, line(rows(40, 196, 460, 5, 120), WOOD, 14), sconce(600, 270)),
        painting(800, 250, 220, 160),
        oval(800, 820, 420, 56, VELVET),
        at(800, 710, hearth("#b5a48a")),
        ladder,
        at(290, 860, _armchair(VELVET)),
    ]


def games() -> list[str]:
    """Draw a games room: a billiard table under a low lamp, and cards on the wall."""
    baize = shape("M470 620H1130L1260 730H340", WOOD) + shape("M486 630H1114L1212 716H388", "#35905e")
    frame = box(340, 728, 920, 50, DARK_WOOD, 8) + dashes("M390 820H1220", DARK_WOOD, 100, "56 326")
    balls = dots("M900 660h60l-20 24", NEON, 24, 27) + disc(620, 686, 13, LINEN) + disc(1040, 690, 13, BRASS)
    cues = dashes("M130 400H330", PALE_WOOD, 400, "8 38") + line("M110 280H340M110 560H340", DARK_WOOD, 18)
    card = box(-56, -170, 112, 160, LINEN, 10)
    diamond = shape("M0-130 28-90 0-50-28-90", VELVET)
    spade = shape("M0-130Q60-74 8-72L14-52H-14L-8-72Q-60-74 0-130", IRON)
    return [
        papered("#4f6488"),
        floor("#8a4a4a"),
        cues,
        at(1330, 440, card, diamond, turn=-16) + at(1400, 440, card, spade, turn=14),
        faint(0.1, shape("M740 230H860L1200 700H400", LAMP)),
        pendant(800, 230, DARK_LEAF),
        baize + frame + balls,
        both_sides(sconce(460, 300)),
    ]


def room() -> list[str]:
    """Draw a sitting room that could be anyone's."""
    cloth = "#b8603f"
    sofa = box(-240, -200, 480, 150, cloth, 40) + box(-250, -96, 500, 76, paler(cloth), 20)
    sofa += dashes("M-276-80H280", darker(cloth), 130, "56 440") + box(-190, -170, 90, 80, BRASS, 18)
    return [
        papered("#5f8a8c", "#b5a48a"),
        floor(WOOD),
        window(1270, 160, 260, 340, LINEN) + curtains(1270, 160, 260, 340, "#c9953f"),
        painting(800, 300, 280, 170),
        at(450, 250, clock(52)),
        oval(800, 830, 480, 52, "#4f6488"),
        at(800, 770, sofa),
        at(190, 780, _standard_lamp()) + at(330, 850, _armchair("#c9953f")),
        at(1490, 830, potted_palm()),
    ]


def bedroom() -> list[str]:
    """Draw a bedroom with a canopied bed."""
    rose = "#b0566a"
    bed = box(590, 450, 420, 220, WOOD, 60) + box(620, 550, 170, 70, LINEN, 30) + box(810, 550, 170, 70, LINEN, 30)
    bed += shape("M590 606H1010L1070 700V800H530V700", rose) + shape("M590 606H1010L1034 644H566", LINEN)
    champagne = (
        line("M0-50 16-110", DARK_LEAF, 20) + line("M16-110 22-134", BRASS, 11) + shape("M-36-60H36L26 0H-26", STEEL)
    )
    return [
        papered("#96728c", "#b5a48a"),
        floor("#7a5a58"),
        both_sides(window(220, 170, 200, 330, LINEN, arched=True)),
        box(570, 130, 460, 560, darker("#96728c", 0.12)) + curtains(800, 140, 460, 500, rose),
        bed,
        both_sides(at(430, 760, table(130)), sconce(440, 380)),
        at(1170, 630, champagne) + at(430, 630, candle()),
    ]


def corridor() -> list[str]:
    """Draw a long corridor, with every door ajar."""
    wall = "#a87f52"
    door = shape("M-700-250-540-192V308L-700 400", DARK_WOOD) + shape("M-552-190-540-186V308L-552 315", LAMP)
    door += shape("M-676-190-580-160V0H-676M-676 70-580 60V270L-676 320", WOOD) + disc(-568, 40, 9, BRASS)
    doors = [at(800, 420, door, sconce(-470, -150), scale=depth) for depth in (1, 0.6, 0.36)]
    return [
        ground(0, wall),
        shape("M100 0H1500L960 324H640", darker(wall, 0.3)),
        shape("M0 900V877L640 511H960L1600 877V900", "#64463c"),
        box(640, 324, 320, 188, darker(wall, 0.12)),
        arch(756, 350, 88, 124, DARK_WOOD) + arch(764, 358, 72, 108, SKY),
        shape("M730 512H870L1200 900H400", VELVET) + line("M742 514 460 900M858 514 1140 900", BRASS, 6),
        both_sides(*doors),
        pendant(800, 130, BRASS),
    ]


def office() -> list[str]:
    """Draw an office, with blinds, files and an open safe."""
    blinds = box(546, 116, 508, 368, DARK_WOOD) + box(560, 130, 480, 340, SKY)
    blinds += shape("M560 470V380h70v-60h80v90h90v-50h70v60h80v-120h90v170", "#5f7590") + line(
        rows(564, 140, 472, 7, 26), "#c9b998", 13
    )
    desk = (
        dashes("M540 740H1060", WOOD, 160, "150 220")
        + box(516, 640, 568, 30, PALE_WOOD, 6)
        + box(880, 622, 110, 18, LINEN)
    )
    lamp = (
        glow(620, 590, 240)
        + line("M620 570V638M596 638h48", BRASS, 8)
        + box(572, 548, 96, 32, LEAF, 16)
        + box(580, 578, 80, 7, LAMP)
    )
    safe = (
        box(1230, 540, 210, 240, IRON, 12)
        + box(1254, 564, 162, 190, darker(IRON, 0.5))
        + dashes("M1270 740h120M1290 714h80", BRASS, 22, "36 6")
    )
    safe += shape("M1436 550 1550 520V810L1436 770", paler(IRON)) + at(1494, 660, wheel(32, BRASS))
    files = (
        box(110, 390, 190, 390, "#6d8478")
        + dashes("M205 410V770", paler("#6d8478"), 160, "104 16")
        + dashes("M205 450V770", IRON, 56, "12 108")
    )
    return [
        papered("#7d8060"),
        floor(WOOD),
        blinds + desk + lamp,
        files + at(205, 390, potted_palm(), scale=0.55),
        at(410, 230, clock(56)),
        painting(1330, 300, 210, 150) + safe,
    ]


def _armchair(colour: str) -> str:
    arms = box(-120, -140, 50, 126, darker(colour), 22) + box(70, -140, 50, 126, darker(colour), 22)
    return box(-90, -250, 180, 200, colour, 46) + box(-80, -96, 160, 76, paler(colour), 14) + arms


def _standard_lamp() -> str:
    return glow(0, -400, 340) + line("M0 0V-380M-40 0H40", DARK_WOOD, 11) + shape("M-40-460H40L70-370H-70", LAMP)
