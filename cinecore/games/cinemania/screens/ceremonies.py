"""The moments that Cinemania's big screen draws by itself: the bids, the casting, the credits and the awards."""

from itertools import groupby

from cinecore.app.board import Board
from cinecore.app.board.big_screen import LINES_LOOKED_AT, Ceremonies
from cinecore.app.board.moments import MOST_IN_A_ROW, later, moment, play, star, words
from cinecore.app.board.people import look_of, portrait, standing
from cinecore.basics.words import counted
from cinecore.games.cinemania.events.actions import HELD
from cinecore.games.cinemania.events.careers import Awarded, BecameASuperstar, BidShown, Fates, RoleWon
from cinecore.games.cinemania.events.story import HandoutShown, NotesTold
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.people import star_name
from cinecore.media.art.tokens import envelope, trophy
from cinecore.script.events import Event
from cinecore.script.lines import Line
from cinecore.script.picture import STEP, close_up


def _bids(board: Board[View], line: Line, event: Event) -> None:
    """Bids are turned up together, so the last of them draws them all."""
    lines = board.table.save.public_lines(LINES_LOOKED_AT)
    runs = (list(run) for _, run in groupby(lines, key=lambda one: type(one.event)))
    last_run = next((run for run in runs if run[-1].id == line.id), [])
    bids = [one.event for one in last_run if isinstance(one.event, BidShown)]
    if not bids:
        return
    with moment(board, line, STEP * len(bids) + HELD, style="ensemble"):
        words(board, "The bids are in", "headline one-line")
        with board.box("lineup"):
            for place, bid in enumerate(bids[-MOST_IN_A_ROW:]):
                with standing(board, bid.who[0]._replace(role=""), "determined"):
                    words(board, bid.who[0].name, "name")
                    with later(board, place + 0.5, "turned", "card"):
                        board.text(bid.chips, "figure bid gold")
                        words(board, bid.role, "name")


def _cast(board: Board[View], line: Line, event: RoleWon) -> None:
    who = event.who[0]
    with moment(board, line, 2, "clapper"):
        star(board, who._replace(role=""), "delighted", style="slim")
        with board.box("copy centred"):
            words(board, star_name(board.view, who.name), "strapline gold")
            words(board, f"is {who.role}")
            words(board, f"for {counted(event.chips, 'chip')}", "strapline")
        has_photo = look_of(board, who).photo  # it would stand for the Role too, and so be here twice
        star(board, who._replace(seat="") if has_photo else who, style="slim flipped")


def _make_way(board: Board[View], line: Line, event: Event) -> None:
    """A handout, or what is told, is the standing picture. Its empty moment hurries the earlier ones off."""
    moment(board, line, 0.1)


def _credits(board: Board[View], line: Line, event: Event) -> None:
    seconds = 6 + 1.5 * len(event.who)
    with moment(board, line, seconds, "fanfare", "credits"), board.box("roll", css=f"--seconds:{seconds}s"):
        words(board, "The End", "headline grand centred")
        for person in event.who:
            with board.box("member"):
                portrait(board, person, "out" if person in event.whom else "happy")
                with board.box("column"):
                    words(board, person.role, "name")
                    words(board, star_name(board.view, person.name) if person.seat else "The Director", "name gold")


def _award(board: Board[View], line: Line, event: Awarded) -> None:
    winner, category = event.who[0]._replace(role=""), event.category
    with moment(board, line, 8, "sting", "award"):
        with later(board, 4, "", "fanfare"):
            star(board, winner, "delighted")
        with board.box("copy centred"):
            words(board, category, "strapline gold")
            with board.box("prize"):
                board.art("sealed", "", envelope)
                with later(board, 4):
                    board.art("", "", trophy)
            with later(board, 4):
                words(board, star_name(board.view, winner.name), "headline grand one-line")
                words(board, f"with {counted(event.votes, 'vote')}", "strapline")


def _superstar(board: Board[View], line: Line, event: Event) -> None:
    who = event.who[0]._replace(role="")
    play(board, line, close_up(who, "delighted", star_name(board.view, who.name), "is a Superstar", "fanfare"))


CEREMONIES: Ceremonies = {
    BidShown: _bids,
    RoleWon: _cast,
    HandoutShown: _make_way,
    NotesTold: _make_way,
    Fates: _credits,
    Awarded: _award,
    BecameASuperstar: _superstar,
}
