"""What every game knows, and what a viewer may know of it."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Annotated, Any, ClassVar

from pydantic import Field

from cinecore.basics.errors import require
from cinecore.basics.words import Name, fold, meant_by, named
from cinecore.core.renaming import NAMES_A_PLAYER, renamed_fields
from cinecore.files import Content, Model
from cinecore.files.display import Listing, listing
from cinecore.script.looks.kept import Looks
from cinecore.script.narrator.memory import Facts
from cinecore.script.narrator.wordings import Wordings
from cinecore.script.people import Person
from cinecore.script.screenplay import CastMember
from cinecore.script.short_names import short_name

MAX_PLAYERS = 500


class Director(Enum):
    """The Director as a viewer. It is not a string, so that no player's name can stand for it."""

    DIRECTOR = "the Director"


DIRECTOR = Director.DIRECTOR
Viewer = str | Director | None  # a player, the Director, or the whole table


class Player(Model):
    """What every game knows of someone at its table."""

    name: Annotated[Name, NAMES_A_PLAYER]
    away: bool = False


class View(Model):
    """What one viewer may know. Each of its fields is filled in by name, so nothing gets in from the State unasked."""

    # What a notebook shows of it, and of each player. By default that is all of a player's fields.
    at_a_glance: ClassVar[Sequence[str]] = ()
    of_each_player: ClassVar[Sequence[str]] = ()

    players: Sequence[Player]
    settings: Content

    def as_html(self, faces: Mapping[str, str], caption: str = "") -> str:
        """Write how things stand, and the players with these faces."""
        stands, players = self._listings()
        return stands.html(caption) + players.html("" if stands.head else caption, faces)

    def __str__(self) -> str:
        return "\n\n".join(str(one) for one in self._listings() if one.head)

    def _repr_html_(self) -> str:
        from cinecore.media.art.inline import faces_html

        # A View does not know the faces that its save has chosen, so these are silhouettes.
        names = [player.name for player in self.players]
        looks = Looks({}, names)
        return self.as_html(faces_html({name: looks.of(name) for name in names}))

    def _repr_pretty_(self, printer: Any, is_a_cycle: bool) -> None:
        printer.text(str(self))

    def _listings(self) -> tuple[Listing, Listing]:
        fields = list(type(self.players[0]).model_fields) if self.players else []
        return listing([self], self.at_a_glance), listing(self.players, self.of_each_player or fields)


