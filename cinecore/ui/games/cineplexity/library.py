"""The user's decks, series and film list, with the shipped ones. None but a chosen deck goes into a save."""

from collections.abc import Container
from functools import lru_cache
from pathlib import Path

import streamlit as st

from cinecore.content import Source
from cinecore.content.files import load_cached
from cinecore.content.paths import write_whole
from cinecore.content.spreadsheet import load_sheet, write_sheet
from cinecore.games.cineplexity import Deck
from cinecore.games.cineplexity.films import FilmList
from cinecore.games.cineplexity.series import SeriesList, shipped_series
from cinecore.storage.folder import data_folder
from cinecore.storage.shelf import Shelf, own_file

DECKS = Shelf(Deck, "cineplexity/decks")


def pick_decks(in_play: Container[str] | None = None) -> list[Deck]:
    """Draw the choice of decks. At first it has those in play, or else all of them."""
    decks = DECKS.read().good
    chosen = [path for path, deck in decks.items() if in_play is None or deck.name in in_play]
    captions = {path: f"{deck.name} ({len(deck.cards)} cards)" for path, deck in decks.items()}
    paths = st.multiselect("Decks", list(decks), chosen, format_func=captions.__getitem__, select_all=False)
    return [decks[path] for path in paths]


def films_file() -> Path:
    """Give the path of the user's film list."""
    return data_folder() / "cineplexity" / "films.csv"


def keep_films(films: FilmList) -> None:
    """Make this the user's film list."""
    write_whole(films_file(), write_sheet(["title", "year"], ((film.title, film.year) for film in films.films)))


def own_films() -> FilmList | None:
    """Give the user's film list, if there is one."""
    path = films_file()
    return _films(path, path.stat().st_mtime_ns) if path.exists() else None


def all_series() -> SeriesList:
    """Give our list of series, with the user's own added."""
    path = own_file("cineplexity", "series")
    return _series(path, path.stat().st_mtime_ns) if path.exists() else shipped_series()


@lru_cache(maxsize=1)
def _films(path: Path, changed: int) -> FilmList:
    return load_sheet(FilmList, Source.at(path))


@lru_cache(maxsize=1)
def _series(path: Path, changed: int) -> SeriesList:
    return shipped_series().plus(load_cached(SeriesList, path))
