"""The Rules page."""

import streamlit as st

from cinecore.app.common.new_game import choose_game, how_it_goes
from cinecore.app.common.rule_book import sections
from cinecore.app.screens import games_as_billed, poster_of_game
from cinecore.app.server import tables
from cinecore.app.widgets.basics import panel, plain
from cinecore.app.widgets.current import open_table
from cinecore.app.widgets.pictures import side_poster
from cinecore.core.catalogue import find_game
from cinecore.storage.shelf import own_or_shipped

playing = open_table()
poster, book, summary = st.columns([1, 3.1, 1.1])
with book, st.container(horizontal=True, vertical_alignment="bottom"):
    game = choose_game(playing.game if playing else games_as_billed()[0])
    label = "Search the rules"
    search = st.text_input(label, type="search", live=True, placeholder=label, label_visibility="collapsed")
with poster:
    side_poster(poster_of_game(game))
with summary, panel("how it goes"):
    how_it_goes(game)

table = playing if playing and playing.game == game else tables.latest(game)
settings = table.view().settings if table else own_or_shipped(find_game(game).settings, game, "settings")
with book, panel("rules"):
    st.caption(plain(f"With the settings of {table.name}." if table else "With the settings for a new game."))
    for section in sections(game, settings, search) or ["No rule has all of those words."]:
        st.markdown(section)
