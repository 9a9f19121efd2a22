"""One package for each game. Each has a `GAME`."""

from importlib import import_module

from cinecore.errors import CinecoreError
from cinecore.game import Game
from cinecore.words import did_you_mean

NAMES = ("cinemania", "hidden-roles", "cineplexity")


def find_game(name: str) -> Game:
    if name not in NAMES:
        raise CinecoreError(f'There is no game called "{name}"; {did_you_mean(str(name), NAMES)}')
    game: Game = import_module(f"cinecore.games.{name.replace('-', '_')}").GAME
    return game
