"""Bots play whole games, through the same moves as people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from cinecore.chance import luck, new_seed
from cinecore.errors import CinecoreError, Question
from cinecore.game import MAX_PLAYERS, Game, Move, State
from cinecore.games import find_game
from cinecore.table import Table, new, save_as, set_up
from cinecore.take import SilentTake

MAX_TURNS = 1000  # a game that lasts longer counts as unfinished
UNFINISHED = "unfinished"
_NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


def bot_names(count: int) -> list[str]:
    if not 0 < count <= MAX_PLAYERS:
        raise CinecoreError(f"A table seats 1 to {MAX_PLAYERS} players.")
    return [_NAMES[n] if n < len(_NAMES) else f"Player {n + 1}" for n in range(count)]


def game_seed(seed: int, number: int) -> int:
    """Each game of a run has its own seed, so that they can be played in any order."""
    return luck(seed, "games", number).getrandbits(64)


def rehearse(game: Game, names: Sequence[str], seed: int, settings: dict[str, Any]) -> tuple[State, Iterator[Move]]:
    """A game with no journal and no script: its State, and the moves that change it as they are taken."""
    state, opening = set_up(game, names, settings)
    take = SilentTake(game.name, seed, state)
    for move in opening:
        move.check(state)
        move.apply(state, take)

    def moves() -> Iterator[Move]:
        whim = luck(seed, "bots")
        while state.ending is None and state.turns < MAX_TURNS:
            move = game.bot(state.view, whim)
            move.check(state)
            try:
                move.apply(state, SilentTake(game.name, seed, state, move.answers) if move.answers else take)
            except Question as question:
                raise CinecoreError("Bots play with the app's cards and dice, not with real ones.") from question
            yield move

    return state, moves()


def stage(game: Game, names: Sequence[str], seed: int, settings: dict[str, Any], moves: int | None = None) -> Table:
    """The same game as `rehearse` gives, at a table in memory and with its script."""
    table = new(game.name, names, seed=seed, **settings)
    for move in islice(rehearse(game, names, seed, settings)[1], moves):
        table.play(move)
    return table


def simulate(
    game: str,
    games: int = 1,
    players: int | None = None,
    seed: int | None = None,
    settings: dict[str, Any] | None = None,
    save: Path | None = None,
) -> dict[str, Any]:
    rules, settings = find_game(game), settings or {}
    names = bot_names(rules.usual_players if players is None else players)
    seed = new_seed() % 1_000_000 if seed is None else seed
    if save and save.exists():
        raise CinecoreError(f"{save} already exists.")
    endings: Counter[str] = Counter()
    moves = turns = 0
    for number in range(games):
        state, played = rehearse(rules, names, game_seed(seed, number), settings)
        moves += sum(1 for _ in played)
        turns += state.turns
        endings[state.ending or UNFINISHED] += 1
    if save:
        save_as(stage(rules, names, game_seed(seed, games - 1), settings), save).close()
    figures = {
        "games": games,
        "moves": moves,
        "mean_turns": turns / games,
        "endings": dict(endings.most_common()),
    }
    return {"game": game, "players": len(names), "seed": seed, **figures}
