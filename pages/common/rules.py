"""The Rules page."""

import streamlit as st

from cinecore.games import NAMES, find_game
from cinecore.storage.shelf import own_or_shipped
from cinecore.ui.common.rule_book import sections
from cinecore.ui.server import tables
from cinecore.ui.widgets.basics import plain
from cinecore.ui.widgets.current import open_table

playing = open_table()
with st.container(horizontal=True, vertical_alignment="bottom"):
    first = playing.game if playing else NAMES[0]
    game = st.segmented_control("Game", NAMES, default=first, required=True, format_func=lambda n: find_game(n).title)
    search = st.text_input("Search the rules", type="search", live=True)

table = playing if playing and playing.game == game else tables.latest(game)
settings = table.view().settings if table else own_or_shipped(find_game(game).settings, game, "settings")
st.caption(plain(f"With the settings of {table.name}." if table else "With the settings for a new game."))
with st.container(width=760):
    for section in sections(game, settings, search) or ["No rule has all of those words."]:
        st.markdown(section)
