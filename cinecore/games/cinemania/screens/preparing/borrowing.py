"""Borrowing a card from the stock, or from any Movie on the shelf."""

from collections.abc import Iterator

import streamlit as st

from cinecore.app.widgets.basics import one_page_of, panel
from cinecore.basics.words import fold, joined, listed
from cinecore.games.cinemania import Movie
from cinecore.games.cinemania.movies.movie import media_of
from cinecore.games.cinemania.screens.library import MOVIES, genres
from cinecore.games.cinemania.screens.preparing import movie_edits as edits
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft
from cinecore.games.cinemania.screens.preparing.movie_cards import Cards
from cinecore.games.cinemania.screens.preparing.movie_edits import FEATURES, ROLES, Row, Section, name_of
from cinecore.games.cinemania.screens.preparing.movie_fields import edit, spoken, unfold

STOCK = "Our stock"
ON_A_PAGE = 8


def borrow(draft: MovieDraft, section: Section, lender: Movie, row: Row) -> list[str]:
    """Add a copy of another Movie's card with its pictures, and say what became of it."""
    fields = {key: value for key, value in row.items() if key in section.model.model_fields}
    copy = section.model.model_validate(fields, context={}).model_dump(mode="json")
    for one in (copy, *copy.get("handouts", ())):
        if picture := media_of(lender).get(one.get("picture", "")):
            one["picture"] = draft.keep_media(one["picture"], picture)
    if music := media_of(lender).get(copy.get("music", "")):
        copy["music"] = draft.keep_media(copy["music"], music)
    strangers = []
    if copy.get("cast"):
        theirs = edits.cast_by_entry(lender.model_dump(mode="json"))
        ours = {fold(one["name"]): one["name"] for one in edits.castable(draft.data)}
        names = [theirs[entry]["name"] if entry in theirs else entry for entry in copy["cast"]]
        copy["cast"] = [ours[fold(name)] for name in names if fold(name) in ours]
        strangers = [name for name in names if fold(name) not in ours]
    edits.add(draft.data, section, copy)
    said = f"Borrowed {name_of(row)}"
    if name_of(copy) != name_of(row):
        return [f"{said}, as {name_of(copy)}, since the name is taken."]
    return [f"{said}, without {listed(strangers)}, whom this Movie lacks." if strangers else f"{said}."]


def lending_library(draft: MovieDraft, section: Section) -> None:
    """Draw the cards that can be borrowed into a section."""
    shelf = {path.name: movie for path, movie in MOVIES.read().good.items()}
    with panel("borrowing"):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            source = st.selectbox(
                "Borrow from",
                [STOCK, *shelf],
                format_func=lambda name: f"{shelf[name].title} · {name}" if name in shelf else name,
            )
            wanted = fold(st.text_input("Search", placeholder="villain, western, sword"))
            st.button("Done", type="primary", on_click=unfold, args=(None,))
        lenders = [shelf[source]] if source in shelf else genres()
        found = [offer for offer in _offers(lenders, section) if wanted in _words(offer[0], offer[2])]
        grid = st.container(key="cards-to-borrow")
        for lender, cards, row, number in one_page_of(
            found, ON_A_PAGE, key=f"page of {section.field} {source} {wanted}"
        ):
            key = f"{section.field} {source} {lender.title} {name_of(row)} {number}"
            with grid.container(key=f"card-{key.encode().hex()}"):
                st.html(cards.html(section, row, number))
                # A second click soon after the first must not bring a twin, so only a changed card can be had again.
                ours = any(_same(row, other) for other in draft.data[section.field])
                take = edit(_borrow_once, draft, section, lender, row)
                st.button(spoken("Borrowed" if ours else "Borrow", name_of(row)), key=key, disabled=ours, on_click=take)
        if not found:
            st.caption(f"No {section.several} were found there.")


def _borrow_once(draft: MovieDraft, section: Section, lender: Movie, row: Row) -> list[str]:
    return [] if any(_same(row, other) for other in draft.data[section.field]) else borrow(draft, section, lender, row)


def _same(theirs: Row, ours: Row) -> bool:
    """Whether a card of ours is this one, perhaps with a number after its name."""
    alike = all(theirs.get(key) == ours.get(key) for key in ("description", "abilities", "count", "goals"))
    return alike and name_of(theirs) in (name_of(ours), name_of(ours).rstrip("0123456789").rstrip())


def _offers(lenders: list[Movie], section: Section) -> Iterator[tuple[Movie, Cards, Row, int]]:
    for lender in lenders:
        movie = lender.model_dump(mode="json")
        cards = Cards(movie, media_of(lender))
        # Any Role can be the Director's to play.
        rows = movie[section.field] + (movie[ROLES.field] if section is FEATURES else [])
        for number, row in enumerate(rows, 1):
            yield lender, cards, row, number


def _words(lender: Movie, row: Row) -> str:
    abilities = [ability["name"] for ability in row.get("abilities", ())]
    about = (row.get("kind"), row.get("description"), *row.get("types", ()))
    return fold(joined(" ", lender.genre, name_of(row), *about, *abilities))
