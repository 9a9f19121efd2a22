"""The Movies page."""

import streamlit as st

from cinecore.art.backdrops import Setting
from cinecore.ui.games.cinemania import movies
from cinecore.ui.games.cinemania.library import poster_address
from cinecore.ui.games.cinemania.movie_form import movie_form
from cinecore.ui.widgets.banner import banner
from cinecore.ui.widgets.basics import panel
from cinecore.ui.widgets.pictures import side_poster

banner("Movies", Setting("stage", "night"), "Cinemania! · Every troupe shares this shelf")
form, poster = st.columns([4.2, 1])
with form, panel("movie"):
    draft = movies.choose_draft()
    movie_form(draft.data)
    movies.save_bar(draft)
with poster:
    side_poster(poster_address(draft.saved))
movies.review(draft)
