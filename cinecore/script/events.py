"""What a line of the script tells of, as data. Whatever needs to know what happened reads this, never the prose."""

from enum import IntEnum
from typing import Literal, NamedTuple

from cinecore.files import Frozen

Outcome = Literal["success", "failure", "tie"]
Detail = str | int | bool | tuple[str, ...] | tuple[int, ...]


class Weight(IntEnum):
    """How much an event matters to the story."""

    SLIGHT = 0
    ORDINARY = 1
    NOTABLE = 2
    DECISIVE = 3


class Person(NamedTuple):
    """Someone in an event. A player is known by their seat, and one of the Director's characters by their Role."""

    seat: str = ""  # as in `Table.seats`
    role: str = ""  # the part that they play in plain sight, never a hidden one
    name: str = ""  # what they were called at the time
    short: str = ""  # their Role's short name

    @property
    def cue(self) -> str:
        """What the script calls them."""
        return self.role or self.name

    @property
    def called(self) -> str:
        """What the narration calls them after their entrance."""
        return self.short or self.cue


class Event(Frozen):
    """One thing that happened. It has its line's audience, so it holds nothing that this audience may not know."""

    what: str  # a key of `COMMON_EVENTS`, or of the game's own `EVENTS`
    who: tuple[Person, ...] = ()
    whom: tuple[Person, ...] = ()
    outcome: Outcome | None = None  # for `who`
    weight: Weight = Weight.ORDINARY
    chance: float | None = None  # of success, as the whole table could have worked it out
    details: dict[str, Detail] = {}


def whose_face(person: Person) -> tuple[str, str]:
    """Give the seat and the Role that someone's face goes by. A speaker whom the table has made up has one too."""
    return person.seat, person.role if person.seat else person.cue


# What can happen in any game, with its usual weight.
COMMON_EVENTS = {
    "title": Weight.ORDINARY,
    "heading": Weight.ORDINARY,
    "transition": Weight.ORDINARY,
    "credit": Weight.ORDINARY,
    "description": Weight.ORDINARY,  # of a place or a situation
    "speech": Weight.ORDINARY,
    "entrance": Weight.ORDINARY,
    "exit": Weight.ORDINARY,
    "new_name": Weight.SLIGHT,  # details: old
    "override": Weight.SLIGHT,
    "ending": Weight.DECISIVE,  # details: ending
}


def outcome_of(success: bool) -> Outcome:
    """Give the outcome of something that either works or does not."""
    return "success" if success else "failure"


def text_of(event: Event, detail: str) -> str:
    """Give one of an event's details as text, which is empty if the event lacks it."""
    return str(event.details.get(detail, ""))
