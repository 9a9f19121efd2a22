"""A character, as the chronicle keeps them."""

from typing import Any, Literal, Self

from cinecore import game
from cinecore.content import Frozen
from cinecore.words import signed

Stat = Literal["action", "crime", "horror", "romance", "scifi"]
STATS: dict[Stat, str] = {
    "action": "Action",
    "crime": "Crime",
    "horror": "Horror",
    "romance": "Romance",
    "scifi": "SciFi",
}
Row = Literal["support", "melee", "range"]
ROWS: tuple[Row, ...] = ("support", "melee", "range")


class Record(Frozen):
    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Power(Record):
    """Or a flaw, if its amount is below nothing."""

    name: str
    amount: int
    stat: Stat | None = None  # with none, it can apply to any

    def __str__(self) -> str:
        return f"{self.name} ({signed(self.amount)}{f' {STATS[self.stat]}' if self.stat else ''})"


class Character(Record, game.Player):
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
    away: bool = False

    @property
    def determination_left(self) -> int:
        return self.determination - self.damage

    @property
    def drama_left(self) -> int:
        return self.drama - self.spent

    @property
    def absence(self) -> str:
        """Why they cannot act, if they cannot."""
        return "dead" if self.dead else "away" if self.away else "" if self.determination_left else "out of the scene"

    def stat(self, stat: Stat) -> int:
        return int(getattr(self, stat))

    def powers_for(self, stat: Stat) -> list[Power]:
        return [power for power in (*self.powers, *self.flaws) if power.stat in (None, stat)]
