"""The Decks and films page."""

from collections import Counter
from functools import partial
from pathlib import Path

import streamlit as st

from cinecore.app.board import Board
from cinecore.app.server.pictures import address
from cinecore.app.widgets.basics import done, download_button, plain, plain_errors
from cinecore.app.widgets.files import show_warnings, upload_yaml, warn_of
from cinecore.app.widgets.pictures import image
from cinecore.app.widgets.sheet_import import ROWS_SHOWN, import_sheet, show_rows
from cinecore.basics.words import counted, plural
from cinecore.core.moves import ChangeSettings
from cinecore.files import dump
from cinecore.games.cineplexity import Deck, UseDecks
from cinecore.games.cineplexity.art import category_badge
from cinecore.games.cineplexity.rules.cards import LEAD_INS
from cinecore.games.cineplexity.rules.films import FilmList
from cinecore.games.cineplexity.rules.series import SeriesList
from cinecore.games.cineplexity.rules.view import View
from cinecore.games.cineplexity.screens.library import (
    DECKS,
    deck_changes,
    decks_in_play,
    decks_told_apart,
    film_files,
    keep_deck,
    keep_films,
    own_films,
)
from cinecore.storage import trash
from cinecore.storage.shelf import own_file


def categories() -> None:
    """Draw each category's badge, with how many cards of it are on the shelf."""
    counts = Counter(card.category for deck in decks_told_apart().values() for card in deck.cards)
    badges = (
        f"<div>{image(address(category_badge, name))}<b>{name.title()}</b><br>{counted(counts[name], 'card')}</div>"
        for name in LEAD_INS
    )
    st.html(f'<div class="badges">{"".join(badges)}</div>')


def this_game(board: Board[View]) -> None:
    """Draw the choice of decks and categories for a game in play."""
    view, decks, in_play = board.view, decks_told_apart(), decks_in_play(board.view)
    names = {path: f"{deck.name} ({counted(len(deck.cards), 'card')})" for path, deck in decks.items()}
    board.heading(f"Cards in {board.table.name}")
    board.lasting("the decks", in_play, names.values())
    with board.box("row", "Decks"):
        chosen = [decks[path] for path, name in names.items() if board.toggle(name, path in in_play)]

    def deal() -> None:
        board.table.play(UseDecks(decks=tuple(chosen)))
        board.choices["dealt"] = (board.table.revision, _what_was_dealt(board.table.view()))

    with board.box("row"):
        board.button("Shuffle these in and deal", deal)
    revision, words = board.choices.get("dealt", (None, ""))
    board.text(words if revision == board.revision else "", "good")
    board.text("Categories in play", "label")
    with board.box("row", "Categories"):
        left_out = view.settings.leave_out
        for name in LEAD_INS:
            change = ChangeSettings(
                changes={"leave_out": [one for one in LEAD_INS if (one in left_out) != (one == name)]}
            )
            board.button(name.title(), change, style="toggle", pressed=name not in left_out)


def _what_was_dealt(view: View) -> str:
    if view.settings.score_only:
        return "The decks have changed. Nothing was dealt, because the app is only keeping score."
    if view.ending:
        return "The decks have changed, and the rematch will be dealt from them."
    return "The new cards are on the table."


def shelf() -> None:
    """Draw the decks that there are, with an upload for another."""
    st.header("Your own decks", anchor=False)
    st.caption(
        "A deck is a YAML file with a list of cards under each category. Download ours to see how. "
        "A deck with the name of one of yours replaces it."
    )
    upload_yaml("A deck as YAML", Deck, keep_deck, deck_changes)
    decks, faults = DECKS.read()
    own = DECKS.own_files()
    for path, deck in decks_told_apart().items():
        with st.container(horizontal=True):
            save = partial(_written, decks[path])
            download_button(plain(deck.name), save, path.name, key=str(path), icon=":material/download:")
            if path in own:
                _remove_button(deck.name, path)
    show_warnings(faults)
    warn_of(Deck, *(path for path in own if path in decks))
    warn_of(SeriesList, own_file("cineplexity", "series"))
    for path in own:
        if path not in decks:
            _remove_button(path.name, path)


def _written(deck: Deck) -> bytes:
    return dump(deck).encode()


def film_list() -> None:
    """Draw the upload for a film list, and the lists that there are."""

    def take(name: str, films: FilmList) -> str:
        keep_films(name, films)
        return f"Imported {counted(len(films.films), 'film')}."

    st.header("Film lists", anchor=False)
    st.caption("With a list, titles complete as you type, and a title that is cut short gets a warning.")
    import_sheet("A workbook or CSV with a title column, or a plain list", FilmList, _preview_films, take)
    files = film_files()
    with plain_errors():
        if films := own_films():
            st.text(f"The {plural(len(files), 'list holds', 'lists hold')} {counted(len(films.films), 'film')}.")
            films.cut_short("The End")  # indexes it now, and not in the middle of a round
    for path in files:
        _remove_button(path.name, path)


def _preview_films(films: FilmList) -> None:
    show_rows("The first rows, as they were understood", [film.model_dump() for film in films.films[:ROWS_SHOWN]])
    own = own_films()
    known = {(film.title, film.year) for film in own.films} if own else set()
    new = {(film.title, film.year) for film in films.films} - known
    st.text(f"It holds {counted(len(films.films), 'film')}, and adds {len(new):,} to those that you have.")


def _remove_button(name: str, path: Path) -> None:
    if st.button(plain(f"Remove {name}"), key=f"remove {path}", icon=":material/delete:"):
        with plain_errors():
            trash.discard(path)
            done(f"{name} is in the trash.")
