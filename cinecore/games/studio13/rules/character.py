"""A character, as the chronicle keeps them."""

from typing import Any, Literal, Self

from cinecore.basics.words import signed
from cinecore.core import state as core
from cinecore.files import Frozen
from cinecore.games.studio13.terms import STATS, Stat

Row = Literal["support", "melee", "range"]
ROWS: tuple[Row, ...] = ("support", "melee", "range")


class Record(Frozen):
    """Something that is replaced whole when it changes."""

    def but(self, **changes: Any) -> Self:
        """Give a copy with these changes."""
        return self.model_copy(update=changes)


class Power(Record):
    """A power, or a flaw if its amount is below zero."""

    name: str
    amount: int
    stat: Stat | None = None  # with none, it can apply to any

    def __str__(self) -> str:
        stat = f" {STATS[self.stat]}" if self.stat else ""
        return f"{self.name} ({signed(self.amount)}{stat})"


class Character(Record, core.Player):
    """A player's character or an NPC, with the marks on their nametag."""

    player: str = ""
    npc: bool = False
    action: int
    crime: int
    horror: int
    romance: int
    scifi: int
    powers: tuple[Power, ...] = ()
    flaws: tuple[Power, ...] = ()
    determination: int  # each pool when it is full
    drama: int
    damage: int = 0  # the marks on the nametag
    spent: int = 0
    experience: int = 0
    row: Row | None = None  # where they stand in a big event
    dead: bool = False
    notes: str | None = ""  # the GMs' alone: None in anyone else's View

    @property
    def determination_left(self) -> int:
        """Their Determination, less the damage."""
        return self.determination - self.damage

    @property
    def drama_left(self) -> int:
        """Their Drama, less what is spent."""
        return self.drama - self.spent

    @property
    def absence(self) -> str:
        """Why they cannot act, if they cannot."""
        if self.dead:
            return "dead"
        if self.away:
            return "away"
        if not self.determination_left:
            return "out of the scene"
        return ""

    def stat(self, stat: Stat) -> int:
        """Give one of their five stats."""
        return int(getattr(self, stat))

    def powers_for(self, stat: Stat) -> list[Power]:
        """List their powers and flaws that can apply to a stat."""
        return [power for power in (*self.powers, *self.flaws) if power.stat in (None, stat)]
