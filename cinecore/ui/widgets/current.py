"""Which save this tab has open. It is kept in the address, so that a reload comes back to it."""

from contextlib import suppress
from typing import Any, NoReturn
from urllib.parse import quote

import streamlit as st

from cinecore.errors import CinecoreError
from cinecore.game import Game, V
from cinecore.table import Table
from cinecore.ui.server import tables
from cinecore.ui.server.tables import file_name
from cinecore.ui.widgets.basics import page_file, plain


def open_table(game: Game[Any, V] | None = None) -> Table[V] | None:
    """Give this tab's save if it is of that game, or else the one played last."""
    wanted = game.name if game else None
    for name in filter(None, (st.query_params.get("save"), st.session_state.get("save"))):
        with suppress(CinecoreError):
            table = tables.find(name)
            if wanted in (None, table.game):
                return table
    return tables.latest(wanted)


def current_table(game: Game[Any, V] | None = None) -> Table[V]:
    """Give the save that `open_table` does, and put it in the address. With none, stop the page."""
    table = open_table(game)
    if table is None:
        comes_first(f"Start a game of {game.title} first." if game else "Start a game first.", "common/lobby", "Lobby")
    st.session_state["save"] = file_name(table)
    # Setting st.query_params would add to the history, and Back could then never leave the page.
    script = f'history.replaceState(history.state, "", "?save={quote(file_name(table))}")'
    page = quote(st.context.url or "")  # so that the script runs again on each page
    st.html(f'<i class="address" title="{page}"></i><script>{script}</script>', unsafe_allow_javascript=True)
    return table


def comes_first(message: str, page: str, title: str) -> NoReturn:
    """Say what has to be done before this page is of any use, link to where, and stop."""
    st.info(plain(message))
    st.page_link(page_file(page), label=f"Go to the {title}", icon=":material/arrow_forward:")
    st.stop()
