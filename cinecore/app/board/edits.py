"""Edits to a line or a note in the middle of a game. They are no moves, so they have an undo of their own."""

from collections.abc import Callable
from functools import partial

from cinecore.app.board.board import Board
from cinecore.basics.errors import require

FIXING = "fixing"  # the choice that holds the id of the note that is open
_EDITED = "edited"  # and the one that holds the revision that this tab's last edit made


def edit_button(
    board: Board, label: str, edit: Callable[[], object], *, name: str = "", tip: str = "", closes: str = FIXING
) -> None:
    """Draw a button that makes an edit, and forgets the choice that held its line or its note open."""
    board.button(label, partial(make_edit, board, edit), name=name, style="tiny", tip=tip, forget=[closes])


def make_edit(board: Board, edit: Callable[[], object]) -> None:
    """Make an edit, and offer to take it back if it has changed anything."""
    before = board.table.revision
    edit()
    if board.table.revision != before:
        board.choices[_EDITED] = board.table.revision


def undo_edit(board: Board) -> None:
    """Offer to take this tab's last edit back, until anything else happens at the table."""

    def undo() -> None:
        require(board.table.revision == board.revision, "Something else has changed since. Undo it on the Script page.")
        board.table.editor.undo()

    if board.choices.get(_EDITED) == board.revision:
        with board.box("row nowrap edited"):
            board.button(f"Undo: {board.table.editor.next_undo}", undo, name="Undo the edit", style="tiny grow clip")
            board.button("×", partial(board.forget, _EDITED), name="Keep the edit", style="tiny")
