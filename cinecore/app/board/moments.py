"""An event's Picture on the big screen, as a *moment*, and the parts that any moment is made of.

The browser plays each moment once, when its line is new. Things turn up in it by CSS, each at its step.
"""

from collections.abc import Sequence
from contextlib import nullcontext
from itertools import groupby

from cinecore.app.board.board import Board
from cinecore.app.board.canvas import Box, classes
from cinecore.app.board.people import face, standing
from cinecore.core.catalogue import part_of
from cinecore.media.art.props import art_of
from cinecore.script.lines import Line
from cinecore.script.people import Person
from cinecore.script.picture import Effect, Figure, Mood, Picture, Prop, Row, Words

MOST_IN_A_ROW = 10
_STYLES = {"deed": "strapline", "grand": "headline grand", "small figure": "figure small"}


def moment(board: Board, line: Line, seconds: float, sound: Effect | None = None, style: str = "") -> Box:
    """Draw a moment, as a Box for what is in it."""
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


def lineup(board: Board, figures: Sequence[Figure]) -> None:
    """Draw some people side by side, with their names."""
    with board.box("lineup"):
        for figure in figures[:MOST_IN_A_ROW]:
            with standing(board, figure.person, figure.mood):
                words(board, figure.person.cue, "name")


def play(board: Board, line: Line, picture: Picture, style: str = "") -> None:
    """Draw the moment for a line's picture."""
    framing, figures = picture.framing, picture.figures
    is_a_duel = framing == "two" and any(figure.props for figure in figures)
    looks = {"title_card": framing == "title", "ensemble": framing == "group", "duel": is_a_duel}
    with moment(board, line, picture.seconds, picture.sound, classes(style, grave=picture.grave, **looks)):
        if framing == "group":
            _rows(board, line, picture)
            lineup(board, figures)
            return
        if figures:
            _star(board, picture, figures[0], classes(slim=framing == "two", fallen=picture.grave))
        with board.box(classes("copy", centred=framing == "two")):
            if is_a_duel:
                _hands(board, figures)
            _rows(board, line, picture)
        if framing == "two":
            _star(board, picture, figures[1], "slim flipped")


def _star(board: Board, picture: Picture, figure: Figure, style: str) -> None:
    if figure.before:
        star(board, figure.person, figure.before, then=figure.mood, after=picture.turns_at, style=style)
    else:
        star(board, figure.person, figure.mood, style=style)


def _hands(board: Board, figures: Sequence[Figure]) -> None:
    with board.box("spread hands"):
        for figure in figures:
            with board.box("copy"):
                words(board, figure.person.cue, "name")
                _side_by_side(board, figure.props)
                if figure.plaque:
                    with later(board, figure.plaque.at):
                        _words(board, figure.plaque)


def _rows(board: Board, line: Line, picture: Picture) -> None:
    """Rows that turn up at one step come in one box. What the picture adds comes with the last of them."""
    runs = [list(run) for _, run in groupby(filter(None, picture.rows), key=_step_of)]
    for run in runs:
        first = run[0]
        with later(board, first.at, sound=first.sound) if isinstance(first, Words) and first.at else nullcontext():
            for row in run:
                if isinstance(row, list):
                    _side_by_side(board, row)
                else:
                    _words(board, row, one_line=row.gold or picture.framing == "group")
            if run is runs[-1] and picture.adds == "its sum":
                words(board, line.note, "prose sum")
            elif run is runs[-1] and picture.adds == "its line":
                words(board, line.text, "prose on-black" if picture.framing == "group" else "prose long")


def _step_of(row: Row) -> float:
    return row.at if isinstance(row, Words) else 0


def _side_by_side(board: Board, things: Sequence[Words | Prop]) -> None:
    with board.box("spread"):
        for step, run in groupby(things, key=lambda thing: thing.at):
            together = list(run)
            is_turned = any(isinstance(thing, Prop) and thing.kind != "chips" for thing in together)
            style = classes(turned=is_turned, spread=len(together) > 1)
            with later(board, step, style, "card" if is_turned else None) if step else nullcontext():
                for thing in together:
                    if isinstance(thing, Prop):
                        draw_prop(board, thing)
                    else:
                        _words(board, thing)


def _words(board: Board, row: Words, *, one_line: bool = False) -> None:
    style = classes(_STYLES.get(row.size, row.size), gold=row.gold, one_line=one_line and row.size == "headline")
    if row.size in ("figure", "small figure"):
        board.text(row.text, style)
    else:
        words(board, row.text, style)


def draw_prop(board: Board, prop: Prop) -> None:
    """Draw one thing that is held up."""
    if prop.kind == "chips":
        board.chips(int(prop.which), "red")
    elif prop.kind == "card":
        board.card(prop.which)
    else:
        art = art_of(prop.kind, part_of(board.table.game, "art").PROPS)
        style = classes(f"prop-{prop.kind}", claimed=prop.claimed)
        if art.back and not prop.which:
            board.pictured_card("hidden", style, art.back)
        else:
            board.pictured_card(art.label.format(prop.which) or prop.which, style, art.face, prop.which)
