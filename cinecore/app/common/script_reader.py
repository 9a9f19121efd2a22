"""A script to be read on the Script page."""

from collections.abc import Sequence
from functools import partial

from cinecore.app.board import Board, classes
from cinecore.script.elements import Element, elements
from cinecore.script.export import Script

LINES_A_PART = 100
PARTS_BUILT_AT_ONCE = 10


def read(board: Board, script: Script) -> None:
    """Draw the title page and every line. A click's answer leaves out the parts that have not changed."""
    with board.box("manuscript", "Screenplay", role="article", tabindex=0), board.box("page"):
        board.text(script.title, "line-title")
        for words in filter(None, (script.logline, "\n".join(script.billing), "\n".join(script.cast))):
            board.text(words, classes("line-credit", logline=words is script.logline))
        board.element("hr")
        for place, (content, part) in enumerate(board.remembered("parts to read", script, _parts)):
            board.part(str(place), content, partial(_draw, board, part), far=place >= PARTS_BUILT_AT_ONCE)


def _parts(script: Script) -> list[tuple[int, list[Element]]]:
    every = list(elements(script))
    parts = [every[first : first + LINES_A_PART] for first in range(0, len(every), LINES_A_PART)]
    return [(hash(repr(part)), part) for part in parts]


def _draw(board: Board, part: Sequence[Element]) -> None:
    for element in part:
        with board.box(classes("set-line", banter=element.banter, labelled=element.label)):
            if element.label:
                board.text(element.label, "secret-label")
            if element.kind == "dialogue":
                board.text(element.name + element.beside, "line-cue")
            if element.aside:
                board.text(f"({element.aside})", "line-aside")
            board.text(element.text, f"line-{element.kind}")
