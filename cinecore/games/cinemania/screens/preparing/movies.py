"""The top and the foot of the Movies page: the shelf, and saving."""

import time
from pathlib import Path

import streamlit as st

from cinecore.app.widgets.banner import banner
from cinecore.app.widgets.basics import DOUBLE_CLICK, download_button, panel, plain, plain_errors, send_file, tab_notes
from cinecore.app.widgets.files import show_warnings
from cinecore.app.widgets.paper import usual_paper, warn_of_fonts
from cinecore.basics.errors import require
from cinecore.files.paths import slug
from cinecore.games.cinemania import Movie
from cinecore.games.cinemania.movies.movie_files import as_one_file
from cinecore.games.cinemania.screens.library import MOVIES, caption
from cinecore.games.cinemania.screens.preparing.casting_page import CASTING
from cinecore.games.cinemania.screens.preparing.directors_sheet import directors_sheet
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft, unsaved
from cinecore.games.cinemania.screens.preparing.marking_page import mark_up_shelved
from cinecore.games.cinemania.screens.preparing.movie_cards import Cards
from cinecore.games.cinemania.screens.preparing.movie_edits import SECTIONS
from cinecore.games.cinemania.screens.preparing.movie_fields import edit, lasting_warnings, unfold, warn
from cinecore.games.cinemania.screens.preparing.typed_cards import add_typed
from cinecore.games.cinemania.screens.printouts import role_cards
from cinecore.media.art.backdrops import setting_of
from cinecore.storage import trash

NEW, IMPORT = "new", "import"  # the two panels that lead to a new Movie
FRONT_ROW = 6


def choose_draft() -> MovieDraft:
    """Give the draft of the Movie that this tab has turned to."""
    good, edited, notes = MOVIES.read().good, unsaved(), tab_notes()
    shelved = edited | good
    paths = {path.name: path for path in shelved}
    newest = sorted((path for path in good if path.parent == MOVIES.own), key=lambda path: -path.stat().st_mtime)
    if notes.pop("turned", False):
        notes["turned at"] = time.monotonic()
    # The address remembers the Movie through a reload or Back. The second half of a double click has the last one's.
    has_just_turned = "turned at" in notes and time.monotonic() - notes["turned at"] < DOUBLE_CLICK
    in_the_address = None if has_just_turned else st.query_params.get("movie")
    wanted = (in_the_address, notes.get("movie"), *(path.name for path in (*edited, *newest)), *paths)
    name = notes["movie"] = next(name for name in wanted if name in paths)
    if has_just_turned and st.query_params.get("movie") != name:
        st.query_params["movie"] = name
    return MovieDraft.of(paths[name], shelved[paths[name]])


def shelf(draft: MovieDraft) -> None:
    """Draw the banner, and the menu of Movies with its buttons."""
    good, bad = MOVIES.read()
    shelved, name = unsaved() | good, tab_notes()["movie"]
    paths = {path.name: path for path in shelved}
    _marquee(draft)
    key = f"movie menu at {name}"

    def turn() -> None:
        # The second half of a double click sends the menu as it was, after the first has turned to a new Movie.
        if st.session_state[key] != name:
            tab_notes().update(movie=st.session_state[key], turned=True, unfolded=None)

    with st.container(horizontal=True, vertical_alignment="bottom", key="shelf"):
        st.selectbox(
            "Movie",
            list(paths),
            list(paths).index(name),
            format_func=lambda name: f"{caption(shelved[paths[name]])} · {name}",
            key=key,
            label_visibility="collapsed",
            on_change=turn,
        )
        st.button("New Movie", on_click=unfold, args=(NEW,))
        st.button("Paste or upload", on_click=unfold, args=(IMPORT,))
        tip = "Go through its notes beside all that the table will see."
        st.button("Mark up", help=tip, on_click=edit(_mark_up, paths[name], draft))
        st.button("Casting", help="Choose its faces, creatures, hats and props.", on_click=unfold, args=(CASTING,))
        # Keyed by the Movie, so that it closes and a second click cannot reach the next one.
        with st.popover("Copy or delete", key=f"more {name}"):
            st.button("Copy", key=f"copy {name}", width="stretch", on_click=edit(_copy, draft))
            ours = not draft.path.exists()
            st.button("Delete", key=f"delete {name}", width="stretch", disabled=ours, on_click=edit(_delete, draft))
            st.caption("Shipped Movies stay." if ours else "The lobby's trash keeps a deleted Movie.")
    with st.container():
        show_warnings([*bad, *(doubt for path in good for doubt in MOVIES.reading(path).doubts)])


