"""What an event looks like, as data. The big screen plays it in time, and the film draws it as stills."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from cinecore.script.people import Person

Mood = Literal[
    "", "happy", "delighted", "talking", "determined", "wary", "worried", "shocked", "angry", "sad", "hurt", "out"
]
Effect = Literal["clapper", "card", "sting", "thud", "fanfare"]
Framing = Literal["close", "two", "group", "title"]

STEP = 0.7  # seconds between the things that turn up one by one, as in app/board/show.css
MOST_IN_A_GROUP = 8


class Words(NamedTuple):
    """A line of lettering. A "deed" says what is being tried, which a film leaves to its caption."""

    text: str
    size: Literal["kicker", "strapline", "deed", "headline", "grand", "figure", "small figure"] = "headline"
    gold: bool = False
    at: float = 0  # the step at which it turns up
    sound: Effect | None = None


class Prop(NamedTuple):
    """A thing that is held up: a "card", a "coin", a "trophy", some "chips", or one of the game's own `PROPS`."""

    kind: str
    which: str = ""  # a card that is not named lies face down
    at: float = 0  # the step at which it is turned over
    claimed: bool = False  # somebody only says that they have it


Row = Words | list[Words | Prop]  # those in a list stand side by side


class Figure(NamedTuple):
    """Someone in a picture."""

    person: Person
    mood: Mood = ""
    before: Mood = ""  # how they look until the picture turns
    props: Sequence[Prop] = ()
    plaque: Words | None = None  # under their name and their props


class Picture(NamedTuple):
    """Some people, with rows of words and props beside them, between them or above them."""

    framing: Framing
    figures: Sequence[Figure] = ()
    rows: Sequence[Row] = ()
    turns_at: float = 0  # the step at which the faces react
    sound: Effect | None = None  # at its start
    grave: bool = False
    # For the big screen. With no seconds it is not worth stopping play for, and only the film shows it.
    seconds: float = 0
    adds: Literal["", "its line", "its sum"] = ""  # under the rows. A film has its caption instead

    @property
    def things(self) -> list[Words | Prop]:
        """All that is in its rows."""
        return [thing for row in self.rows for thing in (row if isinstance(row, list) else [row])]

    @property
    def reveals(self) -> bool:
        """Whether any of it is held back at first."""
        held = [prop for figure in self.figures for prop in figure.props]
        return bool(self.turns_at) or any(thing.at for thing in (*self.things, *held))


def in_a_mood(people: Iterable[Person], mood: Mood = "") -> list[Figure]:
    """Give the figures of some people who all feel alike."""
    return [Figure(person, mood) for person in people]


def close_up(
    person: Person, mood: Mood = "", headline: str = "", strapline: str = "", sound: Effect | None = None
) -> Picture:
    """Give the commonest picture: one face, and what has happened to it. With a sound, it stops play for a moment."""
    rows = [Words(headline), Words(strapline, "strapline", gold=True)]
    return Picture("close", [Figure(person, mood)], rows, sound=sound, seconds=3 if sound else 0)


def two_shot(who: Person, mood: Mood, whom: Person, their_mood: Mood) -> Picture:
    """Give two people who face each other."""
    return Picture("two", [Figure(who, mood), Figure(whom, their_mood)])


def award(winners: Sequence[Person], prize: str, strapline: str = "") -> Picture:
    """Give a prize, which goes to the player and not to their Role."""
    figures = [Figure(person._replace(role="", short=""), "delighted", "worried") for person in winners]
    if not figures:
        return Picture("title", rows=[Words(prize, "kicker"), Words("Nobody")])
    if len(figures) > 1:
        return Picture("group", figures, [Words(prize)], sound="fanfare")
    name, details = Words(winners[0].name, at=1), Words(strapline, "strapline", at=1)
    return Picture("close", figures, [Words(prize, "kicker"), name, [Prop("trophy")], details], 1, "fanfare")
