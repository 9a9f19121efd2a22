"""Playing cards, and the parts that a game's own cards are drawn with."""

from math import cos, sin, tau

from cinecore.media.art.figures import figure
from cinecore.media.art.lettering import lettering
from cinecore.media.art.palette import GOLD, INK, RED, mixed
from cinecore.media.art.svg import element, icon, picture, placed
from cinecore.script.looks.appearance import Look

WIDTH, HEIGHT = 250, 350
MIDDLE = WIDTH / 2
PAPER = "#fffaf0"

# Each fills a square of 100 round the origin.
_SUITS = {
    "♦": "M0-52Q18-22 42 0 18 22 0 52-18 22-42 0-18-22 0-52Z",
    "♥": "M0 47C-14 24-48 6-48-20c0-32 40-36 48-6 8-30 48-26 48 6C48 6 14 24 0 47Z",
    "♠": "M0-51C14-28 46-12 46 11c0 25-32 28-41 9q1 20 13 30h-36q12-10 13-30c-9 19-41 16-41-9C-46-12-14-28 0-51Z",
    "♣": "M-13-8A23 23 0 1 1 13-8 23 23 0 1 1 5 20q1 20 13 30h-36q12-10 13-30A23 23 0 1 1-13-8Z",
}
_COURT = {
    "J": Look(hair="hat", skin="tan", manner="sly", beard="pencil"),
    "Q": Look(hair="long curls", skin="brown", manner="content"),
    "K": Look(hair="neat", hair_colour="white", skin="light", manner="driven", beard="coloured"),
}
_CROWN = "M-30 0-38-38-17-20 0-46 17-20 38-38 30 0Q0-8-30 0Z"


def playing_card(card: str) -> str:
    """Draw a card such as "7♦". Its rank and suit are large enough to read on a thumbnail."""
    rank, suit = card[:-1], card[-1]
    colour = RED if suit in "♦♥" else INK
    if rank in _COURT:
        middle = _courtier(rank, colour) + _suit(suit, 182, 76, 92, colour)
    elif rank == "A":
        ring = element("circle", cx=140, cy=232, r=76, fill=PAPER, stroke=GOLD, stroke_width=4)
        middle = starburst(140, 232, 98, 20, GOLD) + ring + _suit(suit, 140, 230, 116, colour)
    else:
        middle = _suit(suit, 146, 240, 156, colour)
    return blank_card(PAPER, middle, lettering(rank, 22, 132, 156, colour, anchor="start"))


def card_back() -> str:
    """Draw the back of a playing card."""
    return patterned_back(RED, "clapperboard")


def blank_card(colour: str, *parts: str) -> str:
    """Draw a card of one colour, with these parts on it."""
    edge = {"stroke": mixed(colour, INK, 0.3), "stroke_width": 3}
    blank = element("rect", x=1.5, y=1.5, width=WIDTH - 3, height=HEIGHT - 3, rx=20, fill=colour, **edge)
    return picture(WIDTH, HEIGHT, blank, *parts)


def card_frame(inset: int, colour: str, thickness: int) -> str:
    """Draw a line round the inside of a card."""
    size = {"width": WIDTH - 2 * inset, "height": HEIGHT - 2 * inset}
    return element("rect", x=inset, y=inset, rx=12, fill="none", stroke=colour, stroke_width=thickness, **size)


def patterned_back(colour: str, emblem: str) -> str:
    """Draw the back of a card, with an icon in the middle."""
    lattice = "".join(f"M{x} {y}l17 25-17 25-17-25Z" for x in range(40, 220, 34) for y in range(25, 300, 50))
    return blank_card(
        colour,
        element("path", d=lattice, fill=mixed(colour, GOLD, 0.18)),
        card_frame(12, GOLD, 6),
        element("circle", cx=MIDDLE, cy=175, r=64, fill=mixed(colour, INK, 0.4), stroke=GOLD, stroke_width=5),
        icon(emblem, MIDDLE, 175, 72, GOLD),
    )


def _suit(suit: str, x: int, y: int, size: int, colour: str) -> str:
    return element("path", d=_SUITS[suit], fill=colour, transform=f"translate({x} {y}) scale({size / 100})")


def _courtier(rank: str, colour: str) -> str:
    """A star of the pictures, in a spotlight."""
    look = _COURT[rank]._replace(colour="red" if colour == RED else "blue")
    light = element("path", d="M30 336V244a95 95 0 0 1 190 0v92Z", fill=mixed(PAPER, GOLD, 0.6))
    outline = {"stroke": INK, "stroke_width": 4, "stroke_linejoin": "round"}
    crown = element("path", d=_CROWN, fill=GOLD, transform="translate(122 184) rotate(-8) scale(.9)", **outline)
    return light + placed(figure(look), 20, 130, 206, 206) + ("" if rank == "J" else crown)


def starburst(x: float, y: float, reach: int, count: int, colour: str) -> str:
    """Draw a star with so many points."""
    corners = []
    for step in range(2 * count):
        turn, length = tau * step / (2 * count), reach * (0.76 if step % 2 else 1)
        corners.append(f"{x + length * sin(turn):.0f},{y - length * cos(turn):.0f}")
    return element("polygon", points=" ".join(corners), fill=colour)
