"""A player's phone."""

from cinecore.app.board import Board
from cinecore.app.board.people import go_sign, on_set
from cinecore.games.hidden_roles.rules.view import View
from cinecore.games.hidden_roles.screens.big_screen import scene_heading
from cinecore.games.hidden_roles.screens.seats import seats, secrets
from cinecore.games.hidden_roles.screens.steps import awaited, prompt, step


def seat(board: Board[View]) -> None:
    """Draw a player's phone: their cards under a cover, the step that is due, and the seats."""
    view = board.view
    name = board.seat or ""
    with board.box("column hr-phone"):
        go_sign(board, awaited(view))
        if view.player(name).shown_id and not view.real_cards:
            with board.box("hold", tabindex=0), board.box("panel"):
                secrets(board, view, name)
        with board.box("panel hr-step"):
            board.heading(prompt(view))
            step(board)
        with on_set(board, scene_heading(board)):
            # A neighbour can see the seats, so they are drawn from what the whole table knows.
            seats(board, board.table.view())
