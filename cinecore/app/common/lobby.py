"""The front of the lobby: what is now showing, and the games' posters."""

import streamlit as st

from cinecore.app.common import new_game
from cinecore.app.common.resuming import resume
from cinecore.app.common.save_banner import summary_of
from cinecore.app.screens import games_as_billed, poster_of_game, screens
from cinecore.app.server import tables
from cinecore.app.widgets.banner import banner
from cinecore.app.widgets.basics import page_file, plain
from cinecore.app.widgets.pictures import image
from cinecore.basics.words import counted
from cinecore.core.catalogue import find_game, folder_name
from cinecore.media.art.backdrops import Setting
from cinecore.storage.folder import save_files


def now_showing() -> None:
    """Draw the save that was played last, with the buttons that go back to it, or else a welcome."""
    table = tables.latest()
    if table is None:
        steps = "Pick a poster, say who is playing, and start. The app keeps the score and writes the screenplay."
        banner("A night at the pictures", Setting("street", "dusk"), steps)
        return
    summary, save = summary_of(table), tables.reference(table)  # in the keys, so that a late click opens no other
    title, kicker = summary.movie or table.name, f"Now showing · {find_game(table.game).title}"
    with banner(title, summary.setting, kicker, summary.cast, note=summary.progress, tall=True):
        if st.button(plain(f"Resume {table.name}"), key=f"resume {save}", type="primary", icon=":material/play_arrow:"):
            resume(table)
        tip = "A call sheet: the last Scene, the marked lines, and everyone's state."
        if st.button("Previously on…", key=f"previously {save}", help=tip):
            resume(table, "common/previously")


def posters() -> None:
    """Draw a poster for each game, which leads to its form, with its demo below."""
    with st.container(horizontal=True, vertical_alignment="center", key="bills-heading"):
        st.header("Start something new", anchor=False)
        for name in games_as_billed():
            if link := screens(name).lobby_link:
                label, page = link
                st.page_link(page_file(f"{folder_name(name)}/{page}"), label=label, icon=":material/edit:")
        if saves := save_files():
            st.html(f'<a class="to-saves" href="#saves">↓ {counted(len(saves), "save")}</a>', width="content")
    with st.container(key="bills"):
        for game in map(find_game, games_as_billed()):
            with st.container(gap="xxsmall", horizontal_alignment="center"):
                with st.container(key=f"bill-{game.name}"):
                    st.html(image(poster_of_game(game.name), "one-sheet"))
                    label, key = f"Play {game.title}", f"play-{game.name}"
                    st.button(label, key=key, width="stretch", on_click=new_game.choose, args=(game.name,))
                new_game.demo_button(game)