class State(Model):
    """All that there is to know about a game in play, secrets included. Each game adds its own fields."""

    players: Sequence[Player]
    settings: Content
    reel: int = 1  # which Movie of a troupe, or which game of a rematch
    night: int = 1
    turns: int = 0
    ending: str | None = None
    draws: dict[str, int] = Field(default_factory=dict)  # how often each pile was drawn from
    told: dict[str, int] = Field(default_factory=dict)  # how often each key of the narration was used
    memory: Facts = Field(default_factory=dict)  # the narrator's, of what the whole table has seen
    secret_memory: Facts = Field(default_factory=dict)  # and of what only the Director's Cut tells
    seats: dict[str, str] = Field(default_factory=dict)  # the seat of each name that is not its own
    short_names: dict[str, str] = Field(default_factory=dict)  # by the name in full, of those who have been met

    has_characters: ClassVar[bool] = False  # whose names the script shortens. A real person's is left as it is

    @property
    def has_ended(self) -> bool:
        """Whether the story of the reel in hand is over."""
        return self.ending is not None

    @property
    def is_told(self) -> bool:
        """Whether that story is over, and the table has been let into its secrets."""
        return self.has_ended

    @property
    def is_sealed(self) -> bool:
        """Whether its secrets are kept from the Director too, who is playing."""
        return False

    @property
    def bots(self) -> list[str]:
        """The players whose moves a bot makes."""
        return []

    # Who is who

    def anyone(self, name: str) -> Player:
        """Find someone who can come and go: a player, or in some games one of the Director's characters."""
        return named(self.players, name)

    def seat_of(self, name: str) -> str:
        """Give the word that a player is known by whatever they are called. As a rule it is their first name here."""
        return self.seats.get(name, name)

    def former_names(self) -> dict[str, str]:
        """Give each name that a player has had here and that nobody has now, with what they are called today."""
        names = {player.name for player in self.players}
        former: dict[str, str] = {}
        for player in self.players:
            name = self.seat_of(player.name)  # their first, which `rename` has chained to each later one
            while name not in names and name not in former:
                former[name] = player.name
                name = self.seat_of(name)
        return former

    def identify(self, name: str) -> Person:
        """Say who goes by this name, for an event."""
        return Person(seat=self.seat_of(name), name=name, short=self.short_names.get(name, ""))

    def short_name_of(self, person: Person) -> str:
        """Give what someone is called after their entrance. It is worked out from names that the table knows."""
        if person.cue in self.short_names:
            return self.short_names[person.cue]
        if person.short or not self.has_characters:
            return person.called
        known = {*self.short_names, *self.short_names.values()}
        known |= {name for one in self.players for name in (self.identify(one.name).cue, one.name)}
        return short_name(person.cue, known - {person.cue})

    def give_a_short_name(self, person: Person) -> str:
        """Settle someone's short name, so that it stays the same whoever comes on later, and give it."""
        short = self.short_name_of(person)
        if self.has_characters and not person.short:
            self.short_names[person.cue] = short
        return short

    def voices(self) -> dict[str, str]:
        """Give every name that may speak, with its cue in the script."""
        return {player.name: player.name for player in self.players}

    def speaker(self, cue: str) -> Person:
        """Say who speaks under this cue. It may be someone whom the table has made up."""
        return self.identify(cue) if cue in self.voices().values() else Person(name=cue)

    def speaker_in(self, reel: int, name: str, guests: Sequence[str] = ()) -> Person:
        """Say whom a typed name, or a clear start of one, meant in this reel. `guests` are others who have spoken.

        A player's name stands for the Role that they had then.
        """
        if not name or not reel:
            return Person(name=name)
        members = {member.role or member.player: member for member in self.cast(reel)}
        voices = {cue: cue for cue in members} | {one.player: cue for cue, one in members.items() if one.player}
        if reel == self.reel:
            voices = self.voices()
        former = {old: voices[now] for old, now in self.former_names().items() if now in voices}
        cues = {former[name]} if name in former and name not in voices else meant_by(name, voices)
        cues = cues or meant_by(name, former)
        if len(cues) != 1 or (name in guests and name not in voices and name not in former):
            return Person(name=name)
        cue = cues.pop()
        if reel == self.reel:
            return self.speaker(cue)
        return Person(members[cue].seat, members[cue].role, members[cue].player)

    def cast(self, reel: int) -> list[CastMember]:
        """List who played in a reel, for its title page."""
        return [CastMember(seat=self.seat_of(player.name), player=player.name) for player in self.players]

    def logline(self) -> str:
        """Say what the reel in hand is about, for its title page. By default it has no logline."""
        return ""

    def movie_title(self, reel: int | None = None) -> str:
        """Name the Movie of a reel, by default of the one in hand. Only a game with several Movies has any."""
        return ""

    def genre(self, reel: int) -> str:
        """Name a reel's genre, which chooses among the sets of its film. By default it has none."""
        return ""

    def local_colour(self) -> Wordings:
        """Give the wordings that the story's own world adds to the narrator's. By default there are none."""
        return {}

    # What the moves of every game change

    def rename(self, name: str, to: str) -> None:
        """Change a name in every field whose type is `PlayerName`. The player keeps their seat."""
        # An exchange, so that whoever takes the old name later does not get the old seat, and its phone, with it.
        self.seats |= {to: self.seat_of(name), name: self.seat_of(to)}
        for changed, value in renamed_fields(self, name, to).items():
            setattr(self, changed, value)
        if all(self.identify(one.name).cue != name for one in self.players):
            self.short_names.pop(name, None)

    def set_away(self, name: str, away: bool) -> None:
        """Note that someone has left the table, or is back."""
        self.anyone(name).away = away

    def require_free_name(self, name: str, besides: str = "") -> None:
        """Refuse a name that anyone has but `besides`, or one more player at a full table."""
        taken = [player.name for player in self.players if player.name != besides]
        require(len(taken) < MAX_PLAYERS, f"A table seats at most {MAX_PLAYERS}.")
        require(fold(name) not in map(fold, taken), f'There is already someone called "{name}".')

    def check_settings(self, settings: Any) -> None:
        """Refuse new settings that the game cannot take just now. By default it takes any."""
