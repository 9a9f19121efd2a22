"""A player's phone."""

from cinecore.games.cineplexity import Buzz
from cinecore.games.cineplexity.view import View
from cinecore.ui.board import Board
from cinecore.ui.board.people import Waiting, go_sign
from cinecore.ui.games.cineplexity import score, stage


def seat(board: Board[View]) -> None:
    """Draw a player's phone: the cards, and a buzzer or the director's controls."""
    view = board.view
    judging = board.seat == view.director and not (view.ending or view.paused)
    go_sign(board, Waiting("to direct this round", [view.director]) if judging else stage.awaited(view))
    stage.table(board)
    if view.ending:
        if board.seat == view.director:
            score.last_word(board)
        stage.scoreboard(board)
    elif board.seat == view.director:
        score.judge(board)
    else:
        board.button("Buzz", Buzz(by=board.seat or "", turn=view.turns), style="primary plex-buzzer")
        stage.buzzers(board)
        stage.scoreboard(board)
