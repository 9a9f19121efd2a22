"""All that a visitor with a token can see: one seat, or the big screen."""

from functools import partial

import streamlit as st

from cinecore.errors import CinecoreError
from cinecore.ui.board import Board, live_screen, script_so_far
from cinecore.ui.board.mount import mount
from cinecore.ui.common.screens import screens
from cinecore.ui.server.access import ASK_FOR_A_CODE, admit


def welcome(token: str | None) -> None:
    """Show a guest the screen that their token opens, or tell them how to get one."""
    try:
        if admit(token).viewer:
            mount(str(token), partial(admit, token), phone, "phone")
        else:
            mount(str(token), partial(admit, token), big_screen, "wide projected")
    except CinecoreError:
        st.info(ASK_FOR_A_CODE)


def phone(board: Board) -> None:
    """Draw a player's phone, in any game."""
    with board.box("row nowrap"):
        board.heading(board.seat or "")
        board.text(board.table.name, "soft clip grow save-name")
    with board.box("stage"):
        screens(board.table.game).seat(board)
    script_so_far(board)


def big_screen(board: Board) -> None:
    """Draw the big screen, in any game."""
    with live_screen(board):
        screens(board.table.game).big_screen(board)
