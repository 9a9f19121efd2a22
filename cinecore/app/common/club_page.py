"""The Club page: the season, with the way to its members and to the big screen."""

from collections.abc import Hashable
from datetime import date
from typing import Any

import streamlit as st

from cinecore.app.board.fields import Form
from cinecore.app.board.mount import show_plain
from cinecore.app.common.members_page import newcomers
from cinecore.app.common.season_board import season_page, so_far
from cinecore.app.server import keys
from cinecore.app.server.rooms import room_of
from cinecore.app.server.season import Season, the_season, version
from cinecore.app.widgets.basics import panel
from cinecore.app.widgets.charts import line_chart
from cinecore.script.looks.choices import PEOPLE
from cinecore.storage.club import told_apart

MOST_LINES, MOST_POINTS = 8, 12


def club_page() -> None:
    """Draw the page."""
    show_plain("club", "", draw, _version)
    _wins_over_time(the_season())


def _version() -> Hashable:
    table = keys.the_table()
    return version(), table and room_of(table).shows_the_season(table)


def draw(board: Form) -> None:
    """Draw the season. Until there is a member, first offer to make some from the saves."""
    season = the_season()
    with board.box("bar"):
        board.heading("The Club")
        board.text(so_far(season), "soft grow")
        _big_screen_button(board)
        board.link("Members", "common/members")
    if not season.club.regulars:
        newcomers(board, season)
    season_page(board, season)


def _big_screen_button(board: Form) -> None:
    if table := keys.the_table():
        room, is_on = room_of(table), room_of(table).shows_the_season(table)

        def flip() -> None:
            room.season_until = None if is_on else table.save.header.settled

        label = "On the big screen"
        board.button(label, flip, name=label, style="toggle", tip="Until the next move", pressed=is_on)


def _wins_over_time(season: Season) -> None:
    careers = [career for career in season.careers[:MOST_LINES] if career.wins]
    nights = sorted({game.night for game in season.games})
    if not careers or len(nights) < 2:
        return
    step = -(-len(nights) // MOST_POINTS)
    names = dict(zip(told_apart(career.member for career in careers), careers, strict=True))
    points: list[dict[str, Any]] = [
        {"Night": _short(night), "Member": name, "Wins": sum(won <= night for won in career.wins)}
        for night in nights[::-step][::-1]
        for name, career in names.items()
    ]
    colours = {name: PEOPLE[season.club.look_of(career.member).colour] for name, career in names.items()}
    with panel("wins"):
        st.header("Wins, night by night", anchor=False)
        line_chart(points, "Night", "Wins", "Member", colours, steps=False, height=260)


def _short(night: date) -> str:
    return f"{night.day} {night:%b %y}"
