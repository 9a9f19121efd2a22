"""The big screen, which is a show.

A game draws a standing picture of what the table is waiting for. The latest events play over it as moments. It is all
drawn from the public View and the public lines, so no face, sound or timing can depend on a secret.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from cinecore.app.board.board import Board
from cinecore.app.board.canvas import Box, classes
from cinecore.app.board.moments import play, words
from cinecore.app.board.people import Waiting, face, on_set
from cinecore.basics.words import joined, shortened
from cinecore.script.elements import place_and_time, title_card_rows
from cinecore.script.events import Cheered, Event, Heading
from cinecore.script.lines import STORY, Line
from cinecore.script.picture import Picture, Words

LINES_LOOKED_AT = 40
MOST_MOMENTS = 10
CROWD = 7

# The kinds of event whose moment a game draws by itself, such as its bids, its awards and its credits.
Ceremonies = Mapping[type[Event], Callable[[Board, Line, Any], object]]


@contextmanager
def showing(
    board: Board,
    heading: str,
    waiting: Waiting | str,
    ceremonies: Ceremonies | None = None,
    *,
    title: str = "",
    genre: str = "",
    moments_style: str = "",
) -> Iterator[None]:
    """Draw the set with its moments. The standing picture is drawn in the `with` block."""
    lines = board.table.save.public_lines(LINES_LOOKED_AT)
    with on_set(board, heading, "show", genre=genre):
        with board.box("top-line"):
            words(board, title or place_and_time(heading), "place-name")
            with board.box("awaited fit", role="status"):
                board.text(next(iter(board.questions), waiting))
        with board.box("screen"):
            with board.box("still"):
                yield
            for draw in _moments(board, lines, ceremonies or {}, moments_style)[-MOST_MOMENTS:]:
                draw()
            _applause(board, lines)
        with board.box("projection"):
            board.own_button("Sound", "sound", "toggle")
            board.own_button("Full screen", "full screen")


def _moments(board: Board, lines: list[Line], ceremonies: Ceremonies, style: str) -> list[Callable[[], object]]:
    moments: list[Callable[[], object]] = []
    for line in lines:
        event = line.event
        if event is None or line.struck:
            continue
        if type(event) in ceremonies:
            moments.append(partial(ceremonies[type(event)], board, line, event))
            continue
        picture = _title_card(line.text) if isinstance(event, Heading) else event.picture()
        if picture and picture.seconds:
            moments.append(partial(play, board, line, picture, style))
    return moments


def _applause(board: Board, lines: list[Line]) -> None:
    """Draw who last said "that was good". The browser shows it briefly over the picture, so it holds nothing up."""
    cheers = [line for line in lines if isinstance(line.event, Cheered) and not line.struck]
    if not cheers:
        return
    first = max((place for place, line in enumerate(cheers) if line.kind == "mark"), default=0)
    with board.box("applause", "That was good", keyed=f"applause {cheers[-1].id}", data_line=cheers[-1].id):
        board.text("That was good!", "strapline gold")
        for line in cheers[first:][-CROWD:]:
            if line.event:
                face(board, line.event.who[0], "delighted")


def _title_card(heading: str) -> Picture:
    place, time = title_card_rows(heading)
    rows = Words(place, "grand"), Words(time, "strapline", gold=True)
    return Picture("title", rows=rows, sound="clapper", seconds=3)


def cast_strip(board: Board, count: int) -> Box:
    """Draw the strip along the bottom, as a Box for so many "member"s."""
    return board.box(classes("cast", crowd=count >= CROWD))


def subtitle(board: Board) -> None:
    """Draw the latest line of the script, with its speaker's face."""
    lines = [line for line in board.table.latest_lines(None, 3) if line.kind in STORY and line.text]
    with board.box("subtitle"):
        for line in lines[-1:]:
            if line.kind == "dialogue" and line.event and line.event.who and line.event.who[0].cue == line.speaker:
                face(board, line.event.who[0], "talking")
            words(board, joined(": ", line.speaker, shortened(line.text, 400)), "prose")
