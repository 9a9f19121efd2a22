"""A player's phone."""

from cinecore.app.board import Board
from cinecore.app.board.people import go_sign, on_set
from cinecore.games.hidden_roles.rules.view import View
from cinecore.games.hidden_roles.screens.big_screen import scene_heading
from cinecore.games.hidden_roles.screens.seats import coins, seats, secrets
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
            with board.box("row nowrap"):
                board.heading(prompt(view), "grow")
                if view.player(name).shown_id:
                    board.text("You have", "small soft")
                    coins(board, view.player(name))
            step(board)
        with on_set(board, scene_heading(board)):
            # A neighbour can see the seats, so they are drawn from what the whole table knows.
            seats(board, board.table.view())
