"""The art of Hidden Roles: its poster, its IDs and its Roles."""

from functools import cache

from cinecore.media.art.billing import HEIGHT, WIDTH
from cinecore.media.art.cards import MIDDLE, PAPER, blank_card, card_frame, patterned_back, starburst
from cinecore.media.art.figures import standing
from cinecore.media.art.lettering import lettering
from cinecore.media.art.palette import CREAM, GOLD, GREEN, INK, NAVY, RED, mixed
from cinecore.media.art.posters import Bill, game_poster
from cinecore.media.art.props import PropArt, Props
from cinecore.media.art.shapes import at, box, dashes, line, shape
from cinecore.media.art.svg import element, icon
from cinecore.script.looks.appearance import Look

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


@cache
def poster() -> str:
    """Draw the game's poster."""
    return game_poster(_through_the_keyhole(), Bill("Hidden Roles", "Everyone here is lying.", NAVY, GOLD, CREAM))


def id_card(identity: str) -> str:
    """Draw an ID: a pale pass with a coloured band."""
    colour, emblem = _IDS[identity]
    return blank_card(
        colour,
        element("path", d="M12 24q0-12 12-12h202q12 0 12 12v230H12Z", fill=PAPER),
        element("rect", x=95, y=26, width=60, height=12, rx=6, fill=colour),
        element("circle", cx=MIDDLE, cy=146, r=94, fill=mixed(PAPER, colour, 0.13)),
        icon(emblem, MIDDLE, 146, 142, colour),
        lettering(identity, MIDDLE, 325, 72, PAPER, room=226),
    )


def role_card(role: str) -> str:
    """Draw a Role: a dark bill with a gold frame."""
    colour, emblem = _ROLES[role]
    words = role.split()
    first_line = 322 - 54 * (len(words) - 1) - 20 * (len(words) == 1)
    return blank_card(
        mixed(colour, INK, 0.55),
        starburst(MIDDLE, 122, 104, 16, colour),
        element("circle", cx=MIDDLE, cy=122, r=74, fill=GOLD),
        icon(emblem, MIDDLE, 120, 98, INK),
        card_frame(10, GOLD, 5),
        *(lettering(word, MIDDLE, first_line + 54 * row, 64, CREAM, room=204) for row, word in enumerate(words)),
    )


def id_back() -> str:
    """Draw the back of an ID."""
    return patterned_back("#7c1c18", "fingerprint")


def role_back() -> str:
    """Draw the back of a Role."""
    return patterned_back(NAVY, "question")


def _through_the_keyhole() -> list[str]:
    """A sweet smile, whose shadow wears a hat and holds a knife."""
    keyhole = "M190 440A215 215 0 1 1 410 440L490 700H110Z"
    shadow = "#8a5f2a"
    stranger = icon("user-secret", 340, 250, 310, shadow) + box(205, 390, 220, 310, shadow)
    knife = shape("M-14 0V-130Q22-90 18 0", shadow) + line("M-26 0H28M0 0V50", shadow, 14)
    return [
        box(0, 0, WIDTH, HEIGHT, "#20405a") + dashes("M15 350H600", "#264b68", 700, "30"),
        line(keyhole, "#a87a2c", 26) + shape(keyhole, GOLD),
        stranger + at(160, 270, knife, turn=-12),
        standing(Look(hair="sharp bob", skin="pale", manner="sweet", colour="rose"), 290, 690, 370),
        standing(Look(hair="short locs", skin="brown", colour="teal"), 76, 700, 280, "wary"),
        standing(
            Look(hair="neat", hair_colour="white", skin="light", beard="coloured moustache", colour="olive"),
            526,
            700,
            280,
            "wary",
            facing_left=True,
        ),
    ]


PROPS: Props = {"id": PropArt(id_card, id_back), "role": PropArt(role_card, role_back)}
