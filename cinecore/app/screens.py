"""A package of screens for each game. Each has a `SCREENS`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from cinecore.app.board import Board
from cinecore.core.game import V
from cinecore.core.table import Table
from cinecore.media.art.looks import Looks
from cinecore.script.paper.printout import Printout


class Showing(NamedTuple):
    """What a save is about and how far it has got, as the whole table knows it."""

    progress: str
    heading: str  # of the Scene in play, or of one that suits the game; it chooses the backdrop
    title: str = ""  # of the Movie, in a game that has one
    genre: str = ""
    poster: Callable[[Looks], str] | None = None  # gives its address
    roles: Mapping[str, str] = {}  # by player


@dataclass(frozen=True)
class Screens(Generic[V]):
    """What the common pages need from one game's own screens."""

    home: Callable[[V], str]  # the page where a game with this View goes on, such as "cinemania/on_set"
    new_game: Callable[[], dict[str, Any]]  # draws the lobby's extra fields, and gives keywords for `cinecore.new`
    how_it_goes: Sequence[str]  # a few sentences for someone who has never played
    showing: Callable[[V], Showing]
    standing: Callable[[V, str], str]  # a player's public state in a few words
    seat: Callable[[Board[V]], None]  # a player's phone
    big_screen: Callable[[Board[V]], None]
    printouts: Callable[[Table[V]], list[Printout]]
    demo: Callable[[], dict[str, Any]] = dict  # gives a demo's keywords for `cinecore.new`
