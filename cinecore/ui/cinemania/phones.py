"""A player's phone, and the big screen."""

from cinecore.ui.board import Board
from cinecore.ui.cinemania.seats import seats


def seat(board: Board) -> None:
    seats(board)


def big_screen(board: Board) -> None:
    seats(board)
