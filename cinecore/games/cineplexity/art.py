"""Cineplexity's art: its poster, and the badges of its categories."""

from functools import cache

from cinecore.media.art.figures import standing
from cinecore.media.art.lettering import lettering
from cinecore.media.art.palette import CREAM, GOLD, INK, RED
from cinecore.media.art.posters import Bill, game_poster, rays
from cinecore.media.art.props import PropArt, Props
from cinecore.media.art.shapes import at, box, disc, line
from cinecore.media.art.svg import element, icon, picture
from cinecore.script.looks.appearance import Look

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


@cache
def poster() -> str:
    """Draw the game's poster."""
    return game_poster(_two_cards(), Bill("Cineplexity", "Two cards. Name the movie.", "#2a1a16", CREAM, GOLD))


def category_badge(category: str) -> str:
    """Draw the roundel of a category."""
    colour, emblem = _CATEGORIES[category]
    roundel = element("circle", cx=50, cy=50, r=47, fill=colour, stroke=CREAM, stroke_width=4)
    return picture(100, 100, roundel, icon(emblem, 50, 50, 54, CREAM))


def _two_cards() -> list[str]:
    """Two cards, and the moment when someone thinks of the movie."""
    return [
        *rays(GOLD, "#f2c868"),
        at(160, 196, _card("rocket", "In space", "#2f5f8f"), turn=-10),
        at(440, 196, _card("heart", "A kiss", RED), turn=10),
        disc(300, 200, 46, INK) + line("M278 200h44M300 178v44", CREAM, 12),
        standing(Look(hair="bob", hair_colour="red", skin="pale", colour="teal"), 96, 700, 280, "worried"),
        standing(
            Look(hair="turban", skin="tan", beard="short", colour="blue"), 506, 700, 280, "wary", facing_left=True
        ),
        standing(Look(hair="afro", skin="brown", colour="red"), 298, 700, 370, "delighted"),
    ]


def _card(symbol: str, words: str, colour: str) -> str:
    card = (
        box(-112, -146, 224, 292, INK, 20) + box(-105, -139, 210, 278, CREAM, 14) + box(-91, -125, 182, 180, colour, 8)
    )
    return card + icon(symbol, 0, -35, 120, CREAM) + lettering(words, 0, 118, 58, INK)


PROPS: Props = {"badge": PropArt(category_badge)}
