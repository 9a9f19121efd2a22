"""The Decks and films page."""

from functools import partial

import streamlit as st

from cinecore.content import Source, dump, load
from cinecore.content.spreadsheet import load_sheet
from cinecore.games.cineplexity import Deck, UseDecks
from cinecore.games.cineplexity.cards import LEAD_INS
from cinecore.games.cineplexity.films import FilmList
from cinecore.games.cineplexity.view import View
from cinecore.moves import ChangeSettings
from cinecore.storage import trash
from cinecore.table import Table
from cinecore.ui.games.cineplexity.library import DECKS, films_file, keep_films, own_films, pick_decks
from cinecore.ui.widgets.basics import done, plain, plain_errors, upload
from cinecore.words import counted


def this_game(table: Table[View]) -> None:
    """Draw the choice of decks and categories for a game in play."""
    view = table.view()
    st.header(plain(f"Cards in {table.name}"), anchor=False)
    with st.form("decks", border=False):
        decks = pick_decks(view.decks)
        if st.form_submit_button("Shuffle these in and deal"):
            table.play(UseDecks(decks=tuple(decks)))
            done("The new cards are on the table.")
    with st.form("categories", border=False):
        left_out = st.pills(
            "Categories to leave out",
            list(LEAD_INS),
            selection_mode="multi",
            default=view.settings.leave_out,
            format_func=str.title,
        )
        if st.form_submit_button("Leave these out"):
            table.play(ChangeSettings(changes={"leave_out": left_out}))
            done("The categories have changed.")


def shelf() -> None:
    """Draw the decks that there are, with an upload for another."""

    def take(name: str, data: bytes) -> str:
        deck = load(Deck, Source.of(name, data))
        DECKS.add(deck.name, deck)
        return f"{deck.name} is on the shelf, with {len(deck.cards)} cards."

    st.header("Your own decks", anchor=False)
    st.caption("A deck is a YAML file with a list of cards under each category. Download ours to see how.")
    upload("A deck as YAML", take)
    decks, faults = DECKS.read()
    for fault in faults:
        st.warning(plain(fault))
    with st.container(horizontal=True):
        for path, deck in decks.items():
            save = partial(dump, deck)
            st.download_button(plain(deck.name), save, path.name, key=str(path), icon=":material/download:")


def film_list() -> None:
    """Draw the upload for a film list, and how long the present one is."""

    def take(name: str, data: bytes) -> str:
        films = load_sheet(FilmList, Source.of(name, data))
        keep_films(films)
        return f"Imported {len(films.films):,} films."

    st.header("Film list", anchor=False)
    st.caption("With one, titles complete as you type, and a title that is cut short gets a warning.")
    upload("A CSV with a title column, and perhaps a year", take)
    with plain_errors():
        if films := own_films():
            st.text(f"The list holds {counted(len(films.films), 'film')}.")
            films.cut_short("The End")  # indexes it now, and not in the middle of a round
    if films_file().exists() and st.button("Remove the list"):
        trash.discard(films_file())
        done("It is in the trash.")
