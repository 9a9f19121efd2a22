"""The lobby: resuming, starting, and looking after saves."""

import re
from datetime import datetime
from pathlib import Path

import streamlit as st

from cinecore.chance import new_seed
from cinecore.errors import CinecoreError
from cinecore.games import NAMES, find_game
from cinecore.playtest.simulation import bot_names, stage
from cinecore.storage import trash
from cinecore.storage.folder import data_folder, save_files
from cinecore.storage.shelf import own_or_shipped
from cinecore.table import Table, new
from cinecore.ui.common.screens import resume, screens
from cinecore.ui.server import keys, tables
from cinecore.ui.widgets.basics import done, one_page_of, plain, plain_errors, upload
from cinecore.words import listed

SAVES_A_PAGE = 5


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
        names = st.text_input("Players, in seating order", placeholder="Ana, Bo, Cy, Di")
        options = screens(name).new_game()
        usual_title = f"{game.title}, {datetime.now():%d %B}"
        title = st.text_input("Name of the save", placeholder=usual_title)
        start = st.form_submit_button("Start", type="primary")
    if start:
        players = [player for player in re.split("[,;，、]", names) if player.strip()]
        settings = own_or_shipped(game.settings, name, "settings").model_dump() | options
        resume(tables.keep(new(name, players, name=title or usual_title, **settings)))


def demos() -> None:
    """Draw a button for each game's demo."""
    st.header("Or look around first", anchor=False)
    with st.container(horizontal=True):
        for game in map(find_game, NAMES):
            if st.button(f"{game.title} demo", help="Bots play the first few minutes, then it is yours."):
                table = stage(game, bot_names(game.usual_players), new_seed(), {}, game.demo_moves)
                table.rename(f"{game.title} demo")
                resume(tables.keep(table))


def all_saves() -> None:
    """List the saves, with the upload and the trash."""
    st.header("Saves", anchor=False)
    for path in one_page_of(save_files(), SAVES_A_PAGE):
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            _save(path)
    st.caption(plain(f"They are kept in {data_folder()}"))
    with st.container(horizontal=True):
        with st.popover("Upload a save"):
            upload("A .cinecore file", _take_upload, megabytes=st.get_option("server.maxUploadSize"))
        with st.popover("Trash"):
            _trash()


def _take_upload(name: str, data: bytes) -> str:
    return f"{tables.take_in(name, data).name} is in the lobby."


def _save(path: Path) -> None:
    table: Table | None = None
    with st.container(gap=None):
        try:
            table = tables.find(path.name)
            players = listed(table.players) if len(table.players) < 7 else f"{len(table.players)} players"
            played = datetime.fromtimestamp(path.stat().st_mtime)
            st.markdown(f"**{plain(table.name)}**")
            st.caption(plain(f"{find_game(table.game).title} · {players or 'nobody yet'} · {played:%d %b, %H:%M}"))
        except CinecoreError as error:
            st.warning(plain(error))
    if table and st.button("Open", key=f"open {path.name}"):
        resume(table)
    with st.popover("More"), plain_errors():
        if table:
            if st.button("Previously on…", key=f"previously {path.name}"):
                resume(table, "common/previously")
            with st.form(f"rename {path.name}", border=False):
                name = st.text_input("Name", table.name)
                if st.form_submit_button("Rename"):
                    table.rename(name)
                    done("Renamed.")
            st.download_button("Download", table.to_bytes, path.name, key=f"download {path.name}", on_click="ignore")
        if st.button("Delete…", key=f"delete {path.name}"):
            _confirm_delete(path)


@st.dialog("Delete this save?")
def _confirm_delete(path: Path) -> None:
    st.text(f"{path.name} will go to the trash, where you can get it back.")
    with plain_errors():
        if st.button("Delete", type="primary"):
            tables.delete(path)
            keys.revoke_all(path.name)
            done("It is in the trash.")


def _trash() -> None:
    files = trash.discarded()
    if not files:
        st.caption("The trash is empty.")
    for path in files:
        with plain_errors():
            if st.button(plain(f"Restore {path.name}"), key=f"restore {path}"):
                done(f"{trash.restore(path).name} is back.")
