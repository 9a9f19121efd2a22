"""What is called out in a round of a big event: intents, defences and totals."""

import re
from typing import NamedTuple

from cinecore.basics.errors import Refused, require
from cinecore.basics.words import Phrase, fold, listed
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.studio13.events import Defended
from cinecore.games.studio13.rules import die
from cinecore.games.studio13.rules.conflicts import Conflict
from cinecore.games.studio13.rules.sides import PURE_DEFENCE, Attempt, Roll, Side, Total, pay, rolled
from cinecore.games.studio13.rules.state import DEFENCES, INTENTS, TOTALS, Chronicle, Intent, Round, State
from cinecore.games.studio13.terms import number

_WHEN = {INTENTS: "NPCs' intents", DEFENCES: "Defences", TOTALS: "Players' totals"}


class Call(NamedTuple):
    """A total as it was called out."""

    name: str  # empty for whoever's go it is
    total: int
    doing: str


def read_call(chronicle: Chronicle, text: str) -> Call:
    """Read a total as a GM types it: `5`, `ana 5` or `ana 5 bar the door`."""
    acting = chronicle.acting()
    names = {fold(one.player): one.name for one in acting if one.player} | {fold(one.name): one.name for one in acting}
    # From the right, since a name may hold a number too.
    for total in reversed(list(re.finditer(r"(?<![^\s:])[-−+]?[0-9]{1,2}(?![^\s:,])", text))):
        start = fold(text[: total.start()]).rstrip(": ")
        near = dict.fromkeys(name for key, name in names.items() if f" {start}" in f" {key}")
        fits = [names[start]] if start in names else list(near)
        if fits:
            require(not start or len(fits) == 1, f'"{start}" could be {listed(fits[:4], "or")}.')
            doing = text[total.end() :].strip(" :,")
            return Call(fits[0] if start else "", int(total[0].replace("−", "-")), doing)
    raise Refused("Type a total, after the start of a name if it is for someone else: 5, or ana 5.")


def _require_part(state: State, phase: int, name: str, *, npc: bool = False) -> Round:
    now = state.require_round()
    require(now.phase == phase, f"{_WHEN[phase]} are given in phase {phase}, and this is phase {now.phase}.")
    _require_acting(state, name, npc=npc)
    return now


def _require_acting(state: State, name: str, *, npc: bool) -> None:
    acts = any(one.name == name for one in state.acting(npcs=npc))
    require(acts, f"{name} is not among the {'NPCs' if npc else 'players'} in this round.")


def _pay(state: State, take: Take, sides: list[Side]) -> None:
    """The Drama is spent at once, and marked with the damage when the round ends."""
    pay(state, take, sides)
    spent = state.require_round().drama
    for side in sides:
        if side.drama:
            spent[side.by] = spent.get(side.by, 0) + 1


class Intend(Move[State]):
    """Say what an NPC means to do this round, and to whom."""

    any_order = True

    side: Side
    targets: tuple[str, ...]
    attack: bool = True
    doing: Phrase = ""

    def check(self, state: State) -> None:
        _require_part(state, INTENTS, self.side.by, npc=True)
        self.side.check(state)
        acting = {one.name for one in state.acting()}
        require(self.targets and acting.issuperset(self.targets), "The targets must be players in this round.")

    def apply(self, state: State, take: Take) -> None:
        """Note the intent, to be rolled once the defences are in."""
        intent = Intent(
            by=self.side.by,
            targets=tuple(dict.fromkeys(self.targets)),
            stat=self.side.stat,
            worth=self.side.worth(state),
            sum=self.side.sum(state),
            power=self.side.power(state),
            doing=self.doing,
            attack=self.attack,
            drama=self.side.drama,
        )
        state.require_round().intents.append(intent)
        _pay(state, take, [self.side])

    def named_in(self, state: State) -> str:
        return f"{self.side.by}'s intent"


class RemoveIntent(Move[State]):
    """Take back an NPC's intent before it is rolled, with any Drama that was spent on it."""

    intent: int  # its place in the round

    def check(self, state: State) -> None:
        now = state.require_round()
        require(now.phase in (INTENTS, DEFENCES), "The intents have been rolled. Overrule a result instead.")
        require(0 <= self.intent < len(now.intents), "There is no such intent.")

    def apply(self, state: State, take: Take) -> None:
        now = state.require_round()
        intent = now.intents.pop(self.intent)
        if intent.drama:
            now.drama[intent.by] -= 1
            state.change(intent.by, spent=max(0, state.character(intent.by).spent - 1))

    def named_in(self, state: State) -> str:
        return f"{state.require_round().intents[self.intent].by}'s intent is removed"


