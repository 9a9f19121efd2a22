"""Conflicts: agreed with no roll, plain, a contest, a race, or crossed actions."""

from collections.abc import Sequence
from fractions import Fraction

from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.studio13 import die, scenes
from cinecore.games.studio13.nametags import hurt
from cinecore.games.studio13.sides import Attempt, Side, Total, pay, rolled
from cinecore.games.studio13.state import Chronicle, State
from cinecore.script.lines import Facts
from cinecore.words import Phrase, listed, mid_sentence


class Agree(Move):
    """When everyone involved agrees on an outcome, it happens."""

    any_order = True

    who: tuple[str, ...] = ()
    what: Phrase = ""

    def check(self, state: State) -> None:
        for name in self.who:
            state.character(name)

    def apply(self, state: State, take: Take) -> None:
        scenes.find_camera(state, take, self.who)
        if self.what:
            take.write("action", scenes.full_stop(self.what))
        else:
            take.narrate("agreed_between" if len(self.who) > 1 else "agreed", who=listed(self.who))
        state.keep(who=self.who, sums=("Agreed, with no roll",))
        state.turns += 1

    def label(self, state: State) -> str:
        return "Agreed, no roll"


class Conflict(Move):
    """GMs settle conflicts side by side, so none waits for another."""

    any_order = True

    real_die: bool | None = None  # by default, as the settings say


def _check(state: State, attempts: Sequence[Attempt]) -> None:
    for attempt in attempts:
        for side in attempt.sides:
            state.require_able(side.by)
        attempt.check_sides(state)


def _resolve(
    state: State, take: Take, attempts: Sequence[Attempt], real_die: bool | None, opening: str = "", prize: str = ""
) -> None:
    """All at the same instant: every roll comes before any damage."""
    sides = [side for attempt in attempts for side in attempt.sides]
    who = tuple(dict.fromkeys(side.by for side in sides))
    deeds = [attempt.deed(state, *rolled(attempt.side, state, take, real_die)) for attempt in attempts]
    scenes.find_camera(state, take, who)
    if opening:
        take.narrate(opening, who=listed(who), prize=mid_sentence(prize))
    for attempt, deed in zip(attempts, deeds, strict=True):
        scenes.tell_deed(take, deed, *attempt.colour(state))
    marks = hurt(state, take, {deed.target: state.settings.damage for deed in deeds if deed.attack and deed.success})
    state.keep(
        who=who,
        failed=[deed.by for deed in deeds if not deed.success],
        sums=[f"{deed.by} {'succeeds' if deed.success else 'fails'}: {deed.sum}" for deed in deeds],
        marks=marks + pay(state, take, sides),
    )
    state.turns += 1


class Plain(Conflict, Attempt):
    """From a phone, a player may roll against a difficulty. Edges and defenders are for a GM."""

    own = True

    def open_to(self, seat: str) -> bool:
        return super().open_to(seat) and not (self.target or self.side.edge or self.side.override)

    def check(self, state: State) -> None:
        _check(state, [self])

    def apply(self, state: State, take: Take) -> None:
        _resolve(state, take, [self], self.real_die)

    def label(self, state: State) -> str:
        return f"{self.by} against {self.target or f'difficulty {self.against}'}"


class Race(Conflict):
    """For something that both can have."""

    first: Side
    second: Side
    difficulty: Total
    prize: Phrase = ""

    @property
    def attempts(self) -> list[Attempt]:
        return [Attempt(side=side, against=self.difficulty) for side in (self.first, self.second)]

    def check(self, state: State) -> None:
        require(self.first.by != self.second.by, "A race takes two different characters.")
        _check(state, self.attempts)

    def apply(self, state: State, take: Take) -> None:
        _resolve(state, take, self.attempts, self.real_die, "race_for" if self.prize else "race", self.prize)

    def label(self, state: State) -> str:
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
        _resolve(state, take, [self.first, self.second], self.real_die, "crossed")

    def label(self, state: State) -> str:
        return f"{self.first.by} and {self.second.by} cross"


class Contest(Conflict):
    """For a prize that only one can have."""

    first: Side
    second: Side
    prize: Phrase = ""

    def chances(self, chronicle: Chronicle) -> tuple[Fraction, Fraction]:
        """Each side's chance to win. The rest is a stalemate."""
        first, second, settings = self.first.worth(chronicle), self.second.worth(chronicle), chronicle.settings
        return die.contest_odds(first, second, settings), die.contest_odds(second, first, settings)

    def check(self, state: State) -> None:
        require(self.first.by != self.second.by, "A contest takes two different characters.")
        for side in (self.first, self.second):
            state.require_able(side.by)
            side.check(state)

    def apply(self, state: State, take: Take) -> None:
        sides = self.first, self.second
        who = [side.by for side in sides]
        totals, sums = zip(*(rolled(side, state, take, self.real_die) for side in sides), strict=True)
        scenes.find_camera(state, take, who)
        take.narrate("contest_for" if self.prize else "contest", who=listed(who), prize=mid_sentence(self.prize))
        tied, results = totals[0] == totals[1], []
        for place in sorted((0, 1), key=totals.__getitem__):  # the winner has the last word
            name, wins = who[place], totals[place] > totals[1 - place]
            event = ("holds", "stalemate")[place] if tied else "wins" if wins else "loses"
            facts: Facts = {"who": name, "success": wins, "chance": round(float(self.chances(state)[place]), 4)}
            take.narrate(event, who=name, note=sums[place], facts=facts)
            results.append(f"{name}{', in a stalemate' if tied else f' {event}'}: {sums[place]}")
        failed = [name for name, total in zip(who, totals, strict=True) if total < max(totals)]
        state.keep(who=who, failed=failed, sums=results[::-1], marks=pay(state, take, sides))
        state.turns += 1

    def label(self, state: State) -> str:
        return f"{self.first.by} contests {self.second.by}"


class CollateralDamage(Move):
    """Colour after a failure. It changes no number."""

    any_order = True

    by: str
    what: Phrase = ""

    def check(self, state: State) -> None:
        latest, deeds = state.latest_result(self.by), state.round.deeds if state.round else []
        failed = (latest and self.by in latest.failed) or any(d.by == self.by and not d.success for d in deeds)
        require(failed, f"Collateral Damage follows a failure, and {self.by} has not just failed.")

    def apply(self, state: State, take: Take) -> None:
        take.write("action", scenes.full_stop(self.what) or take.phrase("collateral", who=self.by))

    def label(self, state: State) -> str:
        return f"{self.by}'s Collateral Damage"
