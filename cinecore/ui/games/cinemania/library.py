"""The user's Movies, Advantages and Flaws, with the shipped ones."""

import streamlit as st

from cinecore.content import dump
from cinecore.content.files import read_cached
from cinecore.content.paths import write_whole
from cinecore.games.cinemania import Movie, Traits
from cinecore.storage.shelf import Shelf, own_file
from cinecore.ui.widgets.files import warn_of
from cinecore.words import joined

MOVIES = Shelf(Movie, "cinemania/movies")


def caption(movie: Movie) -> str:
    """Name a Movie in a menu, with its genre and its number of Roles."""
    about = joined(", ", movie.genre, f"{len(movie.roles)} Roles")
    return f"{movie.title} ({about})"


def pick_movie() -> Movie | None:
    """Draw a menu of the Movies, the user's own first, with the choice to decide later."""
    movies = MOVIES.read().good
    paths = sorted(movies, key=lambda path: (path.parent != MOVIES.own, movies[path].title))
    path = st.selectbox("Movie", [*paths, None], format_func=lambda p: caption(movies[p]) if p else "Decide later")
    if path:
        warn_of(Movie, path)
    return movies[path] if path else None


def own_traits() -> Traits:
    """Give the Advantages and Flaws that the user has added."""
    path = own_file("cinemania", "traits")
    return read_cached(Traits, path).content if path.exists() else Traits()


def keep_traits(more: Traits) -> None:
    """Add to the user's own Advantages and Flaws."""
    write_whole(own_file("cinemania", "traits"), dump(own_traits().plus(more)).encode())
