"""The Movies page: the shelf, saving, and how a Movie is shaping up."""

from pathlib import Path
from typing import NoReturn

import streamlit as st

from cinecore.cards import Suit
from cinecore.content import dump
from cinecore.content.notebook import table_html
from cinecore.content.paths import slug
from cinecore.errors import Refused
from cinecore.games.cinemania import GAME, Movie
from cinecore.games.cinemania.auditions import typecast_warnings
from cinecore.games.cinemania.chances import ease
from cinecore.storage import trash
from cinecore.ui.games.cinemania.drafts import UNTITLED, MovieDraft, unsaved
from cinecore.ui.games.cinemania.library import MOVIES, caption
from cinecore.ui.games.cinemania.odds import percent
from cinecore.ui.games.cinemania.printouts import role_cards
from cinecore.ui.widgets.basics import done, plain, plain_errors
from cinecore.ui.widgets.current import open_table
from cinecore.ui.widgets.files import upload_yaml, warn_of
from cinecore.ui.widgets.paper import printout_button, usual_paper


def choose_draft() -> MovieDraft:
    """Draw the menu of Movies with its buttons, and give the draft of the chosen one."""
    good, bad = MOVIES.read()
    for error in bad:
        st.warning(plain(error))
    warn_of(Movie, *(path for path in good if path.parent == MOVIES.own))
    edited = unsaved()
    shelved = edited | good
    movies = {path.name: path for path in shelved}
    if st.session_state.get("movie") not in movies:
        st.session_state["movie"] = next((path.name for path in edited), next(iter(movies)))
    st.session_state["movie menu"] = st.session_state["movie"]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.selectbox(
            "Movie",
            list(movies),
            format_func=lambda name: f"{caption(shelved[movies[name]])} · {name}",
            key="movie menu",
            on_change=lambda: _turn_to(st.session_state["movie menu"]),
        )
        draft = MovieDraft.of(movies[name], shelved[movies[name]])
        if st.button("New"):
            _shelve(Movie(title=UNTITLED))
        copy = st.button("Copy")
        ours = not draft.path.exists()
        if st.button("Delete", disabled=ours, help="Shipped Movies stay." if ours else "The lobby's trash keeps it."):
            trash.discard(draft.path)
            draft.drop()
            done(f"{draft.saved.title} is in the trash.")
        popover = st.popover("Upload")
    upload_yaml("A Movie as YAML", Movie, _take_upload, inside=popover)
    with plain_errors():
        if copy:
            _shelve(draft.movie().model_copy(update={"title": f"{draft.movie().title[:110]} (copy)"}))
    return draft


def _turn_to(name: str) -> None:
    """Open another Movie, at the first row of each of its lists."""
    st.session_state["movie"] = name
    st.session_state["chosen rows"] = {}


def _take_upload(movie: Movie) -> str:
    _turn_to(MOVIES.add(movie.title, movie).name)
    return f"{movie.title} is on the shelf."


def _shelve(movie: Movie) -> NoReturn:
    path: Path = MOVIES.add(movie.title, movie)
    _turn_to(path.name)
    done(f"Made {path.name}.")


def save_bar(draft: MovieDraft) -> None:
    """Keep a draft's edits safe, and draw the buttons that save, discard, download and print it."""
    with plain_errors():
        draft.keep()
    clash = draft.edited and draft.overtaken
    if clash:
        st.warning(plain(f"{draft.path.name} has been changed outside this form since you began editing it."))
    with st.container(horizontal=True, vertical_alignment="center"), plain_errors():
        # Never greyed out: the click that leaves the last field must also be able to save.
        if st.button("Overwrite the file" if clash else "Save", type="primary"):
            st.session_state["movie"] = draft.save(overwrite=clash).name
            done(f"Saved as {st.session_state['movie']}.")
        if clash and st.button("Save mine as a copy"):
            movie = draft.movie()
            draft.drop()
            _shelve(movie)
        if st.button("Discard my edits", disabled=not draft.edited):
            draft.drop()
            st.rerun()
        movie = draft.movie()
        # Written at the click, so that it holds the field that the click has just left.
        st.download_button("Download", lambda: dump(draft.movie()), f"{slug(movie.title)}.yaml", on_click="ignore")
        if movie.roles:
            printout_button(role_cards(movie), usual_paper())
        st.caption("Unsaved edits" if draft.edited else "No unsaved edits")


def review(draft: MovieDraft) -> None:
    """Show how a draft's suits are spread, the rule book's hints, and how hard each difficulty is."""
    try:
        movie = draft.movie()
    except Refused:
        return  # the save bar has said why
    table = open_table(GAME)
    spread, hints = st.columns([3, 2], gap="large")
    with spread:
        st.header("How the suits are spread", anchor=False)
        st.html(_spread(movie))
    with hints:
        for hint in (*typecast_warnings(movie, table.view().present if table else []), *movie.hints()):
            st.info(plain(hint))
    st.header("How hard is a difficulty?", anchor=False)
    st.caption("The exact chance of one card taken blind from a full deck. An Actor who picks from a hand does better.")
    levels = range(1, 16)
    rows = {"No Trump Suit": False, "With one": True}
    chances = [[words, *(percent(ease(level, trumps=trumps)) for level in levels)] for words, trumps in rows.items()]
    st.html(table_html(["Difficulty", *levels], chances))


def _spread(movie: Movie) -> str:
    spread = movie.suit_spread()
    rows = [[role, *(suit.symbol * counts[suit] for suit in Suit)] for role, counts in spread.items()]
    totals = ["In all", *(sum(counts[suit] for counts in spread.values()) for suit in Suit)]
    return table_html(["Role", *(f"{suit.symbol} {movie.trump_suits.of(suit)}" for suit in Suit)], [*rows, totals])
