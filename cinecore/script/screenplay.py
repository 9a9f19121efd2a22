"""A screenplay as data: the lines of one cut, with their title page. Every format is written from this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cinecore.content import Frozen
from cinecore.script.lines import Entry, Line
from cinecore.words import joined

CUTS = {"theatrical": "Theatrical Cut", "directors": "Director's Cut"}


def billed(player: str, stage_name: str) -> str:
    """Give a player as the credits do: "Rex Valentine (Ana)"."""
    return f"{stage_name} ({player})" if stage_name else player


class CastMember(Frozen):
    """Someone on the title page. Not every game has Roles, and not every character names its player."""

    seat: str
    player: str = ""
    role: str = ""
    stage_name: str = ""

    def __str__(self) -> str:
        return joined(" as ", billed(self.player, self.stage_name), self.role)


@dataclass(frozen=True)
class Screenplay:
    """The lines of one cut, and what its title page says."""

    title: str
    director: str = ""
    date: str = ""
    cast: Sequence[str] = ()  # as it is printed
    cut: str = "theatrical"
    lines: Sequence[Line] = ()
    # All that this cut may show, bookkeeping and undone moves too.
    log: Sequence[Entry] = field(default=(), repr=False)
    cast_members: Sequence[CastMember] = field(default=(), repr=False)

    @property
    def billing(self) -> list[str]:
        """What the title page says between the title and the cast."""
        billing = []
        if self.cut == "directors":
            billing.append(CUTS[self.cut])
        if self.director:
            billing.append(f"Directed by {self.director}")
        if self.date:
            billing.append(self.date)
        return billing

    def __iter__(self) -> Iterator[Line]:
        return iter(self.lines)
