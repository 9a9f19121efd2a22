"""Finding the games, and their parts, by name. Each folder in `games/` is one."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType

from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import did_you_mean
from cinecore.core.game import Game, Move
from cinecore.core.moves import COMMON_MOVES
from cinecore.files import Content
from cinecore.script.own_narration import Narration

GAMES_FOLDER = Path(__file__).parents[1] / "games"
NAMES = tuple(sorted(found.parent.name.replace("_", "-") for found in GAMES_FOLDER.glob("*/__init__.py")))


def folder_name(game: str) -> str:
    """Give what a game's package, and its folder of pages, is called."""
    return game.replace("-", "_")


def find_game(name: str) -> Game:
    """Give the Game of this name. Its package is imported only now, since most programs need just one."""
    if name not in NAMES:
        raise CinecoreError(f'There is no game called "{name}"; {did_you_mean(str(name), NAMES)}')
    game: Game = import_module(f"cinecore.games.{folder_name(name)}").GAME
    return game


def part_of(game: str, part: str) -> ModuleType:
    """Import a part of a game that its rules do without, such as its "art" or its "screens"."""
    return import_module(f"cinecore.games.{folder_name(game)}.{part}")


def belongs_elsewhere(move: Move, game: Game) -> bool:
    """Say whether a move is one of another game's. A program's own kind of move belongs to none, and is let through."""
    if type(move) in game.moves or type(move) in COMMON_MOVES:
        return False
    return any(isinstance(move, tuple(find_game(name).moves)) for name in NAMES if name != game.name)


def kinds_of_file() -> Iterator[type[Content]]:
    """Give every kind of content file, importing each game only when its turn comes."""
    for name in NAMES:
        game = find_game(name)
        yield from (*game.files, game.settings)
    yield Narration
