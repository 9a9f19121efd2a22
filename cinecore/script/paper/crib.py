"""A sheet to run a game from: a heading, and two columns of entries that shrink to fit one page."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field

from cinecore.script.paper.typeset import typeset


@dataclass(frozen=True)
class Entry:
    """Someone or something on the sheet."""

    title: str
    about: str = ""  # a few small words beside the title
    text: str = ""
    facts: Mapping[str, str] = field(default_factory=dict)  # by their labels; an empty one is left out
    notes: str = ""
    picture: str = field(default="", repr=False)  # an SVG


@dataclass(frozen=True)
class Crib:
    """The sheet. Each column holds lists of entries, by their headings."""

    top: Entry
    left: Mapping[str, Sequence[Entry]]
    right: Mapping[str, Sequence[Entry]]

    def pdf(self, paper: str = "letter") -> bytes:
        """Set it as a PDF. It runs to more pages only if it would be too small to read on one."""
        return typeset("crib", paper, **asdict(self))
