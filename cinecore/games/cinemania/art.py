"""Cinemania's own art."""

from functools import cache

from cinecore.media.art.figures import standing
from cinecore.media.art.lettering import lettering
from cinecore.media.art.palette import CREAM, GOLD, INK, RED, mixed
from cinecore.media.art.posters import Bill, game_poster, rays
from cinecore.media.art.props import Props
from cinecore.media.art.shapes import at, box, dashes, disc, dots, line, ring, shape
from cinecore.script.looks.appearance import Look


@cache
def poster() -> str:
    """Draw the game's poster."""
    return game_poster(
        _star_is_born(), Bill("Cinemania!", "Bid for a Role. Play the Movie.", mixed(RED, INK, 0.4), CREAM, GOLD)
    )


def _star_is_born() -> list[str]:
    """The winner of the Role, in a star of bulbs, between two who were outbid."""
    star = "M300 40 378 226 580 244 428 378 474 576 300 470 126 576 172 378 20 244 222 226Z"
    clapper = box(-80, -40, 160, 100, INK, 6) + lettering("Take 1", 0, 36, 58, CREAM)
    clapper += at(-80, -44, box(0, -28, 164, 28, INK), dashes("M10-14H160", CREAM, 22, "20"), turn=-18)
    return [
        *rays(RED, "#cf4a34"),
        line(star, INK, 22) + shape(star, GOLD) + at(30, 34, dots(star, CREAM, 17, 40.8), scale=0.9),
        standing(Look(hair="pompadour", skin="pale", beard="handlebar", colour="teal"), 84, 690, 270, "angry"),
        standing(
            Look(hair="bun", hair_colour="grey", skin="light", colour="blue"),
            520,
            690,
            270,
            "shocked",
            facing_left=True,
        ),
        standing(Look(hair="messy bun", skin="tan", colour="violet"), 292, 610, 400, "delighted"),
        at(496, 128, clapper, turn=12, scale=0.9),
        at(76, 84, _chip("#3f6fb5")) + at(142, 134, _chip(INK), scale=0.7),
    ]


def _chip(colour: str) -> str:
    return disc(0, 0, 46, CREAM) + ring(0, 0, 39, colour, 14, "20.4") + disc(0, 0, 24, colour)


PROPS: Props = {}
