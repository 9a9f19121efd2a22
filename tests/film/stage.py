"""Short nights to film."""

from functools import cache

import cinecore
from cinecore.core import filming
from cinecore.core.catalogue import find_game
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.games.cinemania.truths import reveal, untold
from cinecore.script.screenplay import CutOptions

ALIBI = "I was in the kitchen all night."
QUESTION = "Where did you hide the money?"


def two_hander(*more, **options):
    """A table at which Ana and Bo have each said one thing."""
    table = cinecore.new("studio13", ["Ana", "Bo", "Cy"], seed=1, **options)
    for speaker, words in (("Ana", ALIBI), ("Bo", QUESTION), *more):
        table.say(speaker, words)
    return table


@cache
def played(game, seed=3):
    """A whole game, which no test may change."""
    table = played_by_bots(find_game(game), bot_names(find_game(game).usual_players), seed, {})
    if game == "cinemania":  # whose Director's Cut has only what is ticked
        reveal(table.save, untold(table.save)[0])
    return table


def spoken_shots(film):
    return [shot for shot in film.shots if shot.speaker]


def film_of(table, cut="theatrical", **options):
    return filming.film_of(table, CutOptions(cut, **options))
