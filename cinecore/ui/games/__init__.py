"""A package of screens for each game. Each has a `SCREENS`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from cinecore.game import V
from cinecore.script.paper.slips import Printout
from cinecore.ui.board import Board


@dataclass(frozen=True)
class Screens(Generic[V]):
    """What the common pages need from one game's own screens."""

    home: Callable[[V], str]  # the page where a game with this View goes on, such as "cinemania/on_set"
    new_game: Callable[[], dict[str, Any]]  # draws the lobby's extra fields, and gives keywords for `cinecore.new`
    standing: Callable[[V, str], str]  # a player's public state in a few words
    seat: Callable[[Board[V]], None]  # a player's phone
    big_screen: Callable[[Board[V]], None]
    printouts: Callable[[V], list[Printout]]
