"""How an event tells the narrator what to say of it."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from cinecore.files import choice
from cinecore.script.narrator.patterns import Beat

# Every game's settings have one.
Style = Annotated[
    Literal["full", "bare facts", "off"],
    BeforeValidator(lambda style: {True: "full", False: "off"}[style] if isinstance(style, bool) else style),
    choice({"on": "full", "bare": "bare facts", "facts": "bare facts", "none": "off"}),
    Field(title="Narration", description="With it off, the script has only headings, credits and what you type."),
]


class Key(str):
    """Among a Telling's words, the name of a key whose next wording fills that placeholder."""


class Colour(str):
    """A key that is told only if the event has room for it, and only while it has a wording that is new."""


class OwnWords(str):
    """Among a Telling's keys, words of somebody's own, which stand as they are. With a comma, they end a sentence."""


class Telling:
    """What to say of one event: a sentence for each of its `keys` that is not empty. They must make the facts plain.

    `words` fill placeholders, besides the event's own people and details. A line that `answers` makes no sense without
    the narrated line before it, and one that `runs_on` also belongs in that paragraph. One that stands `alongside`
    shares that paragraph, and needs nothing in it. `in_passing` is the key that tells it in a quiet stretch, in words
    that fit one person or several: "Small change for {who}." What is `said` comes first, as a speech by `who`.
    """

    def __init__(
        self,
        *keys: str,
        words: Mapping[str, object] | None = None,
        beat: Beat | None = None,
        kind: Literal["action", "title", "heading", "credit", "log"] = "action",
        answers: bool = False,
        runs_on: bool = False,
        alongside: bool = False,
        in_passing: str = "",
        said: str = "",
    ) -> None:
        self.keys = [key for key in keys if key]
        self.words = words or {}
        self.beat = beat
        self.kind = kind  # the second row of a heading's wording describes the place
        self.answers = answers or runs_on or bool(said)
        self.runs_on = runs_on or alongside
        self.in_passing = in_passing
        self.said = said
