"""Which save this tab has open. It is kept in the address, so that a reload comes back to it."""

from contextlib import suppress
from typing import NoReturn
from urllib.parse import quote

import streamlit as st

from cinecore.errors import CinecoreError
from cinecore.games import find_game
from cinecore.storage import saves
from cinecore.table import Table
from cinecore.ui.common.screens import screens
from cinecore.ui.widgets.basics import go, page_file, plain


def file_name(table: Table) -> str:
    return table.path.name if table.path else ""


def open_table(game: str | None = None) -> Table | None:
    """This tab's save if it is of that game, or else the one played last."""
    for name in filter(None, (st.query_params.get("save"), st.session_state.get("save"))):
        with suppress(CinecoreError):
            if game in (None, (table := saves.find(name)).game):
                return table
    return saves.latest(game)


def current_table(game: str | None = None) -> Table:
    """The same, for a page that is no use without one."""
    table = open_table(game)
    if table is None:
        comes_first(f"Start a game{f' of {find_game(game).title}' if game else ''} first.", "common/lobby", "Lobby")
    st.session_state["save"] = file_name(table)
    # Setting st.query_params would add to the history, and Back could then never leave the page.
    script = f'history.replaceState(history.state, "", "?save={quote(file_name(table))}")'
    page = quote(st.context.url or "")  # so that the script runs again on each page
    st.html(f'<i class="address" title="{page}"></i><script>{script}</script>', unsafe_allow_javascript=True)
    return table


def comes_first(message: str, page: str, title: str) -> NoReturn:
    st.info(plain(message))
    st.page_link(page_file(page), label=f"Go to the {title}", icon=":material/arrow_forward:")
    st.stop()


def resume(table: Table, page: str = "") -> NoReturn:
    st.session_state["save"] = file_name(table)
    go(page or screens(table.game).home(table.view()))
