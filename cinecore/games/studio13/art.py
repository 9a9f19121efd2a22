"""Studio 13's art: its poster and its die."""

from functools import cache

from cinecore.media.art.billing import HEIGHT, WIDTH
from cinecore.media.art.cards import PAPER
from cinecore.media.art.figures import standing
from cinecore.media.art.lettering import lettering
from cinecore.media.art.palette import GOLD, GREEN, INK, RED, mixed
from cinecore.media.art.posters import Bill, game_poster
from cinecore.media.art.props import PropArt, Props
from cinecore.media.art.shapes import arch, at, box, dashes, disc, dots, faint, oval, rows, shape
from cinecore.media.art.svg import element, picture
from cinecore.script.looks.appearance import Look

_MOONLIGHT = "#dff0d2"
_DIE_FACES = {
    "−2": "M27 38h46M27 62h46",
    "−1": "M27 50h46",
    "+1": "M27 50h46M50 27v46",
    "+2": "M18 35h34M35 18v34M48 65h34M65 48v34",
}


@cache
def poster() -> str:
    """Draw the game's poster."""
    return game_poster(
        _monsters_at_the_gate(),
        Bill("Studio 13", "Live action for a whole room.", mixed(GREEN, INK, 0.45), _MOONLIGHT, GOLD),
    )


def die(roll: str = "0") -> str:
    """Draw a face of the die, from "−2" to "+2"."""
    cube = element("rect", x=3, y=3, width=94, height=94, rx=18, fill=PAPER, stroke=INK, stroke_width=4)
    pen = {"stroke": RED if roll.startswith("−") else "#1d6f55", "stroke_width": 11, "stroke_linecap": "round"}
    return picture(100, 100, cube, element("path", d=_DIE_FACES[roll], **pen) if roll in _DIE_FACES else "")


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
        standing(Look(hair="bald", skin="green", manner="one-eyed", colour="violet"), 92, 680, 310),
        standing(
            Look(hair="pompadour", skin="ghostly", manner="fanged", colour="red"), 510, 680, 310, facing_left=True
        ),
        standing(Look(hair="bob", hair_colour="blond", skin="light", colour="orange"), 298, 690, 350, "shocked"),
    ]


PROPS: Props = {"die": PropArt(die, back=die, label="rolled {}")}
