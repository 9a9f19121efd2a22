"""A player's phone."""

from cinecore.app.board import Board
from cinecore.app.board.people import go_sign, on_set
from cinecore.app.server.clicks import Click
from cinecore.games.hidden_roles import Confide
from cinecore.games.hidden_roles.rules.view import View
from cinecore.games.hidden_roles.screens.big_screen import scene_heading
from cinecore.games.hidden_roles.screens.seats import coins, seats, secrets
from cinecore.games.hidden_roles.screens.steps import awaited, prompt, step

_CONFIDED = "confided"  # the choice that holds whether an aside was sent in this turn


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
        _asides(board, name)
        with on_set(board, scene_heading(board)):
            # A neighbour can see the seats, so they are drawn from what the whole table knows.
            seats(board, board.table.view())


def _asides(board: Board[View], name: str) -> None:
    def confide(click: Click) -> None:
        board.play(Confide(by=name, text=click.value), click)
        board.choices[_CONFIDED] = True

    board.lasting("the aside", board.view.turns, [_CONFIDED])
    with board.box("column", "Asides"):
        if board.view.player(name).out and not board.view.ending:
            board.text("You are out, so you are the commentary. What do you make of them?", "strong")
        hint = "A secret aside, for the Director's Cut"
        if board.choices.get(_CONFIDED):
            hint = "Kept for the Director's Cut. Any more?"
        board.ask("Confide an aside", confide, hint=hint)
