"""Sets by the sea, on it, and where it has been."""

from cinecore.media.art.backdrops.light import EERIE, LAMP, PANE, SKY, glow, sky
from cinecore.media.art.backdrops.props import (
    DARK_LEAF,
    DARK_WOOD,
    IRON,
    LINEN,
    PALE_WOOD,
    STONE,
    VELVET,
    WOOD,
    barrel,
    candle,
    crate,
    darker,
    fronds,
    hills,
    paler,
    water,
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
    dots,
    faint,
    ground,
    line,
    oval,
    ring,
    rows,
    shape,
)

SEA = "#35819f"


def harbour() -> list[str]:
    """Draw a harbour wall, with cottages, boats and a lighthouse."""
    tower = shape("M-56 0-34-300H34L56 0", LINEN) + shape("M-51-70-46-136H46L51-70M-41-200-37-262H37L41-200", VELVET)
    lantern = box(-26, -350, 52, 50, LAMP) + shape("M-40-348 0-386 40-348", VELVET) + box(-46, -306, 92, 12, IRON)
    ray = faint(0.16, shape("M0-326-900-440V-250", LAMP)) + glow(0, -326, 190)
    quay = ground(760, STONE) + dashes(rows(-30, 812, 1700, 2, 54), darker(STONE, 0.12), 42, "130 12")
    return [
        sky(),
        water(540, SEA),
        shape("M0 380Q300 400 520 570H0", "#6f9c78"),
        at(90, 560, _cottage("#e4c68c"), scale=1.2),
        at(240, 570, _cottage("#d98a78")),
        at(370, 572, _cottage(LINEN), scale=0.8),
        box(0, 568, 520, 30, darker(STONE)) + box(1130, 580, 470, 50, darker(STONE)),
        at(1350, 584, ray, tower, lantern, scale=1.1),
        at(620, 680, _boat(VELVET)),
        at(1060, 620, _boat("#e0b04c"), scale=0.55),
        quay + band(752, 22, paler(STONE)),
        both_sides(box(300, 696, 44, 58, IRON, 8), box(290, 686, 64, 22, IRON, 10)),
        at(1480, 754, crate()) + at(110, 756, barrel(), scale=0.8),
    ]


def seabed() -> list[str]:
    """Draw the mud that the tide has left: pools, a wreck's ribs, and footprints to a drowned church."""
    mud = "#948a6c"
    church = shape("M-110 0V-80L-80-120H10V-190L45-290 80-190V0", "#566a72") + arch(33, -176, 24, 46, EERIE)
    ribs = [
        at(x, 790 - x / 12, line("M0 0Q-120-130-50-360", DARK_WOOD, 26), scale=1.2 - x / 800, turn=x / 30)
        for x in range(120, 520, 78)
    ]
    weed = line("M0 0q-26-40 0-80t0-80M34 0q26-30 4-60t10-56M-34 0q-26-24-10-50t-16-40", DARK_LEAF, 14)
    anchor = line("M0 0V-230M-56-190H56M-100-70Q-70 10 0 0Q70 10 100-70", IRON, 22) + ring(0, -256, 24, IRON, 13)
    return [
        sky(),
        at(690, 566, church, turn=-3),
        shape("M440 564v-40l34-30 34 30v40M800 564v-30l40-34 40 34v30M1130 564v-26l30-24 30 24v26", "#6c8086"),
        ground(556, mud),
        hills(680, 14, darker(mud, 0.1)),
        oval(1130, 640, 210, 20, SKY) + oval(520, 820, 230, 30, SKY) + oval(1180, 850, 150, 18, SKY),
        dashes("M900 900Q960 760 820 680T740 570M926 884Q980 750 840 672T752 570", darker(mud, 0.4), 10, "18 30"),
        line("M60 800 500 752", DARK_WOOD, 30),
        *ribs,
        at(1380, 780, anchor, turn=16),
        at(1520, 880, weed) + at(90, 900, weed) + at(1060, 740, weed, scale=0.5),
        faint(0.16, line("M0 560H560M880 580H1600M240 616H900", LINEN, 44)),
    ]


def beach() -> list[str]:
    """Draw sand and palms, with a sail far out."""
    crown = at(110, -520, fronds(), at(0, 0, fronds(DARK_LEAF), turn=150, scale=0.8), scale=1.4, turn=14)
    palm = line("M0 0Q0-300 110-520", WOOD, 36) + crown + dots("M90-500h46", DARK_WOOD, 34, 36)
    shore = "M0 690q250-50 520 0t540 10 540-30"
    return [
        sky(),
        shape("M1100 542Q1220 420 1310 490Q1400 470 1480 542", "#6fa590"),
        water(540, "#2f9fae"),
        at(600, 570, _boat(DARK_WOOD), scale=0.45),
        line(shore, "#e6f2ea", 30) + shape(f"{shore}V900H0", "#e0bf80"),
        hills(820, 20, "#d2ab6a"),
        both_sides(at(110, 850, palm)),
        at(330, 790, palm, scale=0.66),
        at(1230, 830, barrel(), scale=0.7, turn=14),
    ]


def ship() -> list[str]:
    """Draw a sailing ship's deck."""
    sail = shape("M420 40H1180Q1230 170 1170 290Q800 210 430 290Q370 170 420 40", "#d8c398")
    seams = line("M600 44Q570 150 600 256M1000 44Q1030 150 1000 256", darker("#d8c398", 0.1), 5)
    shrouds = line("M250 0 30 620M270 0 130 620M290 0 230 620M310 0 330 620", DARK_WOOD, 6)
    ratlines = line("".join(f"M{250 - y * 0.355:.0f} {y}H{310 + y // 31}" for y in range(80, 600, 64)), DARK_WOOD, 4)
    rail = dashes("M0 650H1600", WOOD, 100, "20 44") + band(592, 26, DARK_WOOD) + band(680, 24, DARK_WOOD)
    return [
        sky(),
        water(500, SEA),
        at(1150, 520, _boat(DARK_WOOD), scale=0.4),
        both_sides(shrouds, ratlines),
        rail + floor(PALE_WOOD),
        box(776, 0, 48, 770, WOOD) + dashes("M800 380V760", DARK_WOOD, 52, "12 110"),
        sail + seams + line("M380 40H1220", DARK_WOOD, 20),
        box(1262, 660, 36, 180, DARK_WOOD) + at(1280, 650, ring(0, 0, 116, DARK_WOOD, 44, "14 77.1"), wheel(92, WOOD)),
        at(180, 840, barrel()) + at(320, 810, crate()) + at(320, 690, candle()),
    ]


def _cottage(colour: str) -> str:
    roof = shape("M-72-106 0-166 72-106M28-130v-40h20v56", "#56606e")
    return box(-60, -110, 120, 110, colour) + roof + dashes("M-40-72H44M-40-28h28", PANE, 28, "28 24")


def _boat(colour: str) -> str:
    sails = shape("M8-50V-240Q90-160 104-50M-8-50V-200L-90-50", LINEN)
    return line("M0-30V-250", DARK_WOOD, 7) + sails + shape("M-120-40H130Q110 10 70 10H-80Q-110 0-120-40", colour)
