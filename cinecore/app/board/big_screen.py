"""The big screen, which is a show.

A game draws a standing picture of what the table is waiting for, and a moment for each of the latest events that
deserves one. The browser plays each moment once, in turn, and then goes back to the standing picture. It is all drawn
from the public View and the public lines, so no face, sound or timing can depend on a secret.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from cinecore.app.board.board import Board
from cinecore.app.board.canvas import Box, classes
from cinecore.app.board.people import Waiting, face, on_set, standing
from cinecore.app.server import questions
from cinecore.basics.words import joined, shortened
from cinecore.core.backstage import public_lines
from cinecore.media.art.faces import Mood
from cinecore.media.sound.effects import Effect
from cinecore.script.elements import place_and_time
from cinecore.script.events import Event, Person
from cinecore.script.lines import Line

LINES_LOOKED_AT = 40
MOST_MOMENTS = 10
MOST_IN_A_ROW = 10
CROWD = 7
STEP = 0.7  # seconds between the things that turn up one by one, as in show.css

Moment = Callable[[Board, Line, Event], None]  # draws the moment for an event, or nothing


@contextmanager
def showing(
    board: Board, heading: str, waiting: Waiting | str, shots: Mapping[str, Moment], *, title: str = "", genre: str = ""
) -> Iterator[None]:
    """Draw the set with its moments. The standing picture is drawn in the `with` block."""
    lines = [line for line in public_lines(board.table, LINES_LOOKED_AT) if not line.struck]
    events = [(line, line.event) for line in lines if line.event and line.event.what in shots]
    with on_set(board, heading, "show", genre=genre):
        with board.box("marquee"):
            words(board, title or place_and_time(heading), "place-name")
            with board.box("awaited fit", role="status"):
                board.text(next(iter(questions.waiting(board.table)), waiting))
        with board.box("screen"):
            with board.box("still"):
                yield
            for line, event in events[-MOST_MOMENTS:]:
                shots[event.what](board, line, event)
        with board.box("projection"):
            board.own_button("Sound", "sound", "toggle")
            board.own_button("Full screen", "full screen")


# What a moment is made of


def moment(board: Board, line: Line, seconds: float, sound: Effect | None = None, style: str = "") -> Box:
    """Draw a moment, as a Box for what is in it. It is played once, when its line is new."""
    key = f"moment {line.id}"
    return board.box(f"moment {style}", keyed=key, data_line=line.id, data_seconds=round(seconds, 1), data_sound=sound)


def later(board: Board, steps: float, style: str = "", sound: Effect | None = None, keyed: str | None = None) -> Box:
    """Draw a Box for something that turns up after so many steps."""
    return board.box(f"later {style}", keyed=keyed, css=f"--steps:{steps}", data_sound=sound)


def star(board: Board, person: Person, mood: Mood = "", *, then: Mood = "", after: float = 0, style: str = "") -> None:
    """Draw a large face. It may change `then`, once the thing that it reacts to has turned up."""
    with board.box(classes("star", style, reacts=then), css=f"--steps:{after}"):
        face(board, person, mood)
        if then:
            face(board, person, then, "reaction")


def words(board: Board, text: object, style: str = "headline") -> None:
    """Draw a "headline", a "strapline", a "kicker" or some "prose". Each shrinks until it fits its room."""
    if text:
        heading = {"role": "heading", "aria_level": "2"} if style.startswith("headline") else {}
        with board.box(f"{style} fit", **heading):
            board.text(text)


def close_up(
    board: Board,
    line: Line,
    person: Person,
    mood: Mood,
    headline: str,
    strapline: str = "",
    sound: Effect | None = None,
) -> None:
    """Draw the commonest moment: one face, and what has happened to it."""
    with moment(board, line, 3, sound):
        star(board, person, mood)
        with board.box("copy"):
            words(board, headline)
            words(board, strapline, "strapline gold")


def group(board: Board, people: Sequence[Person], mood: Mood) -> None:
    """Draw some people side by side, with their names."""
    with board.box("lineup"):
        for person in people[:MOST_IN_A_ROW]:
            with standing(board, person, mood):
                words(board, person.cue, "name")


def cast_strip(board: Board, count: int) -> Box:
    """Draw the strip along the bottom, as a Box for so many "member"s."""
    return board.box(classes("cast", crowd=count >= CROWD))


def subtitle(board: Board) -> None:
    """Draw the latest line of the script, with its speaker's face."""
    lines = [line for line in board.table.latest_lines(None, 3) if line.kind in ("action", "dialogue") and line.text]
    with board.box("subtitle"):
        for line in lines[-1:]:
            if line.kind == "dialogue" and line.event and line.event.who and line.event.who[0].cue == line.speaker:
                face(board, line.event.who[0], "talking")
            words(board, joined(": ", line.speaker, shortened(line.text, 400)), "prose")


# The moments that any game may have


def title_card(board: Board, line: Line, event: Event) -> None:
    """Announce a scene."""
    place, _, time = place_and_time(line.text).partition(" · ")
    with moment(board, line, 3, "clapper", "title-card"), board.box("copy"):
        words(board, place, "headline grand")
        words(board, time, "strapline gold")
