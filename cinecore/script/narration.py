"""The wordings that a game tells its events in."""

from functools import cache

from cinecore.content import Content, Several, load
from cinecore.content.paths import shipped
from cinecore.words import Text


class Narration(Content):
    narration: dict[str, Several[Text]]


@cache
def wordings(game: str) -> dict[str, list[str]]:
    return load(Narration, shipped(game, "narration.yaml")).narration