class Defend(Move[State]):
    """Give a defence: the side's own number, or a `total` as called. A pure defence gives up the player's go."""

    any_order = own = True

    side: Side
    total: Total | None = None
    pure_defence: bool = False
    doing: Phrase = ""
    again: bool = False  # a GM's correction

    @property
    def by(self) -> str:
        """Who defends."""
        return self.side.by

    def open_to(self, seat: str) -> bool:
        """Let a player give their own defence, with nothing in it that only a GM may grant."""
        for_a_gm = self.again or self.total is not None or self.side.edge or self.side.override
        return super().open_to(seat) and not for_a_gm

    def check(self, state: State) -> None:
        now = _require_part(state, DEFENCES, self.by)
        require(self.again or self.by not in now.defences, f"{self.by} has given a defence already.")
        self.side.check(state, rolls=False)

    def apply(self, state: State, take: Take) -> None:
        now = state.require_round()
        now.defences[self.by] = self._total(state)
        stays_pure = self.total is not None and self.by in now.passed  # a corrected total changes only the number
        now.passed = [name for name in now.passed if name != self.by]
        if self.pure_defence or stays_pure:
            now.passed.append(self.by)
        now.pure_defenders = list(now.passed)  # nobody else has passed yet
        if self.doing:
            take.report(Defended(doing=self.doing), self.by)
        pay(state, take, [self.side])

    def named_in(self, state: State) -> str:
        words = f"{self.by} defends with {number(self._total(state))}"
        return f"Override: {words}" if self.by in state.require_round().defences else words

    def _total(self, state: State) -> int:
        total = self.side.worth(state) if self.total is None else self.total
        return total + PURE_DEFENCE if self.pure_defence else total


class Go(Conflict, Attempt):
    """Take a player's go, with a `total` as called or else a roll."""

    own = True

    total: Total | None = None
    again: bool = False  # a GM's correction

    def open_to(self, seat: str) -> bool:
        """Let a player roll their own go, with nothing in it that only a GM may grant."""
        for_a_gm = self.again or self.total is not None or any(side.edge or side.override for side in self.sides)
        return super().open_to(seat) and not for_a_gm

    def check(self, state: State) -> None:
        now = _require_part(state, TOTALS, self.by)
        require(self.by not in now.pure_defenders, f"{self.by} gave up this round's go for a pure defence.")
        waiting, character = state.waiting(), state.character(self.by)
        if any(one.name == self.by for one in waiting):
            first = waiting[0]
            require(first.row == character.row, f"{str(first.row).title()} goes first, and {first.name} has not gone.")
        else:
            require(self.again, f"{self.by} has had a go in this round.")
        if self.total is not None and any(deed.by == self.by for deed in now.deeds):
            return  # only the number is corrected. The rest of that go was checked, and paid for, when it was taken
        if self.target:
            _require_acting(state, self.target, npc=True)
        self.check_sides(state)

    def apply(self, state: State, take: Take) -> None:
        """Note how it came out, to be told when the GM has narrated it."""
        now = state.require_round()
        place = next((place for place, deed in enumerate(now.deeds) if deed.by == self.by), len(now.deeds))
        if self.total is not None and place < len(now.deeds):  # a correction leaves the rest of the go as it was
            was = now.deeds[place]
            success = die.succeeds(self.total, was.to_beat, state.settings)
            sum_ = f"{number(self.total)} against {number(was.to_beat)}"
            now.deeds[place] = was.but(
                sum=sum_, face=None, total=self.total, success=success, doing=self.doing or was.doing
            )
            return
        if self.total is None:
            roll = rolled(self.side, state, take, self.real_die)
        else:
            roll = Roll(self.total, number(self.total))
        now.deeds[place : place + 1] = [self.deed(state, roll)]
        _pay(state, take, self.sides)

    def named_in(self, state: State) -> str:
        words = f"{self.by} rolls" if self.total is None else f"{self.by} calls {number(self.total)}"
        corrects = any(deed.by == self.by for deed in state.require_round().deeds)
        return f"Override: {words}" if corrects else words


class Pass(Move[State]):
    """Let a player's go in this round go by."""

    label = "{by} passes"
    any_order = own = True

    by: str

    def check(self, state: State) -> None:
        _require_part(state, TOTALS, self.by)
        require(any(one.name == self.by for one in state.waiting()), f"{self.by} has had a go in this round.")

    def apply(self, state: State, take: Take) -> None:
        state.require_round().passed.append(self.by)
