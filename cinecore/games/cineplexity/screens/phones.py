"""A player's phone."""

from cinecore.app.board import Board
from cinecore.app.board.people import Waiting, go_sign
from cinecore.games.cineplexity import Buzz
from cinecore.games.cineplexity.rules.view import View
from cinecore.games.cineplexity.screens import score, table_top


def seat(board: Board[View]) -> None:
    """Draw a player's phone: the cards, and a buzzer or the director's controls."""
    view = board.view
    judging = board.seat == view.director and not (view.ending or view.paused)
    go_sign(board, Waiting("to direct this round", [view.director]) if judging else table_top.awaited(view))
    table_top.table(board)
    if view.ending:
        if board.seat == view.director:
            score.last_word(board)
        table_top.scoreboard(board)
    elif board.seat == view.director:
        score.judge(board)
    else:
        board.button("Buzz", Buzz(by=board.seat or "", turn=view.turns), style="primary plex-buzzer")
        table_top.buzzers(board)
        table_top.scoreboard(board)
