"""The user's decks, series and film lists, with the shipped ones. None but a chosen deck goes into a save."""

from collections import Counter
from pathlib import Path

import streamlit as st

from cinecore.app.widgets.files import Change
from cinecore.basics.words import counted, fold
from cinecore.files import Source
from cinecore.files.paths import cached_until_changed, free_path, slug, write_whole
from cinecore.files.spreadsheet import load_sheet, write_sheet
from cinecore.files.yaml_file import read_cached
from cinecore.games.cineplexity import Deck
from cinecore.games.cineplexity.rules.films import FilmList
from cinecore.games.cineplexity.rules.series import SeriesList, shipped_series
from cinecore.games.cineplexity.rules.view import View
from cinecore.storage.folder import data_folder
from cinecore.storage.shelf import Shelf, own_file

DECKS = Shelf(Deck, "cineplexity/decks")


def decks_told_apart() -> dict[Path, Deck]:
    """Give the decks on the shelf. One whose name an earlier deck has gets its file's name too."""
    decks: dict[Path, Deck] = {}
    for path, deck in DECKS.read().good.items():
        name = deck.name
        while any(fold(name) == fold(earlier.name) for earlier in decks.values()):
            name = f"{name} ({path.name})"
        decks[path] = deck.model_copy(update={"name": name})
    return decks


def keep_deck(deck: Deck) -> str:
    """Put a deck on the shelf, in the place of the user's own of that name, and say what was done."""
    cards = counted(len(deck.cards), "card")
    for path in _namesakes(deck):
        DECKS.replace(path, deck)
        return f"{deck.name} is replaced, and now has {cards}. The old one is in the trash."
    DECKS.add(deck.name, deck)
    return f"{deck.name} is on the shelf, with {cards}."


def deck_changes(deck: Deck) -> list[Change]:
    """Say what keeping a deck would replace."""
    return [Change(f"Cards in {old.name}", len(old.cards), len(deck.cards)) for old in _namesakes(deck).values()]


def _namesakes(deck: Deck) -> dict[Path, Deck]:
    own = DECKS.own_files()
    return {path: old for path, old in DECKS.read().good.items() if path in own and fold(old.name) == fold(deck.name)}


def decks_in_play(view: View) -> list[Path]:
    """Give the decks of the shelf that a game is played with. An older save knows only names, which two may share."""
    decks = DECKS.read().good
    if view.deck_fingerprints:
        return [path for path, deck in decks.items() if deck.fingerprint in view.deck_fingerprints]
    uses = Counter(fold(deck.name) for deck in decks.values())
    return [path for path, deck in decks.items() if deck.name in view.decks and uses[fold(deck.name)] == 1]


def pick_decks() -> list[Deck]:
    """Draw the choice of decks for a new game. At first it has them all."""
    decks = decks_told_apart()
    captions = {path: f"{deck.name} ({counted(len(deck.cards), 'card')})" for path, deck in decks.items()}
    paths = st.multiselect("Decks", list(decks), list(decks), format_func=captions.__getitem__, select_all=False)
    return [decks[path] for path in paths]


def film_files() -> list[Path]:
    """List the user's film lists."""
    return sorted((data_folder() / "cineplexity").glob("films*.csv"))


def keep_films(name: str, films: FilmList) -> None:
    """Keep a film list beside the user's others, in a file named after the one that it came in."""
    stem = name.partition(".")[0]
    path = free_path(data_folder() / "cineplexity", stem if slug(stem).startswith("films") else f"films {stem}", ".csv")
    write_whole(path, write_sheet(["title", "year"], ((film.title, film.year) for film in films.films)), replace=False)


def own_films() -> FilmList | None:
    """Give the films of all the user's lists, if there are any."""
    files = film_files()
    return _films(*files) if files else None


def all_series() -> SeriesList:
    """Give our list of series, with the user's own added."""
    path = own_file("cineplexity", "series")
    return _series(path) if path.exists() else shipped_series()


@cached_until_changed(1)
def _films(*files: Path) -> FilmList:
    lists = [load_sheet(FilmList, Source.at(path)) for path in files]
    films = {(film.title, film.year): film for each in lists for film in each.films}
    return FilmList.model_construct(films=list(films.values()))


@cached_until_changed(1)
def _series(path: Path) -> SeriesList:
    return shipped_series().plus(read_cached(SeriesList, path).content)
