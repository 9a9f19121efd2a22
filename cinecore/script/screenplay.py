"""A screenplay as data: the lines of one cut, with their title page. Every format is written from this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cinecore.basics.words import joined
from cinecore.files import Frozen
from cinecore.files.paths import slug
from cinecore.script.lines import Entry, Line

CUTS = {"theatrical": "Theatrical Cut", "directors": "Director's Cut"}

LENGTHS = {"full": "Full", "highlights": "Highlights", "trailer": "Trailer"}


class CutOptions(NamedTuple):
    """Which script is wanted of a save."""

    cut: str = "theatrical"
    length: str = "full"
    reel: int | None = None
    night: int | None = None
    totals: bool = False
    bloopers: bool = False
    banter: bool = True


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
    logline: str = ""
    length: str = "full"
    best: Sequence[Line] = field(default=(), repr=False)  # for a film: the lines of the full story, the best first

    @property
    def billing(self) -> list[str]:
        """What the title page says between the logline and the cast."""
        version = version_of(self)
        return [version, *byline_of(self)] if version else byline_of(self)

    def __iter__(self) -> Iterator[Line]:
        return iter(self.lines)


def version_of(script: Screenplay) -> str:
    """Name a script's cut and its length, where they are not the usual ones."""
    cut = CUTS[script.cut] if script.cut == "directors" else ""
    return joined(": ", cut, LENGTHS[script.length] if script.length != "full" else "")


def byline_of(script: Screenplay) -> list[str]:
    """Say who directed a script and when, as far as that is known."""
    directed = f"Directed by {script.director}" if script.director else ""
    return [row for row in (directed, script.date) if row]


def file_stem(script: Screenplay) -> str:
    """Name a file after a script's title, its cut and its length."""
    cut = "directors-cut" if script.cut == "directors" else ""
    return joined("-", slug(script.title), cut, script.length if script.length != "full" else "")
