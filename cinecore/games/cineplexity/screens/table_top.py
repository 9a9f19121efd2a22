"""What every screen shows: the cards, the buzzers and the scoreboard."""

from collections.abc import Callable

from cinecore.app.board import Board, classes
from cinecore.app.board.people import Waiting, name_style, on_set, portrait
from cinecore.basics.words import counted, listed, plural
from cinecore.games.cineplexity.art import CATEGORY_COLOURS, category_badge
from cinecore.games.cineplexity.events import CardsRead
from cinecore.games.cineplexity.rules.cards import LEAD_INS, MOST_ON_THE_TABLE
from cinecore.games.cineplexity.rules.scenes import FIRST_HEADING
from cinecore.games.cineplexity.rules.state import Player
from cinecore.games.cineplexity.rules.view import View
from cinecore.media.art.tokens import trophy
from cinecore.script.picture import Mood

MOST_STEPS = 20
MOST_WINNERS_SHOWN = 4


def awaited(view: View) -> Waiting | str:
    """Say whom the table is waiting for."""
    if view.ending:
        return "The game is over"
    if view.paused:
        return Waiting("to turn up the next card", [view.director])
    if view.buzzes:
        return Waiting("to name a movie", view.buzzes[:1])
    return f"Anyone but {view.director} may name a movie"


def mood(view: View, player: Player) -> Mood:
    """Give a player's expression."""
    if view.ending:
        return "delighted" if player in view.leaders else "sad"
    if view.buzzes[:1] == [player.name]:
        return "talking"
    return "determined" if player.points == view.target - 1 else ""


def table(board: Board[View]) -> None:
    """Draw the screening room, with the cards on the table or the winner."""
    view = board.view
    with on_set(board, FIRST_HEADING, "plex-set"):
        if view.ending:
            _winner(board)
            return
        with board.box("row nowrap plex-top"):
            board.text(challenge(view), "display")
            board.text(f"{view.director} directs", "clip grow")
            timer(board)
        cards(board)
        if view.settings.score_only:
            _leaders(board)


def challenge(view: View) -> str:
    """Say what the players are asked for."""
    if view.settings.score_only:
        return f"Keeping score · round {view.turns + 1}"
    return "Name a movie that fits any two…" if len(view.table) == MOST_ON_THE_TABLE else "Name a movie…"


def timer(board: Board[View]) -> None:
    """Draw the round's clock, if there is one."""
    if board.view.settings.timer and not board.view.paused:
        board.timer(board.view.settings.timer, since=CardsRead)


def cards(board: Board[View]) -> None:
    """Draw the cards on the table. Each is keyed by its words, so that only a new one is dealt in."""
    view = board.view
    three = len(view.table) == MOST_ON_THE_TABLE
    with board.box("plex-cards", "Cards"):
        for place, card in enumerate(view.table):
            style, band = classes("plex-card", plex_long=len(card.text) > 40), CATEGORY_COLOURS[card.category]
            with board.box(style, keyed=str(card), css=f"--band:{band}", data_sound="card"):
                with board.box("plex-category"):
                    board.art("", "", category_badge, card.category)
                    board.text(card.category, "display")
                lead_in = LEAD_INS[card.category]
                board.text(f"and {lead_in}" if place and not three else lead_in, "plex-lead")
                with board.box("plex-words fit"):
                    board.text(card.text)
        if view.paused and view.table:
            with board.box("plex-card plex-back"):
                board.text("?", "display")


def _winner(board: Board[View]) -> None:
    view = board.view
    winners = view.leaders
    with board.box("plex-winner"):
        _leaders(board)
        with board.box("column"):
            board.art("plex-trophy", "", trophy)
            board.heading(f"{listed(player.name for player in winners)} {plural(len(winners), 'wins', 'win')}")
            board.text(f"with {counted(winners[0].points, 'point')}, in {counted(view.turns, 'round')}", "big")
            if view.watch_list:
                board.text(f"The watch list: {' · '.join(view.watch_list)}", "plex-watch")


def _leaders(board: Board[View]) -> None:
    with board.box("lineup plex-leaders"):
        for player in board.view.leaders[:MOST_WINNERS_SHOWN]:
            with board.box("place"):
                portrait(board, board.person(player.name), mood(board.view, player), "bust")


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
                    board.text(player.name, name_style(player.name, "plex-name"))
                with board.box("row nowrap"):
                    portrait(board, board.person(player.name), mood(view, player))
                    board.text(player.points, "display plex-points")
                    board.text(standing_in_words(view, player), "small soft")
                track(board, player)


def standing_in_words(view: View, player: Player) -> str:
    """Say how far a player is from winning, or what keeps them from scoring."""
    to_go = view.target - player.points
    if player.away:
        return "away"
    if view.ending:
        return "wins" if player in view.leaders else ""
    if player.name == view.director:
        return "directs"
    return "match point" if to_go == 1 else f"{to_go} to go"


def track(board: Board[View], player: Player) -> None:
    """Draw a player's points as frames of film."""
    target = board.view.target
    steps = min(target, MOST_STEPS)
    with board.box("plex-track"):
        for step in range(steps):
            board.text("", classes("plex-step", plex_won=step * target < player.points * steps))
