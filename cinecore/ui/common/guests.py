"""All that a visitor with a token can see: one seat, or the big screen."""

from functools import partial

from cinecore.errors import CinecoreError
from cinecore.ui.board import Board, script_so_far
from cinecore.ui.board.big_screen import words
from cinecore.ui.board.mount import mount
from cinecore.ui.board.people import portrait
from cinecore.ui.common.join_codes import qr_code
from cinecore.ui.common.screens import screens
from cinecore.ui.server import invitations
from cinecore.ui.server.access import ASK_FOR_A_CODE, admit
from cinecore.ui.widgets.banner import notice

MOST_CODES = 8  # the next takes the place of one that has been scanned


def welcome(token: str | None) -> None:
    """Show a guest the screen that their token opens, or tell them how to get one."""
    try:
        if admit(token).viewer:
            mount(str(token), partial(admit, token), phone, "phone")
        else:
            mount(str(token), partial(admit, token), big_screen, "projected")
    except CinecoreError:
        notice(ASK_FOR_A_CODE)


def phone(board: Board) -> None:
    """Draw a player's phone, in any game."""
    with board.box("row nowrap me"):
        portrait(board, board.person(board.seat or ""))
        board.heading(board.seat or "", "clip")
        board.text(board.table.name, "soft clip grow save-name")
    with board.box("stage"):
        screens(board.table.game).seat(board)
    script_so_far(board)


def big_screen(board: Board) -> None:
    """Draw the big screen, in any game."""
    screens(board.table.game).big_screen(board)
    links = invitations.on_show(board.table)
    invited = [(name, links[seat]) for name, seat in board.table.seats.items() if seat in links]
    if invited:
        with board.box("invitations"):
            words(board, "Scan your own code to take your seat", "strapline gold")
            with board.box("codes"):
                for name, link in invited[:MOST_CODES]:
                    with board.box("code", name):
                        board.art("", f"QR code for {name}", qr_code, link)
                        with board.box("row nowrap"):
                            portrait(board, board.person(name))
                            words(board, name, "name")
