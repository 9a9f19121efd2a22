"""Playing cards, Hidden Roles' IDs and Roles, their backs, and the badges of Cineplexity's categories."""

from math import cos, sin, tau

from cinecore.media.art.faces import Face, face
from cinecore.media.art.lettering import lettering
from cinecore.media.art.palette import CREAM, GOLD, GREEN, INK, NAVY, RED, mixed
from cinecore.media.art.svg import element, icon, picture, placed

WIDTH, HEIGHT = 250, 350
_MIDDLE = WIDTH / 2
_PAPER = "#fffaf0"

# Each fills a square of 100 round the origin.
_SUITS = {
    "♦": "M0-52Q18-22 42 0 18 22 0 52-18 22-42 0-18-22 0-52Z",
    "♥": "M0 47C-14 24-48 6-48-20c0-32 40-36 48-6 8-30 48-26 48 6C48 6 14 24 0 47Z",
    "♠": "M0-51C14-28 46-12 46 11c0 25-32 28-41 9q1 20 13 30h-36q12-10 13-30c-9 19-41 16-41-9C-46-12-14-28 0-51Z",
    "♣": "M-13-8A23 23 0 1 1 13-8 23 23 0 1 1 5 20q1 20 13 30h-36q12-10 13-30A23 23 0 1 1-13-8Z",
}
_COURT = {
    "J": Face(hair="hat", skin="tan", manner="sly", beard="pencil"),
    "Q": Face(hair="long curls", skin="brown", manner="content"),
    "K": Face(hair="neat", hair_colour="white", skin="light", manner="driven", beard="coloured"),
}
_CROWN = "M-30 0-38-38-17-20 0-46 17-20 38-38 30 0Q0-8-30 0Z"
_IDS = {
    "Businessman": ("#7d5c0c", "briefcase"),
    "Detective": ("#2456a0", "magnifying-glass"),
    "Killer": (RED, "crosshairs"),
    "Thief": ("#2e2b2a", "mask"),
    "Doctor": ("#1d6f55", "stethoscope"),
    "Singer": ("#7a3a9a", "microphone-lines"),
}
_ROLES = {
    "Leading Actor": ("#8a5a10", "star"),
    "Supporting Actor": (GREEN, "handshake-angle"),
    "Villain": ("#7c1c18", "skull"),
    "Reversal": ("#43276b", "masks-theater"),
}
_CATEGORIES = {
    "actors": (RED, "star"),
    "characters": ("#7a3a9a", "masks-theater"),
    "critiques": ("#7d5c0c", "pen-nib"),
    "genre": ("#2456a0", "film"),
    "production": ("#4a4643", "video"),
    "props": ("#a04a12", "hat-cowboy"),
    "scenes": ("#14666e", "clapperboard"),
    "setting": ("#34692b", "mountain-sun"),
    "theme": ("#a32a5e", "lightbulb"),
}
CATEGORY_COLOURS = {category: colour for category, (colour, _) in _CATEGORIES.items()}


def playing_card(card: str) -> str:
    """Draw a card such as "7♦". Its rank and suit are large enough to read on a thumbnail."""
    rank, suit = card[:-1], card[-1]
    colour = RED if suit in "♦♥" else INK
    if rank in _COURT:
        middle = _courtier(rank, colour) + _suit(suit, 182, 76, 92, colour)
    elif rank == "A":
        ring = element("circle", cx=140, cy=232, r=76, fill=_PAPER, stroke=GOLD, stroke_width=4)
        middle = _rays(140, 232, 98, 20, GOLD) + ring + _suit(suit, 140, 230, 116, colour)
    else:
        middle = _suit(suit, 146, 240, 156, colour)
    return _card(_PAPER, middle, lettering(rank, 22, 132, 156, colour, anchor="start"))


def card_back() -> str:
    """Draw the back of a playing card."""
    return _back(RED, "clapperboard")