def _marquee(draft: MovieDraft) -> None:
    movie, cards = draft.data, Cards(draft.data, draft.media)
    opening = movie["scenes"][0]["heading"] if movie["scenes"] else "INT. SOUND STAGE - NIGHT"
    faces = [cards.face(role) for role in movie["roles"][:FRONT_ROW]]
    kicker = "Movies · Every Cinemania! troupe shares this shelf"
    banner(movie["title"].strip() or "(no title)", setting_of(opening, movie["genre"]), kicker, faces)


def shelve(movie: Movie) -> Path:
    """Put a new Movie on the shelf, and open it."""
    notes = tab_notes()
    path = MOVIES.add(movie.title, movie)
    notes.update(movie=path.name, turned=True, unfolded=None)
    return path


def _mark_up(path: Path, draft: MovieDraft) -> None:
    require(not draft.edited, "Save or discard your edits first, and then mark the Movie up.")
    mark_up_shelved(path, draft.saved)


def _copy(draft: MovieDraft) -> list[str]:
    if tab_notes()["movie"] != draft.path.name:
        return []  # the second half of a double click
    movie = draft.movie()
    return [f"Made {shelve(movie.model_copy(update={'title': f'{movie.title[:110]} (copy)'})).name}."]


def _delete(draft: MovieDraft) -> list[str]:
    if not draft.path.exists():
        return []
    trash.discard(draft.path)
    draft.drop()
    return [f"{draft.saved.title} is in the trash."]


def save_bar(draft: MovieDraft) -> None:
    """Keep a draft's edits safe, and draw the buttons that save, discard, download and print it."""
    clash = draft.edited and draft.overtaken
    with panel("saving"):
        messages = st.container()
        buttons = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    with messages:
        lasting_warnings()
    if clash:
        messages.warning(plain(f"{draft.path.name} has been changed outside this form since you began editing it."))
        # The harmless one takes the place of Save, where the second half of a double click would land.
        buttons.button("Save mine as a copy", type="primary", on_click=edit(_save_a_copy, draft))
    # Never greyed out: the click that leaves the last field must also be able to save.
    label = "Overwrite the file" if clash else "Save"
    buttons.button(label, type="secondary" if clash else "primary", on_click=edit(_save, draft, clash))
    buttons.button("Discard my edits", disabled=not draft.edited, on_click=edit(draft.drop))
    buttons.caption("Unsaved edits" if draft.edited else "No unsaved edits")
    with messages, plain_errors():
        draft.keep()
        movie = draft.movie()
        with buttons:
            printed = _take_away(movie)
        if printed:
            warn_of_fonts(movie.model_dump_json())


def _take_away(movie: Movie) -> bool:
    """Draw the buttons that give the Movie as a file or on paper, and say whether it was printed."""
    name, paper = slug(movie.title), usual_paper()
    tip = "One page with your notes on it, for your eyes only."
    sheet = download_button(
        "Director’s sheet", lambda: directors_sheet(movie).pdf(paper), f"{name}-directors-sheet.pdf", help=tip
    )
    cards = download_button(
        "Role cards", lambda: role_cards(movie).pdf(paper), "role-cards.pdf", disabled=not movie.roles
    )
    if st.button("Download", help="The Movie with its notes and pictures, as one file."):
        suffix, data = as_one_file(movie)
        send_file(data, name + suffix)
    return sheet or cards


def _add_what_is_typed(draft: MovieDraft) -> None:
    for section in SECTIONS:
        warn(add_typed(draft, section))


def _save(draft: MovieDraft, overwrite: bool) -> list[str]:
    _add_what_is_typed(draft)
    notes, before, is_left_alone = tab_notes(), draft.path, draft.is_never_written
    if is_left_alone and not draft.edited:
        return ["There are no edits to save."]
    path = draft.save(overwrite=overwrite)
    notes.update(movie=path.name, turned=path != before)
    return [f"Saved as {path.name}." + (f" {before.name} is as it was." if is_left_alone else "")]


def _save_a_copy(draft: MovieDraft) -> list[str]:
    if tab_notes()["movie"] != draft.path.name:
        return []  # the second half of a double click
    _add_what_is_typed(draft)
    path = shelve(draft.movie())
    draft.drop()
    return [f"Made {path.name}."]
