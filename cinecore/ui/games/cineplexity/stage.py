"""What every screen shows: the cards, the buzzers and the scoreboard."""

from collections.abc import Callable

from cinecore.games.cineplexity.cards import LEAD_INS, MOST_ON_THE_TABLE
from cinecore.games.cineplexity.state import Player
from cinecore.games.cineplexity.view import View
from cinecore.ui.board import Board, classes
from cinecore.words import counted, listed, plural


def cards(board: Board[View]) -> None:
    """Draw the cards on the table, or the winner."""
    view = board.view
    if view.ending:
        _winner(board)
        return
    three = len(view.table) == MOST_ON_THE_TABLE
    with board.box("row nowrap plex-top"):
        words = "Name a movie that fits any two…" if three else "Name a movie…"
        board.text("Keeping score" if view.settings.score_only else words, "big strong grow")
        board.text(f"{view.director} directs", "big clip")
        if view.settings.timer and not view.paused:
            board.timer(view.settings.timer, since="cards")
    with board.box(classes("plex-cards", plex_three=three), "Cards"):
        for place, card in enumerate(view.table):
            with board.box(classes(f"plex-card plex-{card.category}", plex_long=len(card.text) > 40)):
                board.text(card.category, "plex-category")
                lead_in = LEAD_INS[card.category]
                board.text(f"and {lead_in}" if place and not three else lead_in, "plex-lead")
                board.text(card.text, "plex-words")
        if view.paused and view.table:
            with board.box("plex-card plex-back"):
                board.text("?", "plex-words")


def _winner(board: Board[View]) -> None:
    view = board.view
    winners = view.leaders
    with board.box("panel plex-winner"):
        board.heading(f"🏆 {listed(player.name for player in winners)} {plural(len(winners), 'wins', 'win')}", "huge")
        board.text(f"with {counted(winners[0].points, 'point')}, in {counted(view.turns, 'round')}", "big")
        if view.watch_list:
            board.text(f"The watch list: {' · '.join(view.watch_list)}", "soft")


def buzzers(board: Board[View]) -> None:
    """Draw who has buzzed, in order."""
    order = "   ".join(f"{place}. {name}" for place, name in enumerate(board.view.buzzes, 1))
    board.text(f"🔔 {order}" if order else "", "big strong plex-buzzers")


def scoreboard(board: Board[View], name: Callable[[Player], None] | None = None) -> None:
    """Draw everyone's points. `name` draws a player's name, where that is to be a button."""
    view = board.view
    with board.box("plex-scores"):
        for player in view.players:
            directs = player.name == view.director and not view.ending
            with board.box(classes("seat", up=directs, out=player.away), player.name):
                if name:
                    name(player)
                else:
                    board.text(player.name, "big strong plex-name")
                with board.box("row nowrap"):
                    board.text(player.points, "plex-points")
                    to_go = view.target - player.points
                    board.text(f"{to_go} to go" if to_go > 0 else "wins", "soft grow clip")
                    if directs or player.away:
                        board.text("away" if player.away else "directs", "tag")
                with board.box("plex-track"):
                    for step in range(min(view.target, 20)):
                        reached = step * view.target < player.points * min(view.target, 20)
                        board.text("", classes("plex-step", plex_won=reached))
