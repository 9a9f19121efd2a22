"""Putting an event into words. Each game's wordings are in its narration.yaml."""

import re
from collections.abc import Mapping, Sequence

from cinecore.script.events import Event
from cinecore.script.narrator.wordings import wordings
from cinecore.words import listed

# Each game has its own word for the other party.
_WHOM = ("target", "rival", "other", "challenger", "loser", "lead")


def placeholders(event: Event) -> dict[str, object]:
    """Give what an event fills into a wording: its people, as the script calls them, and its details."""
    whom = listed(person.called for person in event.whom)
    return {"who": listed(person.called for person in event.who), **dict.fromkeys(_WHOM, whom), **event.details}


def fill_in(game: str, key: str, turn: int, words: Mapping[str, object]) -> str:
    """Fill in one of our wordings of a key."""
    return fill_in_one_of(wordings(game)[key], turn, words)


def fill_in_one_of(choices: Sequence[str], turn: int, words: Mapping[str, object]) -> str:
    """Fill in one of these wordings. They come round as `turn` rises, so none is used twice running."""
    sentence = choices[turn % len(choices)].format_map(words)
    return re.sub(r"(?<=[!?…])\.(?!\S)", "", sentence)  # the words may have brought a stop of their own
