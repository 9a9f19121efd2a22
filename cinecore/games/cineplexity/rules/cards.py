"""Cards, the decks that they come in, and how they are read out."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from cinecore.basics.words import Name, Phrase, counted, fold, listed
from cinecore.files import Content, Fault, Several, choice

Category = Literal["actors", "characters", "critiques", "genre", "production", "props", "scenes", "setting", "theme"]
# What is said between "a movie" and a card's own words.
LEAD_INS: dict[Category, str] = {
    "actors": "starring",
    "characters": "with a character who",
    "critiques": "that",
    "genre": "that counts as",
    "production": "that",
    "props": "featuring",
    "scenes": "with a scene where",
    "setting": "set",
    "theme": "about",
}
_SPELLINGS: dict[str, str] = {name.removesuffix("s") + end: name for name in LEAD_INS for end in ("", "s")}
AnyCategory = Annotated[Category, choice(_SPELLINGS)]
MOST_ON_THE_TABLE = 3


class Card(NamedTuple):
    """Something that a movie might contain."""

    category: Category
    text: str

    def __str__(self) -> str:
        return f"{LEAD_INS[self.category]} {self.text}"


def sentence(cards: Sequence[Card]) -> str:
    """Read the cards on the table as one sentence."""
    if not cards:
        return ""
    if len(cards) == MOST_ON_THE_TABLE:
        return f"Any two of these: a movie {cards[0]}; {cards[1]}; {cards[2]}."
    joint = ", "
    if str(cards[-1]).startswith("that"):
        joint = ", and " if str(cards[0]).startswith("that") else ", one "
    return f"A movie {joint.join(map(str, cards))}."


def _either(card: object) -> object:
    """A card may be a list of alternatives."""
    return listed(card, "or") if isinstance(card, list) and all(isinstance(one, str) for one in card) else card


Cards = Several[Annotated[Phrase, Field(min_length=1), BeforeValidator(_either)]]


class Deck(Content):
    """A deck as a file: the words of its cards, under their categories."""

    synonyms = {"title": "name", **_SPELLINGS}

    name: Name = "Our own deck"
    actors: Cards = []
    characters: Cards = []
    critiques: Cards = []
    genre: Cards = []
    production: Cards = []
    props: Cards = []
    scenes: Cards = []
    setting: Cards = []
    theme: Cards = []

    @property
    def cards(self) -> list[Card]:
        """All of its cards."""
        return [Card(category, text) for category in LEAD_INS for text in getattr(self, category)]

    @property
    def fingerprint(self) -> str:
        """A word that tells it from any deck with other cards, whatever the two are called."""
        return sha256(repr(sorted(map(tuple, self.cards))).encode()).hexdigest()[:16]

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if len(self.cards) < MOST_ON_THE_TABLE:
            raise Fault(f"a deck needs at least {MOST_ON_THE_TABLE} cards, not {counted(len(self.cards), 'card')}")
        for category in LEAD_INS:
            seen = set()
            for index, text in enumerate(getattr(self, category)):
                if fold(text) in seen:
                    raise Fault(f'the card "{text}" appears twice', category, index)
                seen.add(fold(text))
        return self
