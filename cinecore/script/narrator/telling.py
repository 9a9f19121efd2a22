"""How a game tells the narrator what to say of each of its events."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from cinecore.files import choice
from cinecore.script.events import Event
from cinecore.script.lines import Kind
from cinecore.script.narrator.memory import Memory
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


@dataclass(frozen=True)
class Telling:
    """What to say of one event.

    `keys` name its wordings, in order, with spaces between. A key that ends in `?` is colour: it is told only if the
    event has room for it, and only while it has a wording that is new. The rest must make the facts plain. One that
    starts with `=` is no key, but one of the words, which is someone's own sentence. With no keys, nothing is told.
    """

    keys: str
    words: Mapping[str, object] = field(default_factory=dict)  # besides the event's own people and details
    beat: Beat | None = None
    kind: Kind = "action"  # the second row of a heading's wording describes the place
    answers: bool = False  # it makes no sense without the narrated line before it
    runs_on: bool = False  # it answers that line, and belongs in the same paragraph
    # The key that tells it in a quiet stretch, in words that fit one person or several: "Small change for {who}."
    in_passing: str = ""


# For each event that is not simply told in the wordings of its own name. It sees no State, and so can tell no secret.
Voice = Mapping[str, Callable[[Event, Memory], Telling]]
