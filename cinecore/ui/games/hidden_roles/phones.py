"""A player's phone, and the big screen."""

from cinecore.games.hidden_roles.view import View
from cinecore.ui.board import Board
from cinecore.ui.games.hidden_roles.seats import seats, secrets
from cinecore.ui.games.hidden_roles.steps import prompt, step, waiting_for


def seat(board: Board[View]) -> None:
    """Draw a player's phone: their cards under a cover, the step that is due, and the seats."""
    view = board.view
    name = board.seat or ""
    with board.box("column hr-phone"):
        if view.player(name).shown_id and not view.real_cards:
            with board.box("hold", tabindex=0), board.box("panel"):
                secrets(board, view, name)
        with board.box("panel hr-step"):
            board.heading(prompt(view))
            step(board)
        # A neighbour can see the seats, so they are drawn from what the whole table knows.
        seats(board, board.table.view())


def big_screen(board: Board[View]) -> None:
    """Draw what the table is waiting for, and the seats."""
    with board.box("column hr-big"):
        board.heading(prompt(board.view), "huge")
        with board.box("row hr-waiting"):
            waiting_for(board)
        seats(board, board.view)
