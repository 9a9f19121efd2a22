"""The Playtest lab: bots play Hidden Roles under several sets of rules, and the results come as DataFrames."""

from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from math import sqrt
from typing import TYPE_CHECKING, Any

from cinecore.basics.errors import require
from cinecore.core.simulation import UNFINISHED, Tally, Trial, any_seed, rows, run
from cinecore.games.hidden_roles import GAME
from cinecore.games.hidden_roles.cards import ROLES, WINNERS
from cinecore.games.hidden_roles.rules.playtest import SMITTEN, USES

if TYPE_CHECKING:
    from pandas import DataFrame

RuleSets = Mapping[str, Mapping[str, Any]]  # for each name, the settings that differ from the defaults
Z = 1.96  # for 95% confidence
PRESETS: RuleSets = {"Our defaults": {}, "Smite at 9, no passives": {"smite_cost": 9, "passives": False}}


@dataclass(frozen=True, repr=False)
class Results:
    """What the bots' games came to. Each table has a column `rules`; `low` and `high` bound a 95% interval."""

    seed: int
    _tallies: Mapping[str, Tally]

    @property
    def games(self) -> int:
        """How many games were played under each set of rules."""
        return rows(next(iter(self._tallies.values())), "endings").total()

    @property
    def length(self) -> "DataFrame":
        """The turns that a game took. An unfinished game counts as far as it went."""
        import pandas as pd

        records = []
        for name, tally in self._tallies.items():
            turns = rows(tally, "turns")
            mean = sum(length * games for length, games in turns.items()) / self.games
            squares = sum((length - mean) ** 2 * games for length, games in turns.items())
            margin = Z * sqrt(squares / max(self.games - 1, 1) / self.games)
            records.append((name, mean, mean - margin, mean + margin, min(turns), max(turns)))
        return pd.DataFrame(records, columns=["rules", "mean_turns", "low", "high", "shortest", "longest"])

    @property
    def endings(self) -> "DataFrame":
        """How often each ending came."""
        return self._shares("endings", "ending", [*WINNERS, UNFINISHED])

    @property
    def wins(self) -> "DataFrame":
        """How often each Role won."""
        return self._shares("wins", "role", ROLES)

    @property
    def last_turns(self) -> "DataFrame":
        """The games that ended as the Leading Actor was Smitten."""
        return self._shares("last_turns", "last_turn", [SMITTEN])

    @property
    def uses(self) -> "DataFrame":
        """How often each ability was declared, truly or not."""
        return self._table("uses", USES, ["ability", "uses", "per_game"], lambda count: (count / self.games,))

    def _shares(self, figure: str, column: str, names: Sequence[str]) -> "DataFrame":
        columns = [column, "games", "share", "low", "high"]
        return self._table(figure, names, columns, lambda count: (count / self.games, *wilson(count, self.games)))

    def _table(
        self, figure: str, names: Sequence[str], columns: list[str], more: Callable[[int], tuple[float, ...]]
    ) -> "DataFrame":
        import pandas as pd

        records = [
            (rules, name, tally[figure, name], *more(tally[figure, name]))
            for rules, tally in self._tallies.items()
            for name in names
        ]
        return pd.DataFrame(records, columns=["rules", *columns])

    def __repr__(self) -> str:
        return f"<Results of {self.games:,} games under each of {list(self._tallies)}, with seed {self.seed}>"


def wilson(count: int, games: int) -> tuple[float, float]:
    """Give Wilson's interval for a share, which holds near 0 and 1 too."""
    centre, spread = count + Z**2 / 2, Z * sqrt(count * (games - count) / games + Z**2 / 4)
    return max(0.0, (centre - spread) / (games + Z**2)), min(1.0, (centre + spread) / (games + Z**2))


def compare(
    rules: RuleSets = PRESETS, *, games: int = 1000, players: int = 5, seed: int | None = None, bots: str = "mixed"
) -> Results:
    """Play so many games under each set of rules, from the same deals, on every core."""
    [last] = deque(progress(rules, games, players, seed, bots), maxlen=1)
    return last


def progress(rules: RuleSets, games: int, players: int, seed: int | None, bots: str) -> Generator[Results, None, None]:
    """Give the Results so far, every few games. Close it to stop."""
    named = isinstance(rules, Mapping) and rules and all(isinstance(each, Mapping) for each in rules.values())
    require(named, 'Give each set of rules a name, as in {"Cheap": {"smite_cost": 9}}.')
    require(isinstance(games, int) and games > 0, "The number of games must be a whole number, 1 or more.")
    require(isinstance(players, int), "The number of players must be a whole number.")
    seed = any_seed() if seed is None else seed
    trials = [Trial(GAME.name, games, players, seed, dict(settings), bots) for settings in rules.values()]
    with closing(run(trials)) as running:
        for tallies in running:
            yield Results(seed, dict(zip(rules, tallies, strict=True)))
