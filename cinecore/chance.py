"""The only source of random numbers.

Each draw is decided by the save's seed, the pile and how many draws that pile has seen.
So undoing a move and trying again gives the same card.
"""

import secrets
from random import Random

__all__ = ["Random", "luck", "new_seed"]


def new_seed() -> int:
    return secrets.randbits(128)


def luck(seed: int, pile: str, draws: int = 0) -> Random:
    return Random(f"{seed}/{pile}/{draws}")
