"""The Movies page."""

from cinecore.ui.games.cinemania import movies
from cinecore.ui.games.cinemania.movie_form import movie_form

draft = movies.choose_draft()
movie_form(draft.data)
movies.save_bar(draft)
movies.review(draft)
