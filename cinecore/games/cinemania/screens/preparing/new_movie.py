"""Putting a new Movie on the shelf: from a genre, from notes or from a file."""

import streamlit as st

from cinecore.app.widgets.basics import done, panel, plain_errors, upload
from cinecore.app.widgets.pictures import pictured
from cinecore.basics.errors import require
from cinecore.basics.words import counted, listed
from cinecore.files.folders import MAX_ZIP_BYTES
from cinecore.games.cinemania import Movie
from cinecore.games.cinemania.movies.movie_files import is_notes, uploaded_file
from cinecore.games.cinemania.screens.library import genres, poster_address
from cinecore.games.cinemania.screens.preparing.drafts import UNTITLED
from cinecore.games.cinemania.screens.preparing.marking_page import turn_to
from cinecore.games.cinemania.screens.preparing.markups import Markup
from cinecore.games.cinemania.screens.preparing.movie_edits import SECTIONS
from cinecore.games.cinemania.screens.preparing.movie_fields import edit, unfold, unfolded, warn
from cinecore.games.cinemania.screens.preparing.movies import IMPORT, NEW, shelve


def new_movie() -> None:
    """Draw the way to a new Movie that has been asked for."""
    if unfolded() == NEW:
        _from_a_genre()
    elif unfolded() == IMPORT:
        _from_outside()


def _from_a_genre() -> None:
    def start(movie: Movie) -> None:
        if unfolded() == NEW:  # a second click must not make a second Movie
            shelve(movie.model_copy(update={"title": UNTITLED}))

    with panel("new"):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.header("A new Movie", anchor=False, width="content")
            st.caption(
                "A genre brings a suit chart, a pitch, five Roles, Extras and three Scenes, all yours to change."
            )
            st.button("Cancel", on_click=unfold, args=(None,))
        with st.container(key="genres"):
            for movie in (Movie(title="Blank"), *genres()):
                poster = poster_address(movie)
                st.button(pictured(poster, movie.title), type="tertiary", width="stretch", on_click=edit(start, movie))


def _from_outside() -> None:
    with panel("import"):
        paste, file = st.columns([3, 2], gap="medium")
    with paste:
        hint = "Paste them as they are. The table sees nothing of them until you have looked and said so."
        text = st.text_area("Your notes", height=260, placeholder=hint, key="pasted notes")
        with st.container(horizontal=True):
            take = st.button("Read my notes", type="primary")
            st.button("Cancel", on_click=unfold, args=(None,))
        if take:
            with plain_errors():
                require(text.strip(), "Paste your notes first.")
                if unfolded() == IMPORT:
                    done(_take_file(f"{UNTITLED}.txt", text.encode(errors="replace")))
    with file:
        upload("Or a file: notes, YAML, or a zip with pictures", _take_file, megabytes=MAX_ZIP_BYTES // 10**6)


def _take_file(name: str, data: bytes) -> str:
    """Notes go to be marked up, and a Movie straight to the shelf."""
    file = uploaded_file(name, data)
    if is_notes(file.source):
        turn_to(Markup.of_notes(file))
        return ""
    reading = file.read()
    movie = reading.content
    warn(map(str, reading.doubts))
    shelve(movie)
    cards = [counted(len(rows), section.one) for section in SECTIONS if (rows := getattr(movie, section.field))]
    return f"{movie.title} is on the shelf. It has {listed(cards) or 'no Roles or Scenes yet'}."
