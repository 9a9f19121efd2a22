"""What a line of the script tells of, as data. Whatever needs to know what happened reads this, never the prose.

Each kind of event is a class, with its fields, its weight, its telling and its picture. Those that can happen in any
game are here, and a game's own are in its `events`.
"""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any, ClassVar, Literal, NamedTuple, Self

from pydantic import ConfigDict, ValidationError, model_serializer

from cinecore.files import Frozen
from cinecore.script.narrator import Memory, Telling
from cinecore.script.people import Person
from cinecore.script.picture import Mood, Picture, close_up, in_a_mood, two_shot

Outcome = Literal["success", "failure", "tie"]
_MOODS: dict[Outcome | None, tuple[Mood, Mood]] = {
    "success": ("happy", "worried"),
    "failure": ("sad", "happy"),
    "tie": ("wary", "wary"),
    None: ("determined", "wary"),
}


class Weight(IntEnum):
    """How much an event matters to the story."""

    SLIGHT = 0
    ORDINARY = 1
    NOTABLE = 2
    DECISIVE = 3


class Attempt(NamedTuple):
    """Somebody's try at something."""

    person: Person
    chance: float | None  # if it can be worked out
    success: bool


class Honour(NamedTuple):
    """A win or an award, for the season."""

    person: Person
    title: str = ""  # of the award, if it is one
    is_a_win: bool = False


# A save keeps these for every event, unless they have these values. Any other field is one of its details.
_USUAL = {"what": None, "who": (), "whom": (), "outcome": None, "weight": Weight.ORDINARY, "chance": None}
_defined: list[type["Event"]] = []


class Event(Frozen):
    """One thing that happened. It has its line's audience, so it holds nothing that this audience may not know.

    A subclass gives its `what` and its usual `weight` as keywords. A field that it adds has an empty default, if older
    saves may lack it.
    """

    model_config = ConfigDict(extra="allow")  # what an older save holds is kept, even if nothing reads it now

    telling: ClassVar[Telling | None] = None  # if it is always told alike
    # What the highlights and the trailer keep it for, or leave it out for.
    in_the_story: ClassVar[Literal["", "sets up", "names the sides", "explains the rules", "is the point"]] = ""
    asks: ClassVar[str] = ""  # the question with which the Director is offered a line to follow it
    secret_label: ClassVar[str] = "SECRET"  # beside its line in the Director's Cut

    what: str = ""  # its kind, as a save records it
    who: tuple[Person, ...] = ()
    whom: tuple[Person, ...] = ()
    outcome: Outcome | None = None  # for `who`
    weight: Weight = Weight.ORDINARY
    chance: float | None = None  # of success, as the whole table could have worked it out
    prepared: bool = False  # the Director wrote it before the game, so it would spoil a Scene that is not yet shot
    pattern: str = ""  # of story, which the narrator points out in it

    def __init_subclass__(cls, what: str = "", weight: Weight | None = None) -> None:
        """Accept the two keywords, which only pydantic's later call can act on."""

    @classmethod
    def __pydantic_init_subclass__(cls, **usual: Any) -> None:
        for field, value in usual.items():
            cls.model_fields[field].default = value
        if cls.kind():
            _defined.append(cls)

    @classmethod
    def kind(cls) -> str:
        """Give the `what` of this class's events."""
        return str(cls.model_fields["what"].default)

    @property
    def succeeded(self) -> bool:
        """Whether it went well for `who`."""
        return self.outcome == "success"

    @property
    def details(self) -> dict[str, Any]:
        """The fields of its own kind that hold something."""
        fields = type(self).__pydantic_fields__
        own = {name: value for name, value in vars(self).items() if name not in _USUAL}
        return {name: value for name, value in own.items() if value != fields[name].default} | (self.model_extra or {})

    def tell(self, memory: Memory) -> Telling:
        """Say how the narrator tells of it: by default, in the wordings of its own name.

        It sees no State, and so can give no secret away.
        """
        return self.telling or Telling(self.what)

    def picture(self) -> Picture | None:
        """Say what it looks like, if it has a look of its own."""
        return None

    def plain_picture(self) -> Picture | None:
        """Show whoever it is about, looking as its outcome would make them."""
        mood, their_mood = _MOODS[self.outcome]
        if len(self.who) > 2:
            return Picture("group", in_a_mood(self.who, mood))
        if len(self.who) == 2:
            return two_shot(self.who[0], mood, self.who[1], mood)
        if self.who and self.whom and self.who[0] != self.whom[0]:
            return two_shot(self.who[0], mood, self.whom[0], their_mood)
        if self.who:
            return close_up(self.who[0], mood)
        return close_up(self.whom[0], their_mood) if self.whom else None

    def attempts(self) -> list[Attempt]:
        """Give the tries that it holds, for the Stats."""
        return [] if self.chance is None else [Attempt(self.who[0], self.chance, self.succeeded)]

    def honours(self) -> list[Honour]:
        """Give the wins and the awards that it bestows."""
        return []

    @model_serializer
    def _as_stored(self) -> dict[str, Any]:
        stored = {name: getattr(self, name) for name, usual in _USUAL.items() if getattr(self, name) != usual}
        details = self.details
        return stored | {"details": details} if details else stored


