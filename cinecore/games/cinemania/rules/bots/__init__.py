"""A troupe of bots, with a bot for a Director."""

from cinecore.basics.chance import Random
from cinecore.core.game import Look, Move
from cinecore.core.state import DIRECTOR
from cinecore.games.cinemania.rules.bots import casting, shooting, wrapping
from cinecore.games.cinemania.rules.state import State
from cinecore.games.cinemania.rules.view import View


def bot(look: Look[View], rng: Random) -> Move[State]:
    """Choose the next move, for an Actor or for the Director."""
    view = look(None)
    if view.phase == "auditions":
        return casting.audition(view, rng)
    if view.phase == "shooting":
        return shooting.shoot(look(DIRECTOR), rng)
    if view.ballot:
        return wrapping.vote(view, rng)
    if view.phase == "wrap":
        return wrapping.wrap(view, rng)
    return wrapping.between_movies(view, rng)
