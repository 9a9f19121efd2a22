"""The user's decks, series and film list, with the shipped ones. None but a chosen deck goes into a save."""

from collections.abc import Container
from functools import lru_cache
from pathlib import Path

import streamlit as st

from cinecore.content import Source
from cinecore.content.paths import data_folder, write_whole
from cinecore.content.spreadsheet import load_sheet, write_sheet
from cinecore.games.cineplexity import Deck
from cinecore.games.cineplexity.films import FilmList
from cinecore.games.cineplexity.series import SeriesList, shipped_series
from cinecore.storage.shelf import Shelf, own_file, read

DECKS = Shelf(Deck, "cineplexity/decks")


def pick_decks(in_play: Container[str] | None = None) -> list[Deck]:
    decks = DECKS.read()[0]
    chosen = [path for path, deck in decks.items() if in_play is None or deck.name in in_play]
    captions = {path: f"{deck.name} ({len(deck.cards)} cards)" for path, deck in decks.items()}
    paths = st.multiselect("Decks", list(decks), chosen, format_func=captions.__getitem__, select_all=False)
    return [decks[path] for path in paths]


def films_file() -> Path:
    return data_folder() / "cineplexity" / "films.csv"


def keep_films(films: FilmList) -> None:
    write_whole(films_file(), write_sheet(["title", "year"], ((film.title, film.year) for film in films.films)))


def own_films() -> FilmList | None:
    path = films_file()
    return _films(path, path.stat().st_mtime_ns) if path.exists() else None


def all_series() -> SeriesList:
    path = own_file("cineplexity", "series")
    return _series(path, path.stat().st_mtime_ns) if path.exists() else shipped_series()


@lru_cache(maxsize=1)
def _films(path: Path, changed: int) -> FilmList:
    return load_sheet(FilmList, Source.at(path))


@lru_cache(maxsize=1)
def _series(path: Path, changed: int) -> SeriesList:
    return shipped_series().plus(read(SeriesList, path))
