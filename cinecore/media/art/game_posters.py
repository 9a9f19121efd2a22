"""The picture on each game's poster. The title goes below 680, on a paper of the game's colour."""

from collections.abc import Callable
from typing import NamedTuple

from cinecore.media.art.backdrops.shapes import arch, at, box, dashes, disc, dots, faint, line, oval, ring, rows, shape
from cinecore.media.art.billing import HEIGHT, WIDTH, bust
from cinecore.media.art.faces import Face
from cinecore.media.art.lettering import lettering
from cinecore.media.art.palette import CREAM, GOLD, GREEN, INK, NAVY, RED, mixed
from cinecore.media.art.svg import icon

_MOONLIGHT = "#dff0d2"


class Bill(NamedTuple):
    """What a game's poster says and shows, and in which colours."""

    title: str
    tagline: str
    draw: Callable[[], list[str]]
    paper: str
    ink: str
    trim: str


def _star_is_born() -> list[str]:
    """The winner of the Role, in a star of bulbs, between two who were outbid."""
    star = "M300 40 378 226 580 244 428 378 474 576 300 470 126 576 172 378 20 244 222 226Z"
    clapper = box(-80, -40, 160, 100, INK, 6) + lettering("Take 1", 0, 36, 58, CREAM)
    clapper += at(-80, -44, box(0, -28, 164, 28, INK), dashes("M10-14H160", CREAM, 22, "20"), turn=-18)
    return [
        *_rays(RED, "#cf4a34"),
        line(star, INK, 22) + shape(star, GOLD) + at(30, 34, dots(star, CREAM, 17, 40.8), scale=0.9),
        bust(Face(hair="pompadour", skin="pale", beard="handlebar", colour="teal"), 84, 690, 270, "angry"),
        bust(Face(hair="bun", hair_colour="grey", colour="blue"), 520, 690, 270, "shocked", facing_left=True),
        bust(Face(hair="messy bun", skin="tan", colour="violet"), 292, 610, 400, "delighted"),
        at(496, 128, clapper, turn=12, scale=0.9),
        at(76, 84, _chip("#3f6fb5")) + at(142, 134, _chip(INK), scale=0.7),
    ]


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
        bust(Face(hair="sharp bob", skin="pale", manner="sweet", colour="rose"), 290, 690, 370),
        bust(Face(hair="short locs", skin="brown", colour="teal"), 76, 700, 280, "wary"),
        bust(
            Face(hair="neat", hair_colour="white", beard="coloured moustache", colour="olive"),
            526,
            700,
            280,
            "wary",
            facing_left=True,
        ),
    ]


def _two_cards() -> list[str]:
    """Two cards, and the moment when someone thinks of the movie."""
    return [
        *_rays(GOLD, "#f2c868"),
        at(160, 196, _card("rocket", "In space", "#2f5f8f"), turn=-10),
        at(440, 196, _card("heart", "A kiss", RED), turn=10),
        disc(300, 200, 46, INK) + line("M278 200h44M300 178v44", CREAM, 12),
        bust(Face(hair="bob", hair_colour="red", skin="pale", colour="teal"), 96, 700, 280, "worried"),
        bust(Face(hair="turban", skin="tan", beard="short", colour="blue"), 506, 700, 280, "wary", facing_left=True),
        bust(Face(hair="afro", skin="brown", colour="red"), 298, 700, 370, "delighted"),
    ]


def _monsters_at_the_gate() -> list[str]:
    """The B-picture cast, outside their sound stage under a full moon."""
    shed = shape("M40 700V330Q300 190 560 330V700", "#4f8a72") + dashes(rows(70, 400, 470, 2, 40), "#437a64", 6, "470")
    saucer = arch(-28, -38, 56, 40, "#9fdcc8") + oval(0, 0, 74, 19, "#b4bcc6") + dots("M-44 2H46", RED, 10, 22)
    bat = shape("M0 0Q-20-26-56-14Q-40-6-40 8Q-20 0 0 18Q20 0 40 8Q40-6 56-14Q20-26 0 0", INK)
    return [
        box(0, 0, WIDTH, HEIGHT, "#1f4438"),
        faint(0.14, disc(300, 230, 270, _MOONLIGHT)) + disc(300, 230, 200, _MOONLIGHT),
        lettering("13", 300, 232, 220, RED),
        shed + dots("M40 330Q300 190 560 330", GOLD, 14, 38.7),
        at(88, 84, faint(0.25, shape("M-24 0H24L90 260H-70", GOLD)), saucer, turn=-14),
        at(490, 96, bat, turn=14) + at(548, 170, bat, scale=0.6),
        bust(Face(hair="bald", skin="green", manner="one-eyed", colour="violet"), 92, 680, 310),
        bust(Face(hair="pompadour", skin="ghostly", manner="fanged", colour="red"), 510, 680, 310, facing_left=True),
        bust(Face(hair="bob", hair_colour="blond", skin="light", colour="orange"), 298, 690, 350, "shocked"),
    ]


def _rays(colour: str, ray: str) -> list[str]:
    """Dashes round a ring as wide as its own diameter come to a point in the middle."""
    return [box(0, 0, WIDTH, HEIGHT, colour), ring(300, 380, 260, ray, 520, "58.34")]


def _chip(colour: str) -> str:
    return disc(0, 0, 46, CREAM) + ring(0, 0, 39, colour, 14, "20.4") + disc(0, 0, 24, colour)


def _card(symbol: str, words: str, colour: str) -> str:
    card = (
        box(-112, -146, 224, 292, INK, 20) + box(-105, -139, 210, 278, CREAM, 14) + box(-91, -125, 182, 180, colour, 8)
    )
    return card + icon(symbol, 0, -35, 120, CREAM) + lettering(words, 0, 118, 58, INK)


BILLS = {
    "cinemania": Bill(
        "Cinemania!", "Bid for a Role. Play the Movie.", _star_is_born, mixed(RED, INK, 0.4), CREAM, GOLD
    ),
    "hidden-roles": Bill("Hidden Roles", "Everyone here is lying.", _through_the_keyhole, NAVY, GOLD, CREAM),
    "cineplexity": Bill("Cineplexity", "Two cards. Name the movie.", _two_cards, "#2a1a16", CREAM, GOLD),
    "studio13": Bill(
        "Studio 13", "Live action for a whole room.", _monsters_at_the_gate, mixed(GREEN, INK, 0.45), _MOONLIGHT, GOLD
    ),
}
