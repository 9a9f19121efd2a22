"""The Decks and films page."""

import streamlit as st

from cinecore.app.board import show
from cinecore.app.widgets.banner import banner
from cinecore.app.widgets.basics import page_file, panel, plain_errors
from cinecore.app.widgets.current import open_table
from cinecore.games.cineplexity import GAME
from cinecore.games.cineplexity.screens import decks
from cinecore.media.art.backdrops import Setting

with banner("Decks and films", Setting("library", "dusk"), "Cineplexity"):
    st.page_link(page_file("cineplexity/score"), label="On with the game", icon=":material/arrow_forward:")
decks.categories()

table = open_table(GAME)
*in_play, shelf, films = st.columns(3 if table else 2)
if table:
    with in_play[0], panel("this game"), plain_errors():
        show(table, decks.this_game, style="page-wide")
with shelf, panel("shelf"):
    decks.shelf()
with films, panel("films"):
    decks.film_list()
