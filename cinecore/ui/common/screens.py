"""What the common pages need from each game's own widgets."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from cinecore.script.paper.slips import Printout

if TYPE_CHECKING:
    from cinecore.ui.board import Board


@dataclass(frozen=True)
class Screens:
    home: Callable[[Any], str]  # the page where a game with this View goes on, such as "cinemania/on_set"
    new_game: Callable[[], dict[str, Any]]  # draws the lobby's extra fields, and gives keywords for `cinecore.new`
    standing: Callable[[Any, Any], str]  # a player's public state in a few words, from the View and the player
    seat: Callable[["Board"], None]  # a player's phone
    big_screen: Callable[["Board"], None]
    printouts: Callable[[Any], list[Printout]] = lambda view: []


def screens(game: str) -> Screens:
    found: Screens = import_module(f"cinecore.ui.games.{game.replace('-', '_')}").SCREENS
    return found
