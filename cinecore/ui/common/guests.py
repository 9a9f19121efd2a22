"""All that a visitor with a token can see: one seat, or the big screen."""

from functools import partial

import streamlit as st

from cinecore.errors import CinecoreError, Refused
from cinecore.game import Viewer
from cinecore.storage import saves
from cinecore.table import Table
from cinecore.ui.board import Board, live_screen, script_so_far
from cinecore.ui.board.mount import mount
from cinecore.ui.common.screens import screens
from cinecore.ui.server import keys

ASK_FOR_A_CODE = "To join this game, ask the Director for a code."


def welcome(token: str | None) -> None:
    try:
        draw, style = (phone, "phone") if admit(token)[1] else (big_screen, "wide projected")
        mount(str(token), partial(admit, token), draw, style)
    except CinecoreError:
        st.info(ASK_FOR_A_CODE)


def admit(token: str | None) -> tuple[Table, Viewer]:
    if seat := keys.seat_for(token):
        table = saves.find(seat.save)
        players = {None: None} | {place: name for name, place in table.seats.items()}
        if seat.player in players:
            return table, players[seat.player]
    raise Refused(ASK_FOR_A_CODE)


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
