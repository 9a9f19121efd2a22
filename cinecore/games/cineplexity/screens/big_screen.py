"""Cineplexity on the big screen."""

from cinecore.app.board import Board, classes
from cinecore.app.board.big_screen import Ceremonies, cast_strip, showing
from cinecore.app.board.moments import MOST_IN_A_ROW, lineup, moment, words
from cinecore.app.board.people import portrait
from cinecore.basics.words import counted, listed, plural, shortened
from cinecore.games.cineplexity.events import Later, Won
from cinecore.games.cineplexity.rules.scenes import FIRST_HEADING
from cinecore.games.cineplexity.rules.view import View
from cinecore.games.cineplexity.screens import table_top
from cinecore.media.art.tokens import trophy
from cinecore.script.lines import Line
from cinecore.script.picture import Figure


def draw(board: Board[View]) -> None:
    """Draw the cards or the winner, over the score."""
    view = board.view
    title = f"Cineplexity · first to {view.target}"
    with showing(
        board, FIRST_HEADING, table_top.awaited(view), _CEREMONIES, title=title, moments_style=_beside_the_cards(view)
    ):
        if view.ending:
            _winner(board)
        else:
            _round(board)
    _scores(board)


def _round(board: Board[View]) -> None:
    view = board.view
    with board.box("spread plex-top"):
        words(board, table_top.challenge(view), "strapline one-line")
        table_top.buzzers(board)
        table_top.timer(board)
    if view.settings.score_only:
        lineup(board, [Figure(board.person(player.name), "determined") for player in view.leaders])
    else:
        table_top.cards(board)


def _scores(board: Board[View]) -> None:
    view = board.view
    ahead = sorted(view.players, key=lambda player: -player.points)[:MOST_IN_A_ROW]
    with cast_strip(board, len(ahead)):
        for player in (player for player in view.players if player in ahead):
            with board.box(classes("member", up=player.name in view.buzzes[:1], out=player.away), player.name):
                portrait(board, board.person(player.name), table_top.mood(view, player))
                with board.box("column"):
                    words(board, player.name, "name")
                    with board.box("row nowrap plex-tally"):
                        board.text(player.points, "display plex-points")
                        board.text(table_top.standing_in_words(view, player), "soft")
                    table_top.track(board, player)


def _winner(board: Board[View]) -> None:
    view = board.view
    winners = view.leaders
    with board.box("spread plex-final"):
        shown = winners[: table_top.MOST_WINNERS_SHOWN]
        lineup(board, [Figure(board.person(player.name), "delighted") for player in shown])
        with board.box("copy"):
            board.art("plex-trophy", "", trophy)
            words(board, f"{listed(player.name for player in winners)} {plural(len(winners), 'wins', 'win')}")
            score = f"{counted(winners[0].points, 'point')} in {counted(view.turns, 'round')}"
            words(board, score, "strapline gold")
            if view.watch_list:
                words(board, shortened(f"The watch list: {' · '.join(view.watch_list)}", 400), "prose on-black")


def _beside_the_cards(view: View) -> str:
    """The phones show new cards at once, so a moment must not hide them from the players who have no phone."""
    return classes(plex_aside=not (view.ending or view.paused or view.settings.score_only))


def _drum_roll(board: Board[View], line: Line, won: Won) -> None:
    """The standing picture then shows who has won."""
    with moment(board, line, 2.5, "sting", "title-card"), board.box("copy"):
        words(board, f"And the {plural(len(won.who), 'winner is', 'winners are')}…", "headline grand")


# A heading has no moment, since it would hide the cards.
_CEREMONIES: Ceremonies = {Won: _drum_roll, Later: lambda board, line, event: None}
