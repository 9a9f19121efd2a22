"""The Movies page."""

import streamlit as st

from cinecore.games.cinemania.screens.preparing import movies
from cinecore.games.cinemania.screens.preparing.casting_page import CASTING, show_casting
from cinecore.games.cinemania.screens.preparing.marking_page import (
    markup_in_the_address,
    offers_to_mark_up,
    show_markup,
)
from cinecore.games.cinemania.screens.preparing.movie_fields import unfolded
from cinecore.games.cinemania.screens.preparing.movie_form import movie_form
from cinecore.games.cinemania.screens.preparing.movie_review import review
from cinecore.games.cinemania.screens.preparing.movie_sections import sections
from cinecore.games.cinemania.screens.preparing.new_movie import new_movie

if markup := markup_in_the_address():
    show_markup(markup)
elif unfolded() == CASTING:
    show_casting(movies.choose_draft())
else:
    draft = movies.choose_draft()
    movies.shelf(draft)
    with st.container():
        offers_to_mark_up()
        new_movie()
    movie_form(draft)
    sections(draft)
    with st.container():
        review(draft)
    movies.save_bar(draft)
