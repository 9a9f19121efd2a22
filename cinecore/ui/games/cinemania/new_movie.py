"""Putting a new Movie on the shelf: from a genre, from an outline or from a file."""

from collections.abc import Iterable

import streamlit as st

from cinecore.content import Source
from cinecore.content.files import Reading
from cinecore.content.folders import MAX_ZIP_BYTES
from cinecore.content.source import cleaned
from cinecore.errors import require
from cinecore.games.cinemania import Movie
from cinecore.games.cinemania.movie_files import read_upload
from cinecore.games.cinemania.outline import read_outline
from cinecore.ui.games.cinemania.drafts import UNTITLED
from cinecore.ui.games.cinemania.library import genres, poster_address
from cinecore.ui.games.cinemania.movie_edits import SECTIONS, name_of
from cinecore.ui.games.cinemania.movie_fields import edit, unfold, unfolded
from cinecore.ui.games.cinemania.movies import IMPORT, NEW, shelve
from cinecore.ui.widgets.basics import done, panel, plain_errors, tab_notes, upload
from cinecore.ui.widgets.files import show_warnings
from cinecore.ui.widgets.pictures import pictured
from cinecore.words import counted, listed

_EXAMPLE = """# Treasure Island
Genre: Adventure

A boy finds a pirate's map.

## Roles
### Jim Hawkins (leading)
- Hides anywhere ♦

## Scenes
### INT. THE INN - NIGHT
Goals:
- Open the sea chest"""


def new_movie() -> None:
    """Draw the way to a new Movie that has been asked for, and what was doubtful in the last one to arrive."""
    if unfolded() == NEW:
        _from_a_genre()
    elif unfolded() == IMPORT:
        _from_outside()
    notes = tab_notes()
    if doubts := notes.get("doubts of the Movie"):
        show_warnings(doubts)
        st.button("Dismiss", on_click=notes.pop, args=("doubts of the Movie", None))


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
    notes = tab_notes()
    with panel("import"):
        paste, file = st.columns([3, 2], gap="medium")
    with paste:
        text = st.text_area("An outline in Markdown", height=260, placeholder=_EXAMPLE, key="outline")
        with st.container(horizontal=True):
            take = st.button("Put it on the shelf", type="primary")
            st.button("Check it first")  # any click sends the box, and what is in it is always read
            st.button("Cancel", on_click=unfold, args=(None,))
    with file:
        upload(
            "Or a file: an outline, YAML, or a Movie with its pictures", _take_file, megabytes=MAX_ZIP_BYTES // 10**6
        )
        if text.strip() or take:
            with plain_errors():
                source = Source("Outline", cleaned(require(text.strip() and text, "Paste an outline first.")))
                reading = read_outline(source)
                if take and notes.get("unfolded") == IMPORT:
                    done(_take(reading))
                st.text("\n".join([reading.content.title, *_understood(reading.content)]))
                show_warnings(reading.doubts)


def _take_file(name: str, data: bytes) -> str:
    return _take(read_upload(name, data))


def _take(reading: Reading[Movie]) -> str:
    movie, notes = reading.content, tab_notes()
    notes["doubts of the Movie"] = reading.doubts
    shelve(movie)
    cards = [counted(len(rows), section.one) for section in SECTIONS if (rows := getattr(movie, section.field))]
    return f"{movie.title} is on the shelf. It has {listed(cards) or 'no Roles or Scenes yet'}."


def _understood(movie: Movie) -> Iterable[str]:
    for section in SECTIONS:
        names = [name_of(dict(one)) for one in getattr(movie, section.field)]
        yield f"{section.several}: {'; '.join(names) or 'none'}"
