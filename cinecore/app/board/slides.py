"""A slide of How to play: a title, one worked picture and a few sentences."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cinecore.app.board.board import Board
from cinecore.app.board.canvas import classes
from cinecore.app.board.moments import draw_prop, words
from cinecore.media.art.backdrops import Setting, backdrop
from cinecore.script.picture import Prop


class Piece(NamedTuple):
    """One part of a worked picture: a figure or a sign, or some props.

    Besides those of any picture, a prop may be a "note" of some words, or so many "white", "red" or "gold" chips.
    """

    shows: str | int | Sequence[Prop]
    caption: str = ""


class Slide(NamedTuple):
    """One thing to learn. If it has some `practice`, that is its picture, and is on the phones too."""

    title: str
    text: str
    picture: Sequence[Piece] = ()
    practice: Callable[[Board], None] | None = None


def piece(kind: str, which: object, caption: str = "") -> Piece:
    """Give a Piece that is a single prop."""
    return Piece([Prop(kind, str(which))], caption)


def draw_slide(board: Board, slides: Sequence[Slide], place: int) -> None:
    """Draw one of the slides, at the big screen's measure."""
    slide = slides[place]
    with board.box("set show slide", keyed=slide.title):
        board.art("backdrop", "", backdrop, Setting("cinema", "night"))
        words(board, f"How to play · {place + 1} of {len(slides)}", "kicker")
        words(board, slide.title, "headline one-line")
        with board.box("worked"):
            if slide.practice:
                slide.practice(board)
            for one in slide.picture:
                _piece(board, one)
        words(board, slide.text, "prose")


def _piece(board: Board, one: Piece) -> None:
    with board.box(classes("piece", labelled=one.caption)):
        with board.box("spread"):
            if isinstance(one.shows, str | int):
                board.text(one.shows, "figure")
            else:
                for prop in one.shows:
                    _prop(board, prop)
        board.text(one.caption, "legend")


def _prop(board: Board, prop: Prop) -> None:
    if prop.kind in ("white", "red", "gold"):
        board.chips(int(prop.which), prop.kind)
    elif prop.kind == "note":
        board.text(prop.which, "cue-card")
    else:
        draw_prop(board, prop)
