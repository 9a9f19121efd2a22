"""What each side brings to a conflict, and the sum that it makes."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import Field

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase, signed
from cinecore.core.moves import log_override
from cinecore.core.take import Take
from cinecore.files import choice
from cinecore.games.studio13.rules import die
from cinecore.games.studio13.rules.character import Record
from cinecore.games.studio13.rules.nametags import require_drama, spend_drama
from cinecore.games.studio13.rules.state import Chronicle, Deed, State
from cinecore.games.studio13.terms import STATS, Stat, number

Total = Annotated[int, Field(ge=-99, le=99)]

PURE_DEFENCE = 1  # the bonus for doing nothing else


class Roll(NamedTuple):
    """A side's total, and how it was reached."""

    total: int
    sum: str
    face: int | None = None  # a total that is called out does not tell


def term(amount: int, why: str) -> str:
    """Write one more term of a sum: " + 1 edge"."""
    return f" {'−' if amount < 0 else '+'} {abs(amount)} {why}"


class Side(Record):
    """A character in a conflict, with the stat and the bonuses that they declare."""

    by: str
    stat: Annotated[Stat, choice({"sci fi": "scifi"})] = "action"
    powers: tuple[str, ...] = ()  # and flaws, where they apply
    edge: Annotated[int, Field(ge=-1, le=1)] = 0  # a big edge or a big handicap; small ones count for nothing
    drama: bool = False
    override: Total = 0

    def check(self, state: State, *, rolls: bool = True) -> None:
        """Refuse a power that they lack, or Drama that they cannot spend."""
        character = state.character(self.by)
        usable = [power.name for power in character.powers_for(self.stat)]
        for power in self.powers:
            require(power in usable, f'{self.by} has no power or flaw "{power}" for {STATS[self.stat]}.')
        require(rolls or not self.drama, f"Drama buys a bonus on a roll, and {self.by} is not rolling.")
        if self.drama:
            require_drama(character, 1)

    def worth(self, chronicle: Chronicle) -> int:
        """Give the total before the die."""
        return chronicle.character(self.by).stat(self.stat) + sum(amount for amount, _ in self._bonuses(chronicle))

    def sum(self, chronicle: Chronicle) -> str:
        """Write out what it is worth, term by term."""
        stat = f"{STATS[self.stat]} {chronicle.character(self.by).stat(self.stat)}"
        return stat + "".join(term(*bonus) for bonus in self._bonuses(chronicle))

    def power(self, chronicle: Chronicle) -> str:
        """Name the power that is worth a mention, if one is used."""
        return next((power.name for power in chronicle.character(self.by).powers if power.name in self.powers), "")

    def _bonuses(self, chronicle: Chronicle) -> list[tuple[int, str]]:
        powers = chronicle.character(self.by).powers_for(self.stat)
        bonuses = [
            *((power.amount, power.name) for power in powers if power.name in self.powers),
            (self.edge, "edge" if self.edge > 0 else "handicap"),
            (chronicle.settings.drama_bonus if self.drama else 0, "Drama"),
            (self.override, "override"),
        ]
        return [bonus for bonus in bonuses if bonus[0]]


def pay(state: State, take: Take, sides: Iterable[Side]) -> list[str]:
    """Spend the Drama that these sides have declared, log their overrides, and say what to mark."""
    drama: Counter[str] = Counter()
    for side in sides:
        drama[side.by] += 1 if side.drama else 0
        if side.override:
            log_override(take, f"{signed(side.override)} on {side.by}'s total")
    return [spend_drama(state, name, spent) for name, spent in drama.items() if spent]


def rolled(side: Side, state: State, take: Take, real_die: bool | None) -> Roll:
    """Roll the die for a side."""
    face = die.roll(take, state.settings, side.by, real_die)
    total = side.worth(state) + face
    return Roll(total, f"{side.sum(state)}{term(face, 'rolled')} = {number(total)}", face)


class Attempt(Record):
    """One side rolls against another that does not, or against a difficulty."""

    side: Side
    against: Side | Total
    pure_defence: bool = False
    attack: bool = False  # success costs the defender Determination
    doing: Phrase = ""

    @property
    def by(self) -> str:
        """Who rolls."""
        return self.side.by

    @property
    def target(self) -> str:
        """Who defends, or nobody."""
        return self.against.by if isinstance(self.against, Side) else ""

    @property
    def sides(self) -> list[Side]:
        """The side that rolls, and the defender if there is one."""
        return [self.side, self.against] if isinstance(self.against, Side) else [self.side]

    def check_sides(self, state: State) -> None:
        """Refuse what either side does not have, or an attack on nobody."""
        for side in self.sides:
            side.check(state, rolls=side is self.side)
        require(self.by != self.target, "A conflict takes two different characters.")
        require(self.target or not (self.attack or self.pure_defence), "That needs a defender.")

    def to_beat(self, chronicle: Chronicle) -> int:
        """Give the difficulty, or the defender's total."""
        if not isinstance(self.against, Side):
            return self.against
        worth = self.against.worth(chronicle)
        return worth + PURE_DEFENCE if self.pure_defence else worth

    def chance(self, chronicle: Chronicle) -> Fraction:
        """Give the exact chance of success."""
        return die.odds(self.side.worth(chronicle), self.to_beat(chronicle), chronicle.settings)

    def deed(self, state: State, roll: Roll) -> Deed:
        """Work out what a roll achieves."""
        defence = ""
        if isinstance(self.against, Side):
            bonus = term(PURE_DEFENCE, "pure defence") if self.pure_defence else ""
            defence = f" ({self.target}: {self.against.sum(state)}{bonus})"
        return Deed(
            by=self.by,
            target=self.target,
            stat=self.side.stat,
            power=self.side.power(state),
            doing=self.doing,
            attack=self.attack,
            sum=f"{roll.sum} against {number(self.to_beat(state))}{defence}",
            to_beat=self.to_beat(state),
            face=roll.face,
            total=roll.total,
            chance=round(float(self.chance(state)), 4),
            success=die.succeeds(roll.total, self.to_beat(state), state.settings),
        )
