"""Paper for the table: cards, sheets and slips, several to a page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from cinecore.script.paper.typeset import typeset


@dataclass(frozen=True)
class Slip:
    """One card, sheet or slip."""

    title: str
    kicker: str = ""  # small capitals above the title
    rows: Sequence[str] = ()
    boxes: Mapping[str, int] = field(default_factory=dict)  # so many to tick; none gives a line to write on
    pictures: Sequence[Callable[[], str]] = field(default=(), repr=False)  # each draws an SVG, when it is needed


@dataclass(frozen=True)
class Printout:
    """Slips of one kind, laid out in a grid with cutting lines."""

    title: str
    slips: Sequence[Slip]
    columns: int = 2
    rows: int = 4
    size: int = 12  # in points, before any shrinking
    centred: bool = False
    picture_size: float = 4  # the height of a slip's pictures, in lines of text

    def pdf(self, paper: str = "letter") -> bytes:
        """Set it as a PDF."""
        places: dict[str, int] = {}  # a picture that many slips share is sent once
        slips = [
            vars(slip) | {"pictures": [places.setdefault(draw(), len(places)) for draw in slip.pictures]}
            for slip in self.slips
        ]
        return typeset("printout", paper, **vars(self) | {"slips": slips, "pictures": list(places)})
