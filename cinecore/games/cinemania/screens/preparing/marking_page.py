"""The ways from the Movies page to the board on which notes are marked up."""

import time
from pathlib import Path

import streamlit as st

from cinecore.app.board.fields import Form
from cinecore.app.board.mount import show_plain
from cinecore.app.widgets.basics import DOUBLE_CLICK, panel, plain, tab_notes
from cinecore.games.cinemania import Movie
from cinecore.games.cinemania.movies.movie import NOTES_SUFFIXES
from cinecore.games.cinemania.movies.movie_files import is_notes, movie_file_at
from cinecore.games.cinemania.screens.library import MOVIES
from cinecore.games.cinemania.screens.preparing import mark_up
from cinecore.games.cinemania.screens.preparing.markups import Markup, find_markup, unfinished
from cinecore.games.cinemania.screens.preparing.movie_fields import edit, spoken


def markup_in_the_address() -> Markup | None:
    """Give the notes that this tab is marking up. The address names them, so a reload comes back to them."""
    turned_to, when = tab_notes().get("marking", ("", 0))
    # The second half of a double click comes with the address as it was before the first.
    is_just_now = turned_to and time.monotonic() - when < DOUBLE_CLICK
    if is_just_now and "notes" not in st.query_params:
        st.query_params["notes"] = turned_to
    return find_markup(st.query_params.get("notes", ""))


def turn_to(markup: Markup) -> None:
    """Have the page show some notes to be marked up."""
    tab_notes().update(unfolded=None, marking=(markup.id, time.monotonic()))
    st.query_params["notes"] = markup.id


def mark_up_shelved(path: Path, movie: Movie) -> None:
    """Turn to a Movie on the shelf: as its author wrote it, if it is notes."""
    file = movie_file_at(path)
    turn_to(Markup.of_notes(file) if is_notes(file.source) else Markup.of_movie(path, movie))


def show_markup(markup: Markup) -> None:
    """Put the board on the page."""
    notes = tab_notes()

    def draw(board: Form) -> None:
        mark_up.draw(markup, lambda path: notes.update(movie=path.name), board)
        if board.tab.next_page:
            notes.pop("marking", None)

    show_plain("mark-up", str(id(markup)), draw, markup.version)


def offers_to_mark_up() -> None:
    """Offer the notes that were left half marked, and the shelf's notes that have not been marked up."""
    good = MOVIES.read().good
    waiting = {markup.document.name: markup for markup in unfinished()}
    finished = {movie.title for path, movie in good.items() if path.suffix.lower() not in NOTES_SUFFIXES}
    for markup in unfinished():
        title = markup.movie().title
        with panel(f"markup-{markup.id}"), st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(plain(f"You were marking up {title}, which is not on the shelf yet."), width="stretch")
            st.button(spoken("Go on", title), key=f"go on {markup.id}", on_click=edit(turn_to, markup))
            st.button(spoken("Discard", title), key=f"discard {markup.id}", on_click=edit(markup.discard))
    for number, (path, movie) in enumerate(good.items()):
        if path.suffix.lower() in NOTES_SUFFIXES and movie.title not in finished and path.name not in waiting:
            with panel(f"markup-{number}"), st.container(horizontal=True, vertical_alignment="center"):
                words = (
                    f"{path.name} is read as notes: the table sees only what is marked in it, and no plain paragraph."
                )
                st.markdown(plain(words), width="stretch")
                st.button(
                    spoken("Mark it up", path.name),
                    key=f"mark {path.name}",
                    on_click=edit(mark_up_shelved, path, movie),
                )
