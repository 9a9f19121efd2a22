"""Which save this tab has open. It is kept in the address, so that a reload comes back to it."""

from typing import Any, NoReturn
from urllib.parse import quote

import streamlit as st

from cinecore.app.server import tables
from cinecore.app.widgets.banner import notice
from cinecore.app.widgets.basics import page_file, plain, run_in_browser, tab_notes
from cinecore.basics.errors import CinecoreError
from cinecore.core.game import Game, V
from cinecore.core.table import Table


def open_table(game: Game[Any, V] | None = None) -> Table[V] | None:
    """Give this tab's save if it is of that game, or else that game's latest, and keep it in the address.

    If the tab's save is gone, this says so and gives None. No other save ever takes its place unasked.
    """
    try:
        return _open(game)
    except CinecoreError as error:
        st.warning(plain(error))
        return None


def current_table(game: Game[Any, V] | None = None) -> Table[V]:
    """Give the save that `open_table` does, for a page that is no use without one. With none, stop the page."""
    try:
        table = _open(game)
    except CinecoreError as error:
        comes_first(f"{error} Nothing has been changed.", "common/lobby", "Lobby")
    if table is None:
        comes_first(f"Start a game of {game.title} first." if game else "Start a game first.", "common/lobby", "Lobby")
    return table


def comes_first(message: str, page: str, title: str) -> NoReturn:
    """Say what has to be done before this page is of any use, link to where, and stop."""
    notice(message)
    with st.container(horizontal_alignment="center"):
        st.page_link(page_file(page), label=f"Go to the {title}", icon=":material/arrow_forward:")
    st.stop()


def game_in_play(wanted: str | None = None) -> str | None:
    """Name the game of the save that a page of the `wanted` game, or of any, would open. This changes nothing."""
    try:
        table = _find(wanted)
    except CinecoreError:
        return None
    return table.game if table else None


def _find(game: str | None) -> Table | None:
    chosen, named = tab_notes().get("save", ""), st.query_params.get("save", "")
    wanted = chosen if chosen.startswith(named) else named  # an older address has only the file's name
    table = tables.find(wanted) if wanted else None
    return table if table and game in (None, table.game) else tables.latest(game)


def _open(game: Game[Any, V] | None) -> Table[V] | None:
    table = _find(game.name if game else None)
    if table is None:
        return None
    save = tab_notes()["save"] = tables.reference(table)
    # Setting st.query_params would add to the history, and Back could then never leave the page.
    run_in_browser(f'history.replaceState(history.state, "", "?save={quote(save)}")', once=st.context.url or "")
    table = tables.find_to_play(save)
    if trouble := tables.backup_trouble(table):
        st.toast(plain(trouble), duration="long")
    return table
