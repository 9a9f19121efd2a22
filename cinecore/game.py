"""All that a game needs to know. A game is a State, its Moves and its Views."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, ClassVar, Self

from pydantic import ConfigDict, Field

from cinecore.chance import Random
from cinecore.content import Content, Model
from cinecore.content.notebook import players_html
from cinecore.errors import Refused, require
from cinecore.take import Take
from cinecore.words import Name, fold

__all__ = ["DIRECTOR", "Game", "Look", "Move", "Player", "Refused", "State", "Take", "View", "Viewer"]

MAX_PLAYERS = 500


class Director(Enum):
    """Not a string, so that no player's name can stand for it."""

    DIRECTOR = "the Director"


DIRECTOR = Director.DIRECTOR
Viewer = str | Director | None  # a player, the Director, or the whole table


class Player(Model):
    name: Name


class View(Model):
    """What one viewer may know. It is built by adding to nothing, never by deleting from the State."""

    players: Sequence[Player]
    settings: Content

    def _repr_html_(self) -> str:
        return players_html(self)


class State(Model):
    players: Sequence[Player]
    settings: Content
    reel: int = 1  # which Movie of a troupe, or which game of a rematch
    night: int = 1
    turns: int = 0
    ending: str | None = None
    draws: dict[str, int] = Field(default_factory=dict)  # how often each pile was drawn from
    told: dict[str, int] = Field(default_factory=dict)  # how often each event was narrated
    seats: dict[str, str] = Field(default_factory=dict)  # where a name and its seat have parted

    def view(self, viewer: Viewer) -> View:
        raise TypeError(f"{type(self).__name__} must define view().")

    def voices(self) -> dict[str, str]:
        """Every name that may speak, with its cue in the script."""
        return {player.name: player.name for player in self.players}

    def cast(self, reel: int) -> list[str]:
        """The lines of the title page's cast list."""
        return [player.name for player in self.players]

    def seat_of(self, name: str) -> str:
        """What a player is known by whatever they are called: as a rule, the name that they sat down with."""
        return self.seats.get(name, name)

    def rename(self, name: str, to: str) -> None:
        # An exchange, so that whoever takes the old name later does not get the old seat, and its phone, with it.
        self.seats |= {to: self.seat_of(name), name: self.seat_of(to)}
        self.swap_names(lambda each: to if each == name else each)

    def swap_names(self, swap: Callable[[str], str]) -> None:
        """`swap` gives each name's new one. A game that keeps names elsewhere in its State extends this."""
        for player in self.players:
            player.name = swap(player.name)

    def check_settings(self, settings: Any) -> None:
        """A game refuses here the settings that cannot change just now."""

    def adopt(self, settings: Any, take: Take) -> None:
        self.settings = settings

    def require_free_name(self, name: str, besides: str = "") -> None:
        taken = [player.name for player in self.players if player.name != besides]
        require(len(taken) < MAX_PLAYERS, f"A table seats at most {MAX_PLAYERS}.")
        require(fold(name) not in map(fold, taken), f'There is already someone called "{name}".')


class Move(Model):
    """One thing that somebody does, with its rule."""

    model_config = ConfigDict(frozen=True)

    any_order: ClassVar[bool] = False  # a screen that is behind may send it all the same
    own: ClassVar[bool] = False  # the player in `by` may send it from their phone
    script_only: ClassVar[bool] = False  # it changes no State, so undo passes over it

    answers: tuple[str, ...] = Field(default=(), repr=False)

    def check(self, state: Any) -> None:
        """Raise Refused if the rules forbid this. It changes nothing, and must tell on nobody."""

    def apply(self, state: Any, take: Take) -> None:
        raise TypeError(f"{type(self).__name__} must define apply().")

    def label(self, state: Any) -> str:
        """A few words for the undo button and the log, from the State before the move. Everyone sees them."""
        raise TypeError(f"{type(self).__name__} must define label().")

    def open_to(self, seat: str) -> bool:
        return self.own and getattr(self, "by", None) == seat

    def answered(self, answer: str) -> Self:
        return self.model_copy(update={"answers": (*self.answers, answer)})


Look = Callable[[Viewer], Any]  # gives a bot the View of whoever it is playing
Bot = Callable[[Look, Random], Move]


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    blurb: str
    state: type[State]
    settings: type[Content]
    # The moves that set a new table up, from its players' names and the `options`.
    opening: Callable[..., Sequence[Move]]
    bot: Bot
    usual_players: int
    demo_moves: int  # how far the bots play a demo before handing it over
    scores: tuple[str, ...]  # the players' numbers that are worth a chart
    options: tuple[str, ...] = ()  # keywords of `cinecore.new` that are not settings
    files: tuple[type[Content], ...] = ()  # the YAML that it reads, besides settings and narration
    temperaments: Mapping[str, Bot] = field(default_factory=dict)  # other bots for a simulation
    # What a simulation should count in a finished game, from its State and its moves: a figure's name and a row.
    tally: Callable[[Any, Sequence[Move]], Iterable[tuple[str, str]]] = lambda state, moves: ()
