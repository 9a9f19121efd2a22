"""What is in the frame, as data, and the few ways of framing it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cinecore.media.art.faces import Mood
from cinecore.media.sound.effects import Effect
from cinecore.script.events import Person

Framing = Literal["wide", "close", "two", "group", "title", "insert", "roll"]
MOST_IN_A_GROUP = 8


class Prop(NamedTuple):
    """A thing that is held up to the camera."""

    kind: Literal["card", "id", "role", "die", "badge", "coin", "trophy", "words"]
    which: str = ""  # an ID or a Role that is not named lies face down
    false: bool = False  # it was only claimed


class Figure(NamedTuple):
    """Someone in the frame."""

    person: Person
    mood: Mood = ""
    before: Mood = ""  # how they look while the frame is veiled
    plaque: str = ""  # what stands under their name, in a group
    props: tuple[Prop, ...] = ()


class Frame(NamedTuple):
    """One picture.

    While it is `veiled`, its cards lie face down, its headline and reactions are yet to come, and its speaker's mouth
    is shut.
    """

    framing: Framing
    figures: tuple[Figure, ...] = ()
    kicker: str = ""
    headline: str = ""
    strapline: str = ""
    props: tuple[Prop, ...] = ()
    rows: tuple[str, ...] = ()  # of rolling credits
    photo: str = ""  # the hash of a handout
    grave: bool = False
    effect: Effect | None = None
    reveals: bool = False  # it is first shown veiled
    veiled: bool = False
    # Where it comes in the film decides these.
    heading: str = ""
    genre: str = ""
    tag: str = ""  # such as "Director's Cut"
    secret: bool = False
    flipped: bool = False  # its first figure is on the right


def close_up(person: Person, mood: Mood = "") -> Frame:
    """Frame one face."""
    return Frame("close", (Figure(person, mood),))


def two_shot(who: Person, mood: Mood, whom: Person, their_mood: Mood) -> Frame:
    """Frame two people who face each other."""
    return Frame("two", (Figure(who, mood), Figure(whom, their_mood)))


def in_a_mood(people: Iterable[Person], mood: Mood = "") -> tuple[Figure, ...]:
    """Give the figures of some people who all feel alike."""
    return tuple(Figure(person, mood) for person in people)
