"""A Move, and the Game that lists a game's Moves with its State, its View and its events."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from pydantic import ConfigDict, Field
from typing_extensions import TypeVar

from cinecore.basics.chance import Random
from cinecore.core.state import State, View, Viewer
from cinecore.core.take import Take
from cinecore.files import Content, Model
from cinecore.files.yaml_file import Reading
from cinecore.script.events import Kinds

S = TypeVar("S", bound=State, default=Any)
V = TypeVar("V", bound=View, default=Any)


class Move(Model, Generic[S]):
    """One thing that somebody does, with its rule. `S` is the State of the game that it belongs to."""

    model_config = ConfigDict(frozen=True)

    label: ClassVar[str]  # its name, with `{field}` for its fields. One that needs more defines `named_in`
    any_order: ClassVar[bool] = False  # a screen that is behind may send it all the same
    own: ClassVar[bool] = False  # the player in `by` may send it from their phone
    script_only: ClassVar[bool] = False  # only its lines are kept, so undo passes over it
    unnoticed: ClassVar[bool] = False  # it writes only secret lines, and no other screen can tell that it was made

    answers: tuple[str, ...] = Field(default=(), repr=False)

    if not TYPE_CHECKING:

        def __class_getitem__(cls, state):
            # `S` is only for type checkers. Pydantic would build a new class for it, which slows every start.
            return cls

    def check(self, state: S) -> None:
        """Raise Refused if the rules forbid this. It changes nothing, and must tell on nobody."""

    def apply(self, state: S, take: Take) -> None:
        """Make the move: change the State, and tell the script through the Take."""
        raise TypeError(f"{type(self).__name__} must define apply().")

    def named_in(self, state: S) -> str:
        """Name the move for the undo button and the log, from the State before it. Everyone sees these words."""
        return self.label.format_map(vars(self))

    def open_to(self, seat: str) -> bool:
        """Say whether this player may send the move from their own phone."""
        return self.own and getattr(self, "by", None) == seat

    def answered(self, answer: str) -> Self:
        """Give the same move, with an answer to the Question that it raised."""
        return self.model_copy(update={"answers": (*self.answers, answer)})


def moves_among(names: Mapping[str, object], exported: Iterable[str]) -> tuple[type[Move], ...]:
    """Give the moves that a game's package exports. Those are its moves, so that a program can make any of them."""
    things = (names[name] for name in exported)
    return tuple(thing for thing in things if isinstance(thing, type) and issubclass(thing, Move))


Look = Callable[[Viewer], V]  # gives a bot the View of whoever it is playing
Bot = Callable[[Look[V], Random], Move]


@dataclass(frozen=True)
class Game(Generic[S, V]):
    """All that the core knows of one game."""

    name: str
    title: str
    blurb: str
    state: type[S]
    settings: type[Content]
    view: Callable[[S, Viewer], V]
    moves: Sequence[type[Move[S]]]
    events: Kinds  # what can happen in it
    # The moves that set a new table up, from its players' names and the `options`.
    opening: Callable[..., Sequence[Move[S]]]
    bot: Bot[V]
    usual_players: int
    demo_moves: int  # how far the bots play a demo before handing it over
    scores: tuple[str, ...]  # the players' numbers that are worth a chart
    score_title: Callable[[Any, str], str] = lambda settings, number: number.capitalize()  # as a table calls one
    # The rules whose very words depend on the settings, each with `{setting}` where a value goes. The rule book holds
    # them as they are by default, and the Rules page and the print-outs as the table plays them.
    sentences: Callable[[Any], Mapping[str, str]] = lambda settings: {}
    options: tuple[str, ...] = ()  # keywords of `cinecore.new` that are not settings
    # How each of those that may name a file is read.
    readers: Mapping[str, Callable[[Path], Reading[Any]]] = field(default_factory=dict)
    files: tuple[type[Content], ...] = ()  # the YAML that it reads, besides settings and narration
    # The next move of the bots who sit among people, or None while the game waits only for people.
    seated_bots: Callable[[Look[V], Random], Move | None] = lambda look, rng: None
    # What follows from a change of settings, such as a new deal. It is given the old ones.
    after_new_settings: Callable[[S, Any, Take], None] | None = None
    temperaments: Mapping[str, Bot[V]] = field(default_factory=dict)  # other bots for a simulation
    # What a simulation should count in a finished game, from its State and its moves: a figure's name and a row.
    tally: Callable[[S, Sequence[Move[S]]], Iterable[tuple[str, str]]] = lambda state, moves: ()
