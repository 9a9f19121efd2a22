"""The only source of random numbers.

Each draw is decided by the save's seed, the pile and how many draws that pile has seen.
So undoing a move and trying again gives the same card.
"""

import secrets
from random import Random

__all__ = ["Random", "new_seed", "seeded"]


def new_seed() -> int:
    """Make a seed that nobody could guess."""
    return secrets.randbits(128)


def seeded(seed: int, pile: str, draws: int = 0) -> Random:
    """Give the random numbers for one draw from a pile. The same three arguments always give the same ones."""
    return Random(f"{seed}/{pile}/{draws}")
