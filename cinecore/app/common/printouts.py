"""Choosing paper on a board, and the buttons that download a PDF."""

from collections.abc import Callable
from functools import partial

from cinecore.app.board import Board
from cinecore.basics.errors import MOVED_ON, require
from cinecore.core.table import Table
from cinecore.files.paths import slug
from cinecore.script.paper.printout import Printout
from cinecore.script.paper.typeset import font_warning

PREVIEWED = 3
_WARNING = "font warning"


def choose_paper(board: Board) -> str:
    """Draw the choice between Letter and A4."""
    return board.pills("Paper", {"letter": "Letter", "a4": "A4"})


def download_pdf(board: Board, label: str, make: Callable[[], tuple[bytes, str, str]], style: str = "") -> None:
    """Draw a button for a PDF. `make` gives it, with the stem of its name and all the text that is in it."""

    def typeset() -> tuple[bytes, str]:
        pdf, stem, text = make()
        board.choices[_WARNING] = font_warning(text)
        return pdf, f"{stem}.pdf"

    board.download(label, typeset, style=style)


def font_warning_sign(board: Board) -> None:
    """Draw a warning if no installed font could draw some of the last PDF."""
    if warning := board.choices.get(_WARNING):
        board.text(warning, "bad")


def printout_cards(board: Board, printouts_of: Callable[[Table], list[Printout]], paper: str) -> None:
    """Draw each of a game's print-outs with a few of its pictures, above its button."""

    def typeset(title: str) -> tuple[bytes, str, str]:
        now = (printout for printout in printouts_of(board.table) if printout.title == title)
        printout = require(next(now, None), MOVED_ON)
        return printout.pdf(paper), slug(title), repr(printout)

    with board.box("printouts"):
        for printout in printouts_of(board.table):
            with board.box("panel"):
                firsts = {slip.kicker + slip.title: slip.pictures[0] for slip in printout.slips if slip.pictures}
                with board.box("fan"):
                    for draw in list(firsts.values())[:: max(1, len(firsts) // PREVIEWED)][:PREVIEWED]:
                        board.art("", "", str, draw())
                download_pdf(board, printout.title, partial(typeset, printout.title))
