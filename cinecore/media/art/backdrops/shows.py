"""Sets where shows are made and seen."""

from cinecore.media.art.backdrops.light import EERIE, LAMP, NEON, SCREEN, glow
from cinecore.media.art.backdrops.props import (
    BRASS,
    DARK_WOOD,
    IRON,
    LINEN,
    PALE_WOOD,
    STEEL,
    STONE,
    VELVET,
    darker,
    paler,
    sconce,
    spotlight,
    wheel,
)
from cinecore.media.art.backdrops.walls import curtains, floor, masonry, papered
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
    ground,
    line,
    oval,
    ring,
    shape,
)


def theatre() -> list[str]:
    """Draw a stage with red curtains and two spotlights."""
    red = "#b02c2c"
    folds = (
        ground(0, darker(red))
        + dashes("M0 360H1600", red, 720, "52 28")
        + dashes("M14 360H1600", paler(red, 0.06), 720, "14 66")
    )
    drape = shape("M0 0H380Q350 380 130 540L190 800H0", "#d23c34") + line(
        "M270 60Q250 340 90 520M150 60Q150 320 50 510M70 580 90 790", red, 12
    )
    swags = "M0 70" + "q133.3 120 266.7 0" * 6
    return [
        folds + floor(PALE_WOOD),
        glow(800, 470, 620),
        both_sides(spotlight(300, 0, 760, 300), drape, line("M0 560 134 540", BRASS, 20)),
        shape(f"{swags}V0H0", darker(red, 0.1)) + line(swags, BRASS, 12),
        ground(860, DARK_WOOD) + dots("M80 858H1600", LAMP, 30, 120) + band(860, 10, BRASS),
    ]


def cinema() -> list[str]:
    """Draw a screening room from the back row."""
    screen = (
        box(370, 110, 860, 470, IRON, 10)
        + box(390, 130, 820, 430, "#6890b8")
        + faint(0.16, box(390, 130, 820, 430, SCREEN))
    )
    leader = (
        ring(800, 345, 160, LINEN, 8)
        + ring(800, 345, 130, LINEN, 4)
        + line("M394 345H1206M800 134V556", LINEN, 4)
        + shape("M800 345V185A160 160 0 0 1 939 425", LINEN)
    )
    seats = [
        dots(f"M{start} {y}H1700", colour, size, size + 10) + band(y, 120, colour)
        for start, y, size, colour in (
            (20, 700, 84, darker(VELVET, 0.3)),
            (60, 780, 116, darker(VELVET, 0.12)),
            (0, 886, 156, VELVET),
        )
    ]
    return [
        papered("#6a3c58"),
        screen + faint(0.3, leader) + curtains(800, 110, 880, 500, VELVET),
        both_sides(sconce(160, 290)),
        box(100, 440, 120, 56, IRON, 6) + lettering("Exit", 160, 485, 48, EERIE),
        *seats,
    ]


def stage() -> list[str]:
    """Draw a sound stage: a painted sky, half a castle, lamps and a camera."""
    cloth = (
        box(450, 170, 700, 530, "#6fa5c0")
        + disc(1010, 290, 52, "#f2d98a")
        + shape("M450 700V560q170-130 350-20t350-50V700", "#6f9f78")
    )
    flat = (
        shape("M330 720V330h40v36h36v-36h40v36h36v-36h40V520h90V720", STONE)
        + arch(400, 420, 50, 90, IRON)
        + line("M330 450 230 730H330", PALE_WOOD, 11)
    )
    truss = line("M0 40H1600M0 100H1600M0 100" + "l50-60 50 60" * 16, IRON, 8)
    lamp = box(-34, -10, 68, 74, IRON, 10) + oval(0, 66, 34, 11, LAMP) + glow(0, 80, 200)
    camera = (
        line("M0-200-80 0M0-200 80 0M0-200V0", PALE_WOOD, 12)
        + box(-80, -300, 160, 100, IRON, 10)
        + shape("M-76-250-150-294V-206", IRON)
    )
    camera += "".join(disc(x, -346, 50, IRON) + at(x, -346, wheel(36, STEEL)) for x in (-46, 54))
    chair = (
        line("M-56 0 56-100M56 0-56-100M-60-100V-210M60-100V-210", PALE_WOOD, 10)
        + dashes("M-64-182H64", VELVET, 52, "128")
        + box(-64, -112, 128, 16, VELVET)
    )
    return [
        masonry("#566c70"),
        floor("#77706c"),
        cloth + flat + truss,
        lettering("13", 1400, 330, 200, "#a39880") + disc(170, 240, 20, NEON),
        both_sides(spotlight(330, 150, 720, 240), at(310, 104, lamp, turn=-30)),
        line("M0 850q200-70 380-10t340 10", IRON, 7),
        at(1360, 850, camera) + at(150, 820, chair),
    ]