def id_card(identity: str) -> str:
    """Draw one of Hidden Roles' IDs: a pale pass with a coloured band."""
    colour, emblem = _IDS[identity]
    return _card(
        colour,
        element("path", d="M12 24q0-12 12-12h202q12 0 12 12v230H12Z", fill=_PAPER),
        element("rect", x=95, y=26, width=60, height=12, rx=6, fill=colour),
        element("circle", cx=_MIDDLE, cy=146, r=94, fill=mixed(_PAPER, colour, 0.13)),
        icon(emblem, _MIDDLE, 146, 142, colour),
        lettering(identity, _MIDDLE, 325, 72, _PAPER, room=226),
    )


def role_card(role: str) -> str:
    """Draw one of Hidden Roles' Roles: a dark bill with a gold frame."""
    colour, emblem = _ROLES[role]
    words = role.split()
    first_line = 322 - 54 * (len(words) - 1) - 20 * (len(words) == 1)
    return _card(
        mixed(colour, INK, 0.55),
        _rays(_MIDDLE, 122, 104, 16, colour),
        element("circle", cx=_MIDDLE, cy=122, r=74, fill=GOLD),
        icon(emblem, _MIDDLE, 120, 98, INK),
        _frame(10, GOLD, 5),
        *(lettering(word, _MIDDLE, first_line + 54 * row, 64, CREAM, room=204) for row, word in enumerate(words)),
    )


def id_back() -> str:
    """Draw the back of an ID."""
    return _back("#7c1c18", "fingerprint")


def role_back() -> str:
    """Draw the back of a Role."""
    return _back(NAVY, "question")


def category_badge(category: str) -> str:
    """Draw the roundel of one of Cineplexity's categories."""
    colour, emblem = _CATEGORIES[category]
    roundel = element("circle", cx=50, cy=50, r=47, fill=colour, stroke=CREAM, stroke_width=4)
    return picture(100, 100, roundel, icon(emblem, 50, 50, 54, CREAM))


def _card(colour: str, *parts: str) -> str:
    edge = {"stroke": mixed(colour, INK, 0.3), "stroke_width": 3}
    blank = element("rect", x=1.5, y=1.5, width=WIDTH - 3, height=HEIGHT - 3, rx=20, fill=colour, **edge)
    return picture(WIDTH, HEIGHT, blank, *parts)


def _frame(inset: int, colour: str, thickness: int) -> str:
    size = {"width": WIDTH - 2 * inset, "height": HEIGHT - 2 * inset}
    return element("rect", x=inset, y=inset, rx=12, fill="none", stroke=colour, stroke_width=thickness, **size)


def _back(colour: str, emblem: str) -> str:
    lattice = "".join(f"M{x} {y}l17 25-17 25-17-25Z" for x in range(40, 220, 34) for y in range(25, 300, 50))
    return _card(
        colour,
        element("path", d=lattice, fill=mixed(colour, GOLD, 0.18)),
        _frame(12, GOLD, 6),
        element("circle", cx=_MIDDLE, cy=175, r=64, fill=mixed(colour, INK, 0.4), stroke=GOLD, stroke_width=5),
        icon(emblem, _MIDDLE, 175, 72, GOLD),
    )


def _suit(suit: str, x: int, y: int, size: int, colour: str) -> str:
    return element("path", d=_SUITS[suit], fill=colour, transform=f"translate({x} {y}) scale({size / 100})")


def _courtier(rank: str, colour: str) -> str:
    """A star of the pictures, in a spotlight."""
    look = _COURT[rank]._replace(colour="red" if colour == RED else "blue")
    light = element("path", d="M30 336V244a95 95 0 0 1 190 0v92Z", fill=mixed(_PAPER, GOLD, 0.6))
    outline = {"stroke": INK, "stroke_width": 4, "stroke_linejoin": "round"}
    crown = element("path", d=_CROWN, fill=GOLD, transform="translate(122 184) rotate(-8) scale(.9)", **outline)
    return light + placed(face(look), 20, 130, 206, 206) + ("" if rank == "J" else crown)


def _rays(x: float, y: float, reach: int, count: int, colour: str) -> str:
    corners = []
    for step in range(2 * count):
        turn, length = tau * step / (2 * count), reach * (0.76 if step % 2 else 1)
        corners.append(f"{x + length * sin(turn):.0f},{y - length * cos(turn):.0f}")
    return element("polygon", points=" ".join(corners), fill=colour)
