"""The lobby: resuming a game, and starting one."""

import re
import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import NamedTuple, NoReturn

import streamlit as st

from cinecore.chance import new_seed
from cinecore.game import Game
from cinecore.games import NAMES, find_game
from cinecore.playtest.simulation import bot_names, stage
from cinecore.script.own_narration import Narration
from cinecore.storage.shelf import own_file, own_or_shipped
from cinecore.table import Table, new
from cinecore.ui.common.screens import resume, screens
from cinecore.ui.server import tables
from cinecore.ui.widgets.basics import plain, tab_notes
from cinecore.ui.widgets.files import warn_of

DOUBLE_CLICK = 2  # seconds in which the same request again is taken for the same one


class Started(NamedTuple):
    """The save that this tab has just made, and what it was asked for with."""

    request: object
    at: float
    table: Table


def resume_last() -> None:
    """Draw the buttons that go back to the save that was played last."""
    if table := tables.latest():
        if st.button("Previously on…", help="A call sheet: the last Scene, the marked lines, and everyone's state."):
            resume(table, "common/previously")
        if st.button(plain(f"Resume {table.name}"), type="primary", icon=":material/play_arrow:"):
            resume(table)


def new_game() -> None:
    """Draw the form that starts a game."""
    st.header("New game", anchor=False)
    name = st.segmented_control(
        "Game",
        NAMES,
        default=NAMES[0],
        required=True,
        format_func=lambda name: find_game(name).title,
        label_visibility="collapsed",
    )
    game = find_game(name)
    st.caption(game.blurb)
    with st.form("new game", border=False):
        names = st.text_input("Players, in seating order", placeholder="Ana, Bo, Cy, Di", key="players")
        options = screens(name).new_game()
        usual_title = f"{game.title}, {datetime.now():%d %B}"
        title = st.text_input("Name of the save", placeholder=usual_title, key="name of the save")
        start = st.form_submit_button("Start", type="primary")
    if start:
        players = [player for player in re.split("[,;，、]", names) if player.strip()]
        settings = own_or_shipped(game.settings, name, "settings").model_dump() | options
        _start((name, names, title), lambda: new(name, players, name=title or usual_title, **settings))
    warn_of(game.settings, own_file(name, "settings"))
    warn_of(Narration, own_file(name, "narration"))


def demos() -> None:
    """Draw a button for each game's demo."""
    st.header("Or look around first", anchor=False)
    with st.container(horizontal=True):
        for game in map(find_game, NAMES):
            if st.button(f"{game.title} demo", help="Bots play the first few minutes, then it is yours."):
                _start(game.name, partial(_demo, game))


def _demo(game: Game) -> Table:
    table = stage(game, bot_names(game.usual_players), new_seed(), {}, game.demo_moves)
    table.rename(f"{game.title} demo")
    return table


def _start(request: object, make: Callable[[], Table]) -> NoReturn:
    """Make a save and go to it. Streamlit runs the page for each half of a double click, so look for the first."""
    notes = tab_notes()
    last: Started | None = notes.get("started")
    if last is None or last.request != request or time.monotonic() - last.at > DOUBLE_CLICK:
        table = tables.keep(make())
        last = notes["started"] = Started(request, time.monotonic(), table)
    resume(last.table)
