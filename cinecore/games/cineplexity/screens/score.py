"""The whole of a game in play, on one screen."""

from functools import partial

from cinecore.app.board import Board, live_screen, next_game_link, premiere_link, top_bar
from cinecore.app.board.people import name_style
from cinecore.basics.errors import BadFile
from cinecore.basics.words import joined
from cinecore.games.cineplexity import ClearBuzzers, Discard, NextCard, Point, Start, ThirdCard, warning
from cinecore.games.cineplexity.rules.state import Player
from cinecore.games.cineplexity.rules.view import View
from cinecore.games.cineplexity.screens import desk, table_top
from cinecore.games.cineplexity.screens.library import all_series, own_films

PANELS = {"Last point": desk.last_point, "People": desk.people, "Override": desk.override, "Game": desk.game}


def draw(board: Board[View]) -> None:
    """Draw the laptop's screen."""
    view = board.view
    game = f"Game {view.reel}" if view.reel > 1 else ""
    number = view.turns if view.ending else view.turns + 1
    with top_bar(board, joined(" · ", game, f"Round {number}", f"first to {view.target}"), secrets=False):
        if view.ending:
            premiere_link(board)
            next_game_link(board)
            board.link("Read the script", "common/script", style="")
            board.button("Rematch", Start(), style="primary")
    with live_screen(board):
        table_top.table(board)
        if view.ending:
            last_word(board)
            table_top.scoreboard(board)
        else:
            judge(board)
        with board.box("panel plex-desk"):
            PANELS[board.pills("Panel", list(PANELS), style="tabs")](board)


def judge(board: Board[View]) -> None:
    """Draw the director's controls, at the laptop or on their phone."""
    view = board.view
    by = board.seat or ""
    board.lasting("the round", (view.reel, view.turns), ["Title"])
    with board.box("row plex-call"):
        title = board.field("", name="Title", hint="The title, if you like. Then click who called it.")
        if view.settings.pause or view.paused:
            board.button("Next card", NextCard(by=by), style="primary", key="n")
        if not view.settings.score_only:
            board.button("Third card", ThirdCard(by=by), key="t", tip="When the table is stuck")
            board.button("Discard", Discard(by=by), key="d", tip="When it is still stuck")
    with board.box("row plex-hints"):
        _hints(board, title)
        if view.buzzes:
            table_top.buzzers(board)
            board.button("Clear buzzers", ClearBuzzers(by=by), style="tiny", key="b")

    def name(player: Player) -> None:
        seat = view.players.index(player) + 1
        board.button(
            player.name,
            Point(by=by, to=player.name, title=title),
            name=f"{player.name} scores",
            style=name_style(player.name, "plex-name"),
            key=str(seat % 10) if seat <= 10 else "",
            tip="A point",
            forget=["Title"],
        )

    table_top.scoreboard(board, name)


def last_word(board: Board[View]) -> None:
    """Draw the referee's word on the point that ended the game."""
    with board.box("row plex-hints"):
        _hints(board, "")


def _hints(board: Board[View], title: str) -> None:
    """The referee's word on the title being typed, or else on the one that has just scored."""
    view = board.view
    scored = view.decision
    if not (title or (scored and scored.title)):
        return
    try:
        films, series = own_films(), all_series()
    except BadFile as fault:
        board.text(fault, "bad clip")
        return
    judged, after, about = title, view.last_title, ""
    if scored and not title:
        judged, after, about = scored.title, scored.after, f"“{scored.title}” has scored. "
    if words := warning(judged, after, series=series, films=films):
        with board.box("row", role="status"):
            board.text(f"⚠ {about}{words}", "bad strong")
    if films:
        for film in films.complete(title):
            board.button(str(film), partial(board.choices.update, Title=str(film)), style="tiny")
