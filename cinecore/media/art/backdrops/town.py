"""Sets out of doors in town."""

from cinecore.media.art.backdrops.light import LAMP, PANE, glow, sky
from cinecore.media.art.backdrops.props import (
    CLAY,
    DARK_LEAF,
    DARK_WOOD,
    IRON,
    LINEN,
    STONE,
    VELVET,
    WOOD,
    candle,
    darker,
    festoon,
    hills,
    paler,
    potted_palm,
    street_lamp,
    table,
    tree,
)
from cinecore.media.art.backdrops.walls import chequers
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
    rows,
    shape,
)


def street() -> list[str]:
    """Draw a city street, with its shops and lamps."""
    return [
        sky(),
        _skyline(),
        at(470, 700, _block("#c9a273"), scale=0.72),
        at(1140, 700, _block("#6f9590"), scale=0.78),
        at(170, 700, _block("#a9553f"), scale=1.15),
        at(1440, 700, _block("#8a7396"), scale=1.1),
        ground(700, "#a5a09a") + ground(756, "#5d616c"),
        both_sides(at(390, 740, street_lamp())),
    ]


def hotel() -> list[str]:
    """Draw a grand house or hotel from its gates."""
    wall, slate = "#e6c49c", "#6fb0a4"
    wing = box(230, 330, 400, 380, darker(wall, 0.08)) + shape("M214 332 260 262H640V332", slate)
    wing += dashes(rows(396, 396, 200, 3, 96), PANE, 56, "36 38")
    turret = box(220, 270, 140, 440, wall) + shape("M206 272Q220 190 290 140Q360 190 374 272", slate)
    turret += dashes("M290 316V660", PANE, 44, "60 36")
    middle = box(610, 230, 380, 480, wall) + shape("M592 232 650 150H950L1008 232", slate)
    middle += dashes(rows(660, 310, 290, 3, 96), PANE, 56, "40 40")
    porch = glow(800, 640, 300) + arch(744, 590, 112, 120, LAMP) + shape("M700 566H900L930 612H670", VELVET)
    gate = box(0, 520, 90, 380, STONE) + disc(45, 484, 36, LAMP) + glow(45, 484, 170)
    gate += dashes("M110 770H380", IRON, 260, "8 30") + line("M90 660Q240 620 380 680M90 850H380", IRON, 9)
    return [
        sky(),
        hills(620, 40, "#7fa58c"),
        both_sides(wing, turret),
        middle + porch,
        ground(708, "#5c9257") + shape("M700 708H900L1200 900H400", "#c9b99a"),
        shape("M752 708H848L920 900H680", VELVET),
        both_sides(at(560, 740, tree(DARK_LEAF), scale=0.4), gate),
    ]


def roof() -> list[str]:
    """Draw a flat roof above the city, with a water tank and a chimney."""
    tank = (
        line("M-70 0-54-170 70 0 54-170-70 0", IRON, 9)
        + box(-90, -340, 180, 170, WOOD)
        + shape("M-104-338 0-410 104-338", DARK_WOOD)
    )
    tank += line("M-90-300H90M-90-210H90", IRON, 7)
    brick = "#9c5a48"
    return [
        sky(),
        at(0, 60, _skyline()),
        band(660, 90, brick)
        + dashes(rows(0, 696, 1600, 2, 30), darker(brick, 0.12), 20, "60 10")
        + band(650, 22, STONE),
        ground(746, "#6d6f78"),
        at(230, 790, tank, scale=1.25),
        box(470, 560, 80, 210, brick) + dashes("M478 540h70", CLAY, 44, "26 12"),
        box(1290, 520, 110, 260, brick) + dashes("M1300 498h96", CLAY, 46, "26 9"),
    ]


def terrace() -> list[str]:
    """Draw a terrace high above the hills, with a chair blown over."""
    marble = "#d8ccb4"
    balusters = dashes("M20 640H1600", marble, 120, "16 44") + dots("M28 660H1600", marble, 34, 59.9)
    chair = line("M-40 0V-170M-40-76H40V0M-40-160Q-10-130-40-96", IRON, 10)
    urn = box(150, 540, 110, 170, paler(marble)) + at(205, 540, potted_palm(), scale=0.9)
    return [
        sky(),
        hills(520, 60, "#8aa9b8"),
        hills(610, -30, "#648f8c"),
        balusters + band(566, 24, marble) + band(686, 18, marble),
        chequers("#b98468", "#c99a7a"),
        both_sides(urn),
        festoon("M0 50Q400 250 800 50Q1200 250 1600 50"),
        at(1220, 830, table(200, LINEN)) + at(1220, 700, candle()) + at(1060, 830, chair),
        at(480, 790, chair, turn=-84),
    ]


def _skyline() -> str:
    far = "M0 700V380H130V300H250V420H400V340H520V470H640V380H680V320L700 240 720 320V380"
    far += "H760V500H900V440H1060V330H1170V420H1330V290H1450V400H1600V700"
    lights = "M150 340h90M420 380h90M420 430h90M660 430h90M660 490h90"
    lights += "M920 490h130M1080 370h80M1080 430h80M1350 340h90M540 540h500"
    return shape(far, "#8399b0") + faint(0.55, dashes(lights, PANE, 20, "14 18"))


def _block(colour: str) -> str:
    wall = box(-150, -520, 300, 520, colour) + box(-162, -534, 324, 24, darker(colour))
    windows = dashes(rows(-112, -440, 230, 3, 104), PANE, 64, "48 40") + dashes(
        "M-112-336h48M64-440h48", IRON, 64, "48"
    )
    shop = box(-124, -120, 160, 96, PANE) + box(60, -120, 64, 120, DARK_WOOD)
    return wall + windows + shop + box(-140, -160, 280, 44, LINEN) + dashes("M-140-138H140", VELVET, 44, "31")
