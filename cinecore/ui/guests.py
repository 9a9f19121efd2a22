"""All that a visitor with a token can see: one seat, or the big screen."""

import streamlit as st

from cinecore import keys
from cinecore.ui.board import Board, live_screen, script_so_far
from cinecore.ui.board.mount import ASK_FOR_A_CODE, show_to_guest
from cinecore.ui.screens import screens


def welcome(token: str | None) -> None:
    seat = keys.seat_for(token)
    if seat and token:
        show_to_guest(token, phone if seat.player else big_screen, style="phone" if seat.player else "wide projected")
    else:
        st.info(ASK_FOR_A_CODE)


def phone(board: Board) -> None:
    with board.box("row nowrap"):
        board.heading(board.seat or "", "grow clip")
        board.text(board.table.name, "soft clip")
    with board.box("stage"):
        screens(board.table.game).seat(board)
    script_so_far(board)


def big_screen(board: Board) -> None:
    with live_screen(board):
        screens(board.table.game).big_screen(board)
