"""The Movies page."""

import streamlit as st

from cinecore.ui.games.cinemania import movies
from cinecore.ui.games.cinemania.marking_page import markup_in_the_address, offers_to_mark_up, show_markup
from cinecore.ui.games.cinemania.movie_form import movie_form
from cinecore.ui.games.cinemania.movie_review import review
from cinecore.ui.games.cinemania.movie_sections import sections
from cinecore.ui.games.cinemania.new_movie import new_movie

if markup := markup_in_the_address():
    show_markup(markup)
else:
    draft = movies.choose_draft()
    with st.container():
        offers_to_mark_up()
        new_movie()
    movie_form(draft)
    sections(draft)
    with st.container():
        review(draft)
    movies.save_bar(draft)
