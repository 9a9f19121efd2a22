"""Stunts, in person or by a Stunt Double."""

from collections.abc import Sequence

from cinecore.basics.errors import require
from cinecore.games.cinemania.events.actions import SentInADouble, Tried, TriedAStunt
from cinecore.games.cinemania.movies.movie import Extra
from cinecore.games.cinemania.rules.actions import Act
from cinecore.games.cinemania.rules.state import State


class Stunt(Act):
    """A daring Action against the Movie, which earns more the harder it is."""

    label = "{by}'s Stunt"
    occasions = ("totals", "stunts")

    double: bool = False

    def check(self, state: State) -> None:
        super().check(state)
        require(not self.extra, "A Stunt is against the Movie.")

    @property
    def event(self) -> type[Tried]:
        return SentInADouble if self.double else TriedAStunt

    def target(self, extras: Sequence[Extra]) -> int:
        """Give the difficulty, which a Double lowers by 2."""
        return self.difficulty - 2 if self.double else self.difficulty

    def reward(self) -> int:
        """Give a chip for each 3 of difficulty, and at least one. A Double earns one, or none for an easy Stunt."""
        if self.double:
            return 1 if self.difficulty >= 4 else 0
        return max(1, self.difficulty // 3)
