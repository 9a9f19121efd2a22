"""Stunts, in person or by a Stunt Double."""

from collections.abc import Sequence

from cinecore.errors import require
from cinecore.games.cinemania.actions import Act, outcome
from cinecore.games.cinemania.movie import Extra
from cinecore.games.cinemania.state import State


class Stunt(Act):
    occasions = ("totals", "stunts")

    double: bool = False

    def check(self, state: State) -> None:
        super().check(state)
        require(not self.extra, "A Stunt is against the Movie.")

    def target(self, extras: Sequence[Extra]) -> int:
        return self.difficulty - 2 * self.double

    def reward(self) -> int:
        return int(self.difficulty >= 4) if self.double else max(1, self.difficulty // 3)

    def events(self, margin: int) -> tuple[str, ...]:
        opening = ("stunt_double" if self.double else "stunt") + "_doing" * bool(self.doing)
        return opening, outcome(margin) if self.double else "stunt_lands" if margin >= 0 else "stunt_fails"

    def label(self, state: State) -> str:
        return f"{self.by}'s Stunt"
