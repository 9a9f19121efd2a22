"""Conflicts: agreed with no roll, plain, a contest, a race, or crossed actions."""

from collections.abc import Sequence
from fractions import Fraction

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.studio13.events import Agreed, Collateral, Contended, ContestBegun, CrossedPurposes, RaceBegun
from cinecore.games.studio13.rules import die, scenes
from cinecore.games.studio13.rules.nametags import hurt
from cinecore.games.studio13.rules.sides import Attempt, Side, Total, pay, rolled
from cinecore.games.studio13.rules.state import Chronicle, State
from cinecore.games.studio13.terms import full_stop
from cinecore.script.events import Event, Outcome


class Agree(Move[State]):
    """When everyone involved agrees on an outcome, it happens."""

    label = "Agreed, no roll"
    any_order = True

    who: tuple[str, ...] = ()
    what: Phrase = ""

    def check(self, state: State) -> None:
        for name in self.who:
            state.character(name)

    def apply(self, state: State, take: Take) -> None:
        if self.what or state.shot == "black":  # with no words it is only in the log, and needs no heading
            scenes.find_camera(state, take, self.who)
        agreed = take.about(Agreed(outcome="success"), self.who)
        if self.what:
            take.write("action", full_stop(self.what), agreed)
        else:
            take.report(agreed)
        state.keep(who=self.who, sums=("Agreed, with no roll",))
        state.turns += 1


class Conflict(Move[State]):
    """A move that may roll the die. GMs settle conflicts side by side, so none waits for another."""

    any_order = True

    real_die: bool | None = None  # by default, as the settings say


def _check(state: State, attempts: Sequence[Attempt]) -> None:
    for attempt in attempts:
        for side in attempt.sides:
            state.require_able(side.by)
        attempt.check_sides(state)


def _resolve(
    state: State, take: Take, attempts: Sequence[Attempt], real_die: bool | None, opening: Event | None = None
) -> None:
    """All at the same instant: every roll comes before any damage."""
    sides = [side for attempt in attempts for side in attempt.sides]
    who = tuple(dict.fromkeys(side.by for side in sides))
    deeds = [attempt.deed(state, rolled(attempt.side, state, take, real_die)) for attempt in attempts]
    scenes.find_camera(state, take, who)
    if opening:
        take.report(opening, who)
    for deed in deeds:
        scenes.report_deed(take, deed, answers=opening is not None)
    marks = hurt(state, take, {deed.target: state.settings.damage for deed in deeds if deed.attack and deed.success})
    state.keep(
        who=who,
        failed=[deed.by for deed in deeds if not deed.success],
        sums=[f"{deed.by} {'succeeds' if deed.success else 'fails'}: {deed.sum}" for deed in deeds],
        marks=marks + pay(state, take, sides),
    )
    state.turns += 1


class Plain(Conflict, Attempt):
    """One side rolls, against a defender or a difficulty."""

    own = True

    def open_to(self, seat: str) -> bool:
        """Let a player roll against a difficulty from their phone. Edges and defenders are for a GM."""
        return super().open_to(seat) and not (self.target or self.side.edge or self.side.override)

    def check(self, state: State) -> None:
        _check(state, [self])

    def apply(self, state: State, take: Take) -> None:
        _resolve(state, take, [self], self.real_die)

    def named_in(self, state: State) -> str:
        against = self.target or f"difficulty {self.against}"
        return f"{self.by} against {against}"


class Race(Conflict):
    """Both roll against a difficulty, for something that both can have."""

    first: Side
    second: Side
    difficulty: Total
    prize: Phrase = ""

    @property
    def attempts(self) -> list[Attempt]:
        """Each side's try."""
        return [Attempt(side=side, against=self.difficulty) for side in (self.first, self.second)]

    def check(self, state: State) -> None:
        require(self.first.by != self.second.by, "A race takes two different characters.")
        _check(state, self.attempts)

    def apply(self, state: State, take: Take) -> None:
        _resolve(state, take, self.attempts, self.real_die, RaceBegun(prize=self.prize))

    def named_in(self, state: State) -> str:
        return f"{self.first.by} races {self.second.by}"


class Crossed(Conflict):
    """The defender is up to something else: two plain conflicts at once."""

    first: Attempt
    second: Attempt

    def check(self, state: State) -> None:
        crossed = (self.first.target, self.second.target) == (self.second.by, self.first.by)
        require(crossed, "In crossed actions, each acts against the other.")
        require(not (self.first.pure_defence or self.second.pure_defence), "Whoever acts has no pure defence.")
        _check(state, [self.first, self.second])

    def apply(self, state: State, take: Take) -> None:
        _resolve(state, take, [self.first, self.second], self.real_die, CrossedPurposes())

    def named_in(self, state: State) -> str:
        return f"{self.first.by} and {self.second.by} cross"


class Contest(Conflict):
    """Both roll, for a prize that only one can have."""

    first: Side
    second: Side
    prize: Phrase = ""

    def chances(self, chronicle: Chronicle) -> tuple[Fraction, Fraction]:
        """Give each side's chance to win. The rest is a stalemate."""
        first, second, settings = self.first.worth(chronicle), self.second.worth(chronicle), chronicle.settings
        return die.contest_odds(first, second, settings), die.contest_odds(second, first, settings)

    def check(self, state: State) -> None:
        require(self.first.by != self.second.by, "A contest takes two different characters.")
        for side in (self.first, self.second):
            state.require_able(side.by)
            side.check(state)

    def apply(self, state: State, take: Take) -> None:
        """Roll for both. The higher total wins, and a tie is a stalemate."""
        sides = self.first, self.second
        who = [side.by for side in sides]
        rolls = [rolled(side, state, take, self.real_die) for side in sides]
        scenes.find_camera(state, take, who)
        take.report(ContestBegun(prize=self.prize), who)
        chances = self.chances(state)
        failed: list[str] = []
        sums: list[str] = []
        for place in sorted((0, 1), key=lambda place: rolls[place].total):  # the winner has the last word
            name, roll, other = who[place], rolls[place], 1 - place
            outcome: Outcome
            if roll.total == rolls[other].total:
                outcome, verdict = "tie", f"{name}, in a stalemate"
            elif roll.total > rolls[other].total:
                outcome, verdict = "success", f"{name} wins"
            else:
                outcome, verdict = "failure", f"{name} loses"
                failed.append(name)
            chance = round(float(chances[place]), 4)
            event = take.about(
                Contended(outcome=outcome, chance=chance, face=roll.face, total=roll.total), name, who[other]
            )
            take.report(event, note=roll.sum)
            sums.insert(0, f"{verdict}: {roll.sum}")
        state.keep(who=who, failed=failed, sums=sums, marks=pay(state, take, sides))
        state.turns += 1

    def named_in(self, state: State) -> str:
        return f"{self.first.by} contests {self.second.by}"


class CollateralDamage(Move[State]):
    """Add colour to a failure. It changes no number."""

    label = "{by}'s Collateral Damage"
    any_order = True

    by: str
    what: Phrase = ""

    def check(self, state: State) -> None:
        latest, deeds = state.latest_result(self.by), state.round.deeds if state.round else []
        failed = (latest and self.by in latest.failed) or any(d.by == self.by and not d.success for d in deeds)
        require(failed, f"Collateral Damage follows a failure, and {self.by} has not just failed.")

    def apply(self, state: State, take: Take) -> None:
        if self.what:
            take.write("action", full_stop(self.what), take.about(Collateral(), self.by))
        else:
            take.report(Collateral(), self.by)
