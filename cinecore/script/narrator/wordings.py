"""The wordings, which are YAML: some that every game shares, and each game's own."""

from collections.abc import Mapping, Sequence
from functools import cache

from cinecore.basics.words import Text
from cinecore.files import Content, Several, load
from cinecore.files.paths import shipped

Wordings = Mapping[str, Sequence[str]]


class WordingsFile(Content):
    """A file of wordings: for each key, several ways to say the same thing. The first is the plainest."""

    narration: dict[str, Several[Text]]


@cache
def wordings(game: str) -> dict[str, list[str]]:
    """Give the wordings that a game is shipped with. Where it has a key that all games share, it has both lists."""
    shared = load(WordingsFile, shipped("narration.yaml")).narration
    own = load(WordingsFile, shipped(game, "narration.yaml")).narration
    return {key: [*shared.get(key, ()), *own.get(key, ())] for key in shared | own}