Kinds = Mapping[str, type[Event]]  # by their `what`


def read_event(stored: Mapping[str, Any], kinds: Kinds) -> Event:
    """Make an event from what a save holds. One that fits no class of today's is a plain Event."""
    fields: dict[str, Any] = {"what": "", "weight": Weight.ORDINARY, **stored}
    fields.update(fields.pop("details", ()))
    try:
        # A long script has tens of thousands, and `model_validate` would take a tenth of its time.
        event: Event = kinds.get(fields["what"], Event).__pydantic_validator__.validate_python(fields)
    except ValidationError:
        return Event.model_validate(fields)
    return event


def kinds_in(package: str) -> Kinds:
    """Give the kinds of event that any game has, and over those the ones that a game's package has defined."""
    common = [kind for kind in _defined if kind.__module__ == __name__]
    own = [kind for kind in _defined if kind.__module__.startswith(f"{package}.")]
    return {kind.kind(): kind for kind in (*common, *own)}


def outcome_of(success: bool) -> Outcome:
    """Give the outcome of something that either works or does not."""
    return "success" if success else "failure"


class Title(Event, what="title"):
    """A reel gets its title."""


class Heading(Event, what="heading"):
    """A scene begins."""

    assumed: bool = False  # nobody named it, so it gives way if a named one follows at once


class Transition(Event, what="transition"):
    """A fade, or a cut."""

    in_the_story = "sets up"


class Credit(Event, what="credit"):
    """One of the credits."""


class Description(Event, what="description"):
    """A place or a situation is described."""

    in_the_story = "sets up"


class Speech(Event, what="speech"):
    """`who` speaks."""

    called: str = ""  # above the speech, if that is not their name in full

    @classmethod
    def by(cls, person: Person) -> Self:
        """Give someone's speech, under the short name that they have now."""
        return cls(who=(person,), called=person.short if len(person.short) < len(person.cue) else "")


class Declared(Speech, what="declared"):
    """`who` says in their own words what they do. The line after it may tell how that went."""


class Cheered(Event, what="cheer", weight=Weight.SLIGHT):
    """`who` says that the last line was good."""


class Revealed(Event, what="revealed"):
    """The secret of a note or a clue, which the Director has put into their own cut."""

    secret_label = "THE TRUTH"

    source: str = ""  # a word for the note or the clue, which outlasts a rewording


class Entrance(Event, what="entrance"):
    """`who` comes in."""

    in_the_story = "sets up"


class Departure(Event, what="exit"):
    """`who` goes."""


class NewName(Event, what="new_name", weight=Weight.SLIGHT):
    """`who` is called something else from now on."""

    old: str


class Overridden(Event, what="override", weight=Weight.SLIGHT):
    """The Director has had the last word."""


class Ending(Event, what="ending", weight=Weight.DECISIVE):
    """The story is over."""

    ending: str
