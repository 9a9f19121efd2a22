"""Moves a second on one core, beside python-chess, and memory against the number of games.

Run it as `python -m tests.bench.simulation`.
"""

import time
from random import Random
from statistics import median

import chess
import psutil

from cinecore.core.simulation import BATCH, Tally, Trial, rows

ROUNDS = 30


def random_chess(rng, games):
    moves = 0
    for _ in range(games):
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            moves += 1
    return moves


def timed(work, *arguments):
    started = time.process_time()
    return work(*arguments), time.process_time() - started


def speed():
    trial, rng = Trial("hidden-roles", (ROUNDS + 1) * BATCH, 5, 1, {}), Random(1)
    trial.play(ROUNDS)  # pydantic builds each model when it is first used
    ours, theirs, turns, games = [], [], [], []
    for batch in range(ROUNDS):  # in turn, so that a busy moment slows both
        tally, seconds = timed(trial.play, batch)
        ours.append(tally["moves", ""] / seconds)
        turns.append(sum(length * count for length, count in rows(tally, "turns").items()) / seconds)
        games.append(BATCH / seconds)
        moves, seconds = timed(random_chess, rng, BATCH)
        theirs.append(moves / seconds)
    ratios = sorted(our / their for our, their in zip(ours, theirs, strict=True))
    print(f"Hidden Roles  {median(ours):8,.0f} moves a second ({median(turns):,.0f} turns, {median(games):,.0f} games)")
    print(f"python-chess  {median(theirs):8,.0f} moves a second (version {chess.__version__})")
    print(f"Ratio         {median(ratios):8.2f} (from {ratios[0]:.2f} to {ratios[-1]:.2f} in {ROUNDS} rounds)")


def memory():
    trial, total = Trial("hidden-roles", 5000, 5, 1, {}), Tally()
    for batch in range(trial.games // BATCH):
        total += trial.play(batch)
        if (games := (batch + 1) * BATCH) in (100, 1000, trial.games):
            print(f"After {games:>5,} games  {psutil.Process().memory_info().rss / 2**20:.1f} MB resident")


def main():
    speed()
    memory()


if __name__ == "__main__":
    main()
