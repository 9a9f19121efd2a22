"""All that a visitor with a token can see: one seat, or the big screen."""

from functools import partial

from cinecore.app.board import Board, script_so_far
from cinecore.app.board.change_look import first_face_button
from cinecore.app.board.connection import Connection, connection_named
from cinecore.app.board.keepsakes import offered
from cinecore.app.board.moments import later, words
from cinecore.app.board.people import face, portrait
from cinecore.app.board.phone_lines import cheer_button
from cinecore.app.board.projector import projector, prompter, screen
from cinecore.app.board.slides import Slide, draw_slide
from cinecore.app.board.terms import crib, crib_button, make_tappable
from cinecore.app.common.join_codes import qr_code
from cinecore.app.common.season_board import season_on_the_big_screen
from cinecore.app.common.startup import load_games
from cinecore.app.screens import screens
from cinecore.app.server import keys, tables
from cinecore.app.server.access import ASK_FOR_A_CODE, admit
from cinecore.app.server.season import the_season
from cinecore.basics.errors import CinecoreError, Refused, require

BETWEEN_GAMES = "No game has you in it just now. This page will open the next one by itself."
MOST_CODES = 8
PAUSE_BETWEEN_PAGES = 6  # steps, in which the last camera is put down


def connect(token: str | None, name: str, *, watching: bool = False) -> Connection:
    """Give a guest the board that their token opens: the one of this `name` that they have, or else a new one.

    A player who is away is also `watching` the big screen.
    """
    try:
        seat, follows = keys.seat_for(token), keys.follows_the_table(token)
    except CinecoreError as error:  # a stranger is told nothing about a save
        raise Refused(ASK_FOR_A_CODE) from error
    is_seated = seat and seat.player in (None, *tables.find(seat.save).seats.values())
    seat = require(seat if is_seated else None, BETWEEN_GAMES if follows else ASK_FOR_A_CODE)
    earlier = connection_named(name)
    if isinstance(earlier, Connection) and (earlier.seat, earlier.watches, earlier.token) == (seat, watching, token):
        return earlier
    load_games()
    draw = partial(big_screen, in_the_room=False) if watching else phone if seat.player else big_screen
    style = "phone" if draw is phone else "projected"
    connection = Connection(partial(admit, token, seat, watching=watching), draw, style, seat)
    connection.watches, connection.token = watching, token
    return connection


def phone(board: Board) -> None:
    """Draw a player's phone, in any game."""
    own = screens(board.table.game)
    terms = own.terms(board.view)
    with board.box("row nowrap me"):
        portrait(board, board.person(board.seat or ""))
        board.element("h1", "heading clip", board.seat or "")
        with board.box("row nowrap grow beside-the-name"):
            if not first_face_button(board, board.person(board.seat or "")):
                board.text(board.table.name, "soft clip grow save-name")
        cheer_button(board, board.seat or "")
        crib_button(board)
    if screening := board.screening:
        prompter(board, screening)
    offered(board)
    if lesson := board.room.lesson:
        _lesson(board, own.slides(board.view)[lesson.slide])
    else:
        with board.box("stage"):
            own.seat(board)
    make_tappable(board, board.nodes[-1:], terms)
    script_so_far(board)
    crib(board, terms)


def _lesson(board: Board, slide: Slide) -> None:
    with board.box("panel lesson", "How to play"):
        board.heading(slide.title)
        board.text(slide.text)
        if slide.practice:
            slide.practice(board)


def big_screen(board: Board, *, in_the_room: bool = True) -> None:
    """Draw the big screen, in any game. Away from the room it cannot work a film, and shows nobody's code."""
    if (screening := board.screening) and screening.on_the_big_screen:
        if in_the_room:
            projector(board, screening)
        else:
            with board.box("projector"):
                screen(board, screening, plays=False)
        return
    if board.room.shows_the_season(board.table):
        season_on_the_big_screen(board, the_season())
        return
    own = screens(board.table.game)
    if lesson := board.room.lesson:
        draw_slide(board, own.slides(board.view), lesson.slide)
    else:
        own.big_screen(board)
    if in_the_room:
        _invitations(board)


def _invitations(board: Board) -> None:
    links = keys.invitations_at(board.table)
    invited = [(name, links[seat]) for name, seat in board.table.seats.items() if seat in links]
    # No code ever takes the place of another while a camera may be on it, so a page goes only when it is all used.
    pages = [invited[first : first + MOST_CODES] for first in range(0, len(invited), MOST_CODES)]
    if page := next((page for page in pages if any(link for _, link in page)), None):
        with board.box("invitations"):
            words(board, "Scan your own code to take your seat", "strapline gold")
            with later(board, 0 if page is pages[0] else PAUSE_BETWEEN_PAGES, "codes", keyed=page[0][0]):
                for name, link in page:
                    _code(board, name, link)


def _code(board: Board, name: str, link: str) -> None:
    with board.box("code", name):
        if link:
            board.art("", f"QR code for {name}", qr_code, link)
        else:
            with board.box("joined"):
                face(board, board.person(name), "delighted")
        with board.box("row nowrap"):
            portrait(board, board.person(name))
            words(board, name if link else f"✓ {name}", "name")
