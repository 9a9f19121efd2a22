"""The Decks and films page."""

import streamlit as st

from cinecore.games.cineplexity import GAME
from cinecore.ui.games.cineplexity import decks
from cinecore.ui.widgets.basics import page_file, plain_errors
from cinecore.ui.widgets.current import open_table

with st.container(horizontal=True, vertical_alignment="center"):
    st.title("Decks and films", anchor=False)
    st.page_link(page_file("cineplexity/score"), label="On to the Score", icon=":material/arrow_forward:")

cards, films = st.columns(2, gap="large")
with cards:
    with plain_errors():
        if table := open_table(GAME):
            decks.this_game(table)
    decks.shelf()
with films:
    decks.film_list()
