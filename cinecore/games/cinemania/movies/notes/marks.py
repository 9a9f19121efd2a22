"""What a Director says of their notes, by clicking. It outweighs whatever the reader took them for."""

from typing import Literal

from cinecore.files import Frozen

# "later" is text to read aloud that does not open its Scene, "label" only introduces other blocks, and "field" gives
# a genre, a cast or the like. The Director can give a block any other kind.
Kind = Literal[
    "title",
    "pitch",
    "aloud",
    "later",
    "scene",
    "role",
    "feature_role",
    "extras",
    "ability",
    "goal",
    "obstacle",
    "clue",
    "handout",
    "picture",
    "field",
    "label",
    "note",
]
PEOPLE: tuple[Kind, ...] = ("role", "feature_role", "extras")
AIMS: tuple[Kind, ...] = ("goal", "obstacle", "clue")


class Selection(Frozen):
    """Some words of a block, and what they are. The block itself stays whole in the notes."""

    block: int
    words: str
    kind: Kind


class Marks(Frozen):
    """All that the Director has said of some notes. A block goes by its place among them."""

    title: str = ""  # typed in the place of any that the notes have
    blocks: dict[int, Kind] = {}
    selections: tuple[Selection, ...] = ()
    level: int = 0  # the rank of the headings that are the Scenes, if one has been picked. With -1 none are
    quotations: bool = False  # they are read aloud
    first_sentences: bool = False  # each Role's is its description
    first_paragraphs: bool = False  # each Scene's is read aloud
    borrowed: tuple[str, ...] = ()  # the genres whose Roles are added
