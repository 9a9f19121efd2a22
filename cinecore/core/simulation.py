"""Bots play whole games, through the same moves as people."""

from collections import Counter, deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from math import ceil
from pathlib import Path
from typing import Any, Generic, NamedTuple

from cinecore.basics.chance import new_seed, seeded
from cinecore.basics.errors import CinecoreError, Question
from cinecore.basics.words import did_you_mean
from cinecore.basics.worker import in_parallel
from cinecore.core.catalogue import find_game
from cinecore.core.game import Game, Move, S
from cinecore.core.state import MAX_PLAYERS
from cinecore.core.table import Table, new, save_as, set_up
from cinecore.core.take import NewLook, SilentTake
from cinecore.script.looks.kept import stock_looks

MAX_TURNS = 1000  # a game that lasts longer counts as unfinished
UNFINISHED = "unfinished"
BATCH = 10  # games that a worker plays between reports
FEW = 100  # games that take less time than starting the workers would
_NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")

# How often each row of each figure came up. Its size does not depend on the number of games.
Tally = Counter[tuple[str, Any]]


def bot_names(count: int) -> list[str]:
    """Give names to so many bots."""
    if not 0 < count <= MAX_PLAYERS:
        raise CinecoreError(f"A table seats 1 to {MAX_PLAYERS} players.")
    return [_NAMES[n] if n < len(_NAMES) else f"Player {n + 1}" for n in range(count)]


def game_seed(seed: int, number: int) -> int:
    """Give one game of a run its own seed, so that the games can be played in any order."""
    return seeded(seed, "games", number).getrandbits(64)


class Rehearsal(NamedTuple, Generic[S]):
    """A game between bots, with no journal and no script."""

    state: S
    moves: Iterator[Move[S]]  # each changes the State as it is taken


def rehearse(game: Game[S, Any], names: Sequence[str], seed: int, settings: dict[str, Any]) -> Rehearsal[S]:
    """Set a game up for bots to play."""
    state, opening = set_up(game, names, settings)
    silent_take = partial(SilentTake, game.name, seed, state)
    take = silent_take()
    for move in opening:
        move.check(state)
        move.apply(state, take)

    def moves() -> Iterator[Move[S]]:
        rng, look = seeded(seed, "bots"), partial(game.view, state)
        while state.ending is None and state.turns < MAX_TURNS:
            move = game.bot(look, rng)
            move.check(state)
            try:
                move.apply(state, silent_take(move.answers) if move.answers else take)
            except Question as question:
                raise CinecoreError("Bots play with the app's cards and dice, not with real ones.") from question
            yield move

    return Rehearsal(state, moves())


def played_by_bots(
    game: Game, names: Sequence[str], seed: int, settings: dict[str, Any], moves: int | None = None
) -> Table:
    """Play the same game as `rehearse`, or its first `moves`, at a table in memory and with its script."""
    table = new(game.name, names, seed=seed, **settings)
    for name in stock_looks().keys() & set(names):
        table.save.give_look(NewLook(stock_looks()[name], name))
    for move in islice(rehearse(game, names, seed, settings).moves, moves):
        table.play(move)
    return table


@dataclass(frozen=True)
class Trial:
    """A run of games under one set of rules."""

    game: str
    games: int
    players: int
    seed: int
    settings: dict[str, Any]
    bots: str | None = None  # one of the game's temperaments

    def rules(self) -> Game:
        """Give the Game, with this trial's bots in it."""
        game = find_game(self.game)
        if self.bots is None:
            return game
        if self.bots not in game.temperaments:
            hint = f"; {did_you_mean(self.bots, game.temperaments)}" if game.temperaments else "."
            raise CinecoreError(f'{game.title} has no "{self.bots}" bots{hint}')
        return replace(game, bot=game.temperaments[self.bots])

    def play(self, batch: int) -> Tally:
        """Play one batch of the games, and count what happens."""
        rules, names, tally = self.rules(), bot_names(self.players), Tally()
        for number in range(self.games)[batch * BATCH : (batch + 1) * BATCH]:
            state, played = rehearse(rules, names, game_seed(self.seed, number), self.settings)
            moves = list(played)
            tally["moves", ""] += len(moves)
            tally.update([("turns", state.turns), ("endings", state.ending or UNFINISHED), *rules.tally(state, moves)])
        return tally


def run(trials: Sequence[Trial]) -> Generator[list[Tally], None, None]:
    """Play trials of one size side by side, and give the tallies so far after each batch. Close it to stop."""
    for trial in trials:  # bad rules are refused before any worker starts
        next(rehearse(trial.rules(), bot_names(trial.players), trial.seed, trial.settings).moves, None)
    games, totals = trials[0].games, [Tally() for _ in trials]
    work, batches = partial(_play_each, trials), range(ceil(games / BATCH))
    few = games * len(trials) <= FEW
    results = (work(batch) for batch in batches) if few else in_parallel("plays the games", work, batches)
    with closing(results):
        for tallies in results:
            totals = [total + tally for total, tally in zip(totals, tallies, strict=True)]
            yield totals


def _play_each(trials: Sequence[Trial], batch: int) -> list[Tally]:
    return [trial.play(batch) for trial in trials]


def rows(tally: Tally, figure: str) -> Counter[Any]:
    """Give the counts of one figure."""
    return Counter({row: count for (name, row), count in tally.items() if name == figure})


def any_seed() -> int:
    """Make a seed that is short enough to be typed again."""
    return new_seed() % 1_000_000


def simulate(
    game: str,
    games: int = 1,
    players: int | None = None,
    seed: int | None = None,
    settings: dict[str, Any] | None = None,
    save: Path | None = None,
    bots: str | None = None,
) -> dict[str, Any]:
    """Have bots play whole games, and give the figures. With `save`, the last game is kept in that new file."""
    players = find_game(game).usual_players if players is None else players
    trial = Trial(game, games, players, any_seed() if seed is None else seed, settings or {}, bots)
    if save and save.exists():
        raise CinecoreError(f"{save} already exists.")
    [[tally]] = deque(run([trial]), maxlen=1)
    if save:
        last = played_by_bots(trial.rules(), bot_names(players), game_seed(trial.seed, games - 1), trial.settings)
        save_as(last, save).close()
    figures = sorted({name for name, _ in tally} - {"moves", "turns", "endings"})
    return {
        "game": game,
        "players": players,
        "seed": trial.seed,
        "games": games,
        "moves": tally["moves", ""],
        "mean_turns": sum(turns * count for turns, count in rows(tally, "turns").items()) / games,
        **{figure: dict(rows(tally, figure).most_common()) for figure in ("endings", *figures)},
    }
