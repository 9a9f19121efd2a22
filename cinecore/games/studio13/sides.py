"""What each side brings to a conflict, and the sum that it makes."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from cinecore.content import choice
from cinecore.errors import require
from cinecore.game import Take
from cinecore.games.studio13 import die
from cinecore.games.studio13.character import STATS, Record, Stat
from cinecore.games.studio13.nametags import require_drama, spend_drama
from cinecore.games.studio13.state import Chronicle, Deed, State
from cinecore.words import Phrase, signed

Total = Annotated[int, Field(ge=-99, le=99)]


def number(total: int) -> str:
    return signed(total).removeprefix("+")


def term(amount: int, why: str) -> str:
    return f" {'−' if amount < 0 else '+'} {abs(amount)} {why}"


class Side(Record):
    by: str
    stat: Annotated[Stat, choice({"sci fi": "scifi"})] = "action"
    powers: tuple[str, ...] = ()  # and flaws, where they apply
    edge: Annotated[int, Field(ge=-1, le=1)] = 0  # a big edge or a big handicap; small ones count for nothing
    drama: bool = False
    override: Total = 0

    def check(self, state: State, *, rolls: bool = True) -> None:
        character = state.character(self.by)
        usable = [power.name for power in character.powers_for(self.stat)]
        for power in self.powers:
            require(power in usable, f'{self.by} has no power or flaw "{power}" for {STATS[self.stat]}.')
        require(rolls or not self.drama, f"Drama buys a bonus on a roll, and {self.by} is not rolling.")
        require_drama(character, self.drama)

    def worth(self, chronicle: Chronicle) -> int:
        """The total before the die."""
        return chronicle.character(self.by).stat(self.stat) + sum(amount for amount, _ in self._bonuses(chronicle))

    def sum(self, chronicle: Chronicle) -> str:
        stat = f"{STATS[self.stat]} {chronicle.character(self.by).stat(self.stat)}"
        return stat + "".join(term(*bonus) for bonus in self._bonuses(chronicle))

    def power(self, chronicle: Chronicle) -> str:
        """The one that is worth a mention."""
        return next((power.name for power in chronicle.character(self.by).powers if power.name in self.powers), "")

    def _bonuses(self, chronicle: Chronicle) -> list[tuple[int, str]]:
        powers = chronicle.character(self.by).powers_for(self.stat)
        bonuses = [
            *((power.amount, power.name) for power in powers if power.name in self.powers),
            (self.edge, "edge" if self.edge > 0 else "handicap"),
            (self.drama * chronicle.settings.drama_bonus, "Drama"),
            (self.override, "override"),
        ]
        return [bonus for bonus in bonuses if bonus[0]]


def pay(state: State, take: Take, sides: Iterable[Side]) -> list[str]:
    """Spend the Drama that these sides have declared, log their overrides, and say what to mark."""
    drama: Counter[str] = Counter()
    for side in sides:
        drama[side.by] += side.drama
        if side.override:
            take.write("log", f"Override: {signed(side.override)} on {side.by}'s total")
    return [spend_drama(state, name, spent) for name, spent in drama.items() if spent]


def rolled(side: Side, state: State, take: Take, real_die: bool | None) -> tuple[int, str]:
    """A side's total with the die, and its sum."""
    roll = die.roll(take, state.settings, side.by, real_die)
    total = side.worth(state) + roll
    return total, f"{side.sum(state)}{term(roll, 'rolled')} = {number(total)}"


class Attempt(Record):
    """One side rolls against another that does not, or against a difficulty."""

    side: Side
    against: Side | Total
    pure_defence: bool = False
    attack: bool = False  # success costs the defender Determination
    doing: Phrase = ""

    @property
    def by(self) -> str:
        return self.side.by

    @property
    def target(self) -> str:
        return self.against.by if isinstance(self.against, Side) else ""

    @property
    def sides(self) -> list[Side]:
        return [self.side, self.against] if isinstance(self.against, Side) else [self.side]

    def check_sides(self, state: State) -> None:
        for side in self.sides:
            side.check(state, rolls=side is self.side)
        require(self.by != self.target, "A conflict takes two different characters.")
        require(self.target or not (self.attack or self.pure_defence), "That needs a defender.")

    def to_beat(self, chronicle: Chronicle) -> int:
        return self.against.worth(chronicle) + self.pure_defence if isinstance(self.against, Side) else self.against

    def chance(self, chronicle: Chronicle) -> Fraction:
        return die.odds(self.side.worth(chronicle), self.to_beat(chronicle), chronicle.settings)

    def deed(self, state: State, total: int, working: str) -> Deed:
        defence = ""
        if isinstance(self.against, Side):
            defence = f" ({self.target}: {self.against.sum(state)}{term(1, 'pure defence') * self.pure_defence})"
        return Deed(
            by=self.by,
            target=self.target,
            stat=self.side.stat,
            power=self.side.power(state),
            doing=self.doing,
            attack=self.attack,
            sum=f"{working} against {number(self.to_beat(state))}{defence}",
            to_beat=self.to_beat(state),
            chance=round(float(self.chance(state)), 4),
            success=die.succeeds(total, self.to_beat(state), state.settings),
        )

    def colour(self, state: State) -> list[str]:
        """The events that tell what helped and what got in the way."""
        flawed = any(flaw.name in self.side.powers for flaw in state.character(self.by).flaws)
        told = {"edge": self.side.edge > 0, "handicap": self.side.edge < 0, "flaw": flawed, "drama": self.side.drama}
        return [event for event, fits in (told | {"guard": self.pure_defence}).items() if fits]
