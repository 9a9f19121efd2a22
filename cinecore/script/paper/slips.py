"""Paper for the table: cards, sheets and slips, several to a page."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field

from cinecore.script.paper.typeset import typeset


@dataclass(frozen=True)
class Slip:
    """One card, sheet or slip."""

    title: str
    kicker: str = ""  # small capitals above the title
    rows: Sequence[str] = ()
    boxes: Mapping[str, int] = field(default_factory=dict)  # so many to tick; none gives a line to write on


@dataclass(frozen=True)
class Printout:
    """Slips of one kind, laid out in a grid with cutting lines."""

    title: str
    slips: Sequence[Slip]
    columns: int = 2
    rows: int = 4
    size: int = 12  # in points, before any shrinking
    centred: bool = False

    def pdf(self, paper: str = "letter") -> bytes:
        """Set it as a PDF."""

        return typeset("slips", paper, **asdict(self))
