"""A player's phone, and the big screen."""

from cinecore.games.cineplexity import Buzz
from cinecore.games.cineplexity.view import View
from cinecore.ui.board import Board
from cinecore.ui.games.cineplexity import score, stage


def seat(board: Board[View]) -> None:
    """Draw a player's phone: the cards, and a buzzer or the director's controls."""
    view = board.view
    stage.cards(board)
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


def big_screen(board: Board[View]) -> None:
    """Draw the cards, the buzzers and the score."""
    with board.box("column plex-big"):
        stage.cards(board)
        stage.buzzers(board)
        stage.scoreboard(board)
