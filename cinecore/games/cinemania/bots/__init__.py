"""A troupe of bots, with a bot for a Director."""

from cinecore.chance import Random
from cinecore.game import DIRECTOR, Look, Move
from cinecore.games.cinemania.bots import casting, shooting, wrapping
from cinecore.games.cinemania.view import View


def bot(look: Look, whim: Random) -> Move:
    view: View = look(None)
    if view.phase == "auditions":
        return casting.audition(view, whim)
    if view.phase == "shooting":
        return shooting.shoot(look(DIRECTOR), whim)
    if view.ballot:
        return wrapping.vote(view, whim)
    return wrapping.wrap(view, whim) if view.phase == "wrap" else wrapping.between_movies(view, whim)
