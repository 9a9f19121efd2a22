"""The user's Movies, Advantages and Flaws, with the shipped ones."""

import streamlit as st

from cinecore.content import dump
from cinecore.content.paths import write_whole
from cinecore.games.cinemania import Movie, Traits
from cinecore.storage.shelf import Shelf, own_file, read

MOVIES = Shelf(Movie, "cinemania/movies")


def caption(movie: Movie) -> str:
    return f"{movie.title} ({', '.join(filter(None, [movie.genre, f'{len(movie.roles)} Roles']))})"


def pick_movie(*, optional: bool = False) -> Movie | None:
    movies = MOVIES.read()[0]
    paths = [*sorted(movies, key=lambda path: (path.parent != MOVIES.own, movies[path].title)), *[None] * optional]
    path = st.selectbox("Movie", paths, format_func=lambda p: caption(movies[p]) if p else "Decide later")
    return movies[path] if path else None


def own_traits() -> Traits:
    path = own_file("cinemania", "traits")
    return read(Traits, path) if path.exists() else Traits()


def keep_traits(more: Traits) -> None:
    write_whole(own_file("cinemania", "traits"), dump(own_traits().plus(more)).encode())
