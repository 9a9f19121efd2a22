"""The user's Movies, Advantages and Flaws, with the shipped ones."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import streamlit as st

from cinecore.app.server.pictures import address
from cinecore.app.widgets.files import show_warnings
from cinecore.app.widgets.pictures import cropped, pictured
from cinecore.basics.words import counted, joined
from cinecore.files import dump
from cinecore.files.paths import shipped, write_whole
from cinecore.files.yaml_file import read_cached
from cinecore.games.cinemania import Movie, Traits
from cinecore.games.cinemania.movies.casting import billed_looks, looks_of
from cinecore.games.cinemania.movies.filing import MOVIE_FILES
from cinecore.games.cinemania.movies.movie import media_of
from cinecore.games.cinemania.rules.traits import Trait
from cinecore.media.art.backdrops import Setting
from cinecore.media.art.billing import HEIGHT, WIDTH
from cinecore.media.art.posters import movie_poster
from cinecore.script.looks.kept import Looks
from cinecore.storage.shelf import Shelf, own_file

_SIMPLEST = ("Hot Agent", "Stage Combat", "Only a Flesh Wound")
OFFERED_AT_FIRST = len(_SIMPLEST)
MOVIES = Shelf(Movie, "cinemania/movies", MOVIE_FILES)


def caption(movie: Movie) -> str:
    """Name a Movie in a menu, with its genre and its number of Roles."""
    about = joined(", ", movie.genre, counted(len(movie.roles), "Role"))
    return f"{movie.title} ({about})"


def captions(movies: Mapping[Path, Movie]) -> dict[Path, str]:
    """Name each Movie of a menu. Streamlit knows a choice by its label, so two alike get their files' names."""
    plain = {path: caption(movie) for path, movie in movies.items()}
    uses = Counter(plain.values())
    return {path: f"{words} · {path.name}" if uses[words] > 1 else words for path, words in plain.items()}


def poster_address(movie: Movie, looks: Looks | None = None) -> str:
    """Give where a Movie's poster is: its own picture, or a drawn one, with a save's faces if `looks` are given."""
    return poster_of(dict(movie), media_of(movie).get(movie.picture), looks)


def poster_of(movie: Mapping[str, Any], own: bytes | None, looks: Looks | None = None) -> str:
    """Give where a poster is, from the fields of what need not be a whole Movie yet."""
    if own:
        return address(cropped, own, WIDTH, HEIGHT)
    return address(movie_poster, movie["title"], movie["genre"], billed_looks(movie, looks or looks_of(movie)))


def genres() -> list[Movie]:
    """Give the Movies that a new one can start from. Their Roles, Extras and Scenes are our stock."""
    return [read_cached(Movie, path).content for path in sorted(shipped("cinemania", "genres").glob("*.yaml"))]


def pick_movie() -> Movie | None:
    """Draw the Movies' posters to choose from, the user's own first, with the choice to decide later."""

    def label(path: Path | None) -> str:
        if path is None:
            return pictured(address(movie_poster, "Coming soon", "", (), Setting("theatre", "night")), "Decide later")
        return pictured(poster_address(movies[path]), names[path])

    movies = MOVIES.read().good
    names = captions(movies)
    paths = sorted(movies, key=lambda path: (path.parent != MOVIES.own, movies[path].title))
    wanted = next((place for place, path in enumerate(paths) if path.name == st.query_params.get("movie")), 0)
    path = st.radio("Movie", [*paths, None], wanted, format_func=label, key="gallery-movies", horizontal=True)
    st.html('<a href="movies">Or write a Movie of your own</a>')
    if path:
        show_warnings(MOVIES.reading(path).doubts)
    return movies[path] if path else None


def own_traits() -> Traits:
    """Give the Advantages and Flaws that the user has added."""
    path = own_file("cinemania", "traits")
    return read_cached(Traits, path).content if path.exists() else Traits()


def keep_traits(more: Traits) -> None:
    """Add to the user's own Advantages and Flaws."""
    write_whole(own_file("cinemania", "traits"), dump(own_traits().plus(more)).encode())


def simplest_first(advantages: list[Trait]) -> list[Trait]:
    """Put first those Advantages that someone who has never played can choose between."""
    return sorted(advantages, key=lambda trait: trait.name not in _SIMPLEST)
