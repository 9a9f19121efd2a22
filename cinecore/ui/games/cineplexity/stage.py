"""What every screen shows: the cards, the buzzers and the scoreboard."""

from collections.abc import Callable

from cinecore.games.cineplexity.cards import LEAD_INS, MOST_ON_THE_TABLE
from cinecore.games.cineplexity.state import Player, View
from cinecore.ui.board import Board
from cinecore.words import counted, listed


def cards(board: Board) -> None:
    view: View = board.view
    if view.ending:
        _winner(board)
        return
    three = len(view.table) == MOST_ON_THE_TABLE
    with board.box("row nowrap"):
        words = "Name a movie that fits any two…" if three else "Name a movie…"
        board.text("Keeping score" if view.settings.score_only else words, "big strong grow")
        board.text(f"{view.director} directs", "big clip")
        if view.settings.timer and not view.paused:
            board.timer(view.settings.timer, (view.reel, view.turns, view.table))
    with board.box(f"plex-cards{' plex-three' * three}", "Cards"):
        for place, card in enumerate(view.table):
            with board.box(f"plex-card plex-{card.category}{' plex-long' * (len(card.text) > 40)}"):
                board.text(card.category, "plex-category")
                board.text(f"{'and ' * (place > 0 and not three)}{LEAD_INS[card.category]}", "plex-lead")
                board.text(card.text, "plex-words")
        if view.paused and view.table:
            with board.box("plex-card plex-back"):
                board.text("?", "plex-words")


def _winner(board: Board) -> None:
    view: View = board.view
    winners = view.leaders
    with board.box("panel plex-winner"):
        board.heading(f"🏆 {listed(player.name for player in winners)} win{'s' * (len(winners) == 1)}", "huge")
        board.text(f"with {counted(winners[0].points, 'point')}, in {counted(view.turns, 'round')}", "big")
        if view.watch_list:
            board.text(f"The watch list: {' · '.join(view.watch_list)}", "soft")


def buzzers(board: Board) -> None:
    order = "   ".join(f"{place}. {name}" for place, name in enumerate(board.view.buzzes, 1))
    board.text(f"🔔 {order}" if order else "", "big strong plex-buzzers")


def scoreboard(board: Board, name: Callable[[Player], None] | None = None) -> None:
    """`name` draws each player's name, where that is to be a button."""
    view: View = board.view
    with board.box("plex-scores"):
        for player in view.players:
            directs = player.name == view.director and not view.ending
            with board.box(f"seat{' up' * directs}{' out' * player.away}", player.name):
                name(player) if name else board.text(player.name, "big strong clip")
                with board.box("row nowrap"):
                    board.text(player.points, "plex-points")
                    to_go = view.target - player.points
                    board.text(f"{to_go} to go" if to_go > 0 else "wins", "soft grow clip")
                    if directs or player.away:
                        board.text("away" if player.away else "directs", "tag")
                with board.box("plex-track"):
                    for step in range(min(view.target, 20)):
                        reached = step * view.target < player.points * min(view.target, 20)
                        board.text("", "plex-step plex-won" if reached else "plex-step")
