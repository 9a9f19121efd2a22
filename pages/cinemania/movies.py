"""The Movies page."""

import streamlit as st

from cinecore.ui.games.cinemania import movies
from cinecore.ui.games.cinemania.movie_form import movie_form
from cinecore.ui.games.cinemania.movie_review import review
from cinecore.ui.games.cinemania.movie_sections import sections
from cinecore.ui.games.cinemania.new_movie import new_movie

draft = movies.choose_draft()
with st.container():
    new_movie()
movie_form(draft)
sections(draft)
with st.container():
    review(draft)
movies.save_bar(draft)
