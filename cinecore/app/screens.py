"""What the shared pages need from a game's own screens. Each game's `screens` has its `SCREENS`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from cinecore.app.board import Board
from cinecore.app.board.slides import Slide
from cinecore.app.board.terms import Terms
from cinecore.app.server.pictures import address
from cinecore.core.catalogue import NAMES, part_of
from cinecore.core.game import V
from cinecore.core.table import Table
from cinecore.script.figures import Record, Rows
from cinecore.script.looks.kept import Looks
from cinecore.script.paper.printout import Printout


class Showing(NamedTuple):
    """What a save is about and how far it has got, as the whole table knows it."""

    progress: str
    heading: str  # of the Scene in play, or of one that suits the game; it chooses the backdrop
    title: str = ""  # of the Movie, in a game that has one
    genre: str = ""
    poster: Callable[[Looks], str] | None = None  # gives its address
    roles: Mapping[str, str] = {}  # by player


class SecretFigures(NamedTuple):
    """A table for the Stats that is counted from the secret lines."""

    title: str
    switch: str  # the label of the switch that shows it
    rows: Callable[[Record], Rows]


@dataclass(frozen=True, kw_only=True)
class Screens(Generic[V]):
    """What the common pages need from one game's own screens."""

    billing: int  # its place among the posters in the lobby, from 1
    steps: Mapping[str, Callable[[Board[V]], None]]  # of the Play page, by their titles
    step_due: Callable[[V], str] = lambda view: ""  # if there is more than one
    follows_the_steps: bool = True  # the page turns by itself when another is due
    # The titles of its own pages, by their scripts in its folder of `pages/`. Any other script there opens a step.
    in_the_menu: Mapping[str, str] = field(default_factory=dict)
    under_more: Mapping[str, str] = field(default_factory=dict)
    new_game: Callable[[], dict[str, Any]]  # draws the lobby's extra fields, and gives keywords for `cinecore.new`
    # Settles those keywords, once it is known how many people have come.
    once_counted: Callable[[int, dict[str, Any]], dict[str, Any]] = lambda people, options: options
    how_it_goes: Sequence[str]  # a few sentences for someone who has never played
    slides: Callable[[V], Sequence[Slide]]  # of How to play, six at most
    terms: Callable[[V], Terms]  # a phone's crib
    showing: Callable[[V], Showing]
    standing: Callable[[V, str], str]  # a player's public state in a few words
    seat: Callable[[Board[V]], None]  # a player's phone
    big_screen: Callable[[Board[V]], None]
    printouts: Callable[[Table[V]], list[Printout]]
    demo: Callable[[], dict[str, Any]] = dict  # gives a demo's keywords for `cinecore.new`
    without_a_save: Sequence[str] = ()  # the pages that are in the menu when no game is in play
    lobby_link: tuple[str, str] | None = None  # a label for one of those, and its name
    # Its own tables for the Stats, by their titles. They are counted from the latest night.
    figures: Callable[[Record], Mapping[str, Rows]] = lambda record: {}
    secret_figures: SecretFigures | None = None


def screens(game: str) -> Screens:
    """Give a game's Screens. They are imported only now, so that the server can start listening first."""
    found: Screens = part_of(game, "screens").SCREENS
    return found


def games_as_billed() -> list[str]:
    """Name the games in the order of their posters."""
    return sorted(NAMES, key=lambda game: screens(game).billing)


def poster_of_game(game: str) -> str:
    """Give the address of a game's poster."""
    return address(part_of(game, "art").poster)
