"""Starting a game, from a form or as a demo."""

import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple, NoReturn

import streamlit as st

from cinecore.app.common.resuming import resume
from cinecore.app.common.who_is_here import Company, ask_who_is_here
from cinecore.app.screens import games_as_billed, poster_of_game, screens
from cinecore.app.server import tables
from cinecore.app.widgets.basics import DOUBLE_CLICK, panel, plain_errors, tab_notes
from cinecore.app.widgets.files import warn_of
from cinecore.app.widgets.pictures import side_poster, steps
from cinecore.basics.chance import new_seed
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.game import Game
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.core.table import Table, new
from cinecore.script.lines import evening_of
from cinecore.script.own_narration import Narration
from cinecore.storage.shelf import own_file, own_or_shipped


class Started(NamedTuple):
    """The save that this tab has just made, and what it was asked for with."""

    request: object
    at: float
    table: Table


def choose(name: str) -> None:
    """Turn the lobby to a game's form. The choice is in the address, so that Back returns to the posters."""
    st.query_params["new"] = name


def chosen() -> str | None:
    """Name the game whose poster has been clicked, if one has."""
    name = st.query_params.get("new")
    return name if name in NAMES else None


def draw(first: str) -> None:
    """Draw a game's poster, how it goes, and the form that starts it."""
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title("New game", anchor=False)
        name = choose_game(first)
        st.button("Back to the posters", icon=":material/arrow_back:", type="tertiary", on_click=st.query_params.clear)
    game = find_game(name)
    poster, form, about = st.columns([1, 2.5, 1.05])
    with poster:
        side_poster(poster_of_game(name))
    with form, panel("new game"), plain_errors():
        _form(game)
    with about, panel("how it goes"):
        how_it_goes(name)
        demo_button(game)


def choose_game(first: str) -> str:
    """Draw the choice between the games."""
    titles = {name: find_game(name).title for name in games_as_billed()}
    return st.segmented_control(
        "Game", titles, default=first, required=True, format_func=titles.__getitem__, label_visibility="collapsed"
    )


def how_it_goes(name: str) -> None:
    """Tell a game in a few sentences."""
    st.header("How it goes", anchor=False)
    st.html(steps(screens(name).how_it_goes))


def demo_button(game: Game) -> None:
    """Draw the button that starts a game's demo."""
    tip = "Bots play the first few minutes, then it is yours."
    if st.button(f"{game.title} demo", help=tip, type="tertiary", icon=":material/smart_display:"):
        _start(game.name, partial(_demo, game))


def _form(game: Game) -> None:
    name, usual_title = game.name, f"{game.title}, {evening_of(datetime.now()):%d %B}"
    st.header("Who is here tonight?", anchor=False)
    st.caption(game.blurb)
    with st.form("new game", border=False):
        with st.container():
            company = ask_who_is_here()
        with st.container():  # one element in any game, so that what is typed below it stays
            options = screens(name).new_game()
        with st.container(horizontal=True, vertical_alignment="bottom"):
            title = st.text_input("Name of the save", placeholder=usual_title, key="name of the save")
            start = st.form_submit_button("Start", type="primary", width=160)
    if start:
        request = (name, company.typed, [face.address for face in company.ticked], title)
        _start(request, partial(_new, game, company, title or usual_title, options))
    warn_of(game.settings, own_file(name, "settings"))
    warn_of(Narration, own_file(name, "narration"))


def _new(game: Game, company: Company, title: str, options: dict[str, Any]) -> Table:
    players = company.players()
    settings = own_or_shipped(game.settings, game.name, "settings").model_dump()
    settings |= screens(game.name).once_counted(len(players), options)
    table = tables.keep(new(game.name, list(players), name=title, **settings))
    company.seat_at(table, players)
    return table


def _demo(game: Game) -> Table:
    table = played_by_bots(game, bot_names(game.usual_players), new_seed(), screens(game.name).demo(), game.demo_moves)
    table.rename(f"{game.title} demo")
    return tables.keep(table)


def _start(request: object, make: Callable[[], Table]) -> NoReturn:
    """Make a save and go to it. Streamlit runs the page for each half of a double click, so look for the first."""
    notes = tab_notes()
    last: Started | None = notes.get("started")
    if last is None or last.request != request or time.monotonic() - last.at > DOUBLE_CLICK:
        table = make()
        last = notes["started"] = Started(request, time.monotonic(), table)
    resume(last.table)
