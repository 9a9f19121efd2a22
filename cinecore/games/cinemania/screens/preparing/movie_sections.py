"""The cast and the storyboard: a Movie's cards, the open one's form, and the box in which a new card is typed."""

import streamlit as st

from cinecore.app.widgets.basics import panel, plain, run_in_browser
from cinecore.basics.words import shortened
from cinecore.games.cinemania.screens.preparing import movie_edits as edits
from cinecore.games.cinemania.screens.preparing.borrowing import lending_library
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft
from cinecore.games.cinemania.screens.preparing.movie_cards import Cards
from cinecore.games.cinemania.screens.preparing.movie_edits import (
    EXTRAS,
    FEATURES,
    ROLES,
    SCENES,
    Row,
    Section,
    name_of,
)
from cinecore.games.cinemania.screens.preparing.movie_fields import (
    bound,
    edit,
    menu,
    showing,
    spoken,
    unfold,
    unfolded,
    warn,
)
from cinecore.games.cinemania.screens.preparing.movie_form import card_form, suit_key
from cinecore.games.cinemania.screens.preparing.typed_cards import add_typed

_WHO_SEES = {
    ROLES: "The Actors bid for these. The table sees all of a Role but your notes.",
    FEATURES: "Your own characters, who hold cards. The table meets them on set, and never sees your notes.",
    EXTRAS: "Crowds, guards and hazards, who hold no cards. The table meets them on set.",
    SCENES: "The table sees a heading, its picture and its situation when the Scene starts. "
    "Goals, obstacles, clues, handouts and notes are yours until you tell them.",
}
_EXAMPLES = {
    ROLES: "Jim Hawkins (leading)\nDescription: Small and quick.\n- Cutlass ♦ 3\n- Dumb luck (clubs)\nHas the map.",
    FEATURES: "Long John Silver (5)\nDescription: The ship's cook.\n- Smooth talk (hearts)\nWants the map.",
    EXTRAS: "Mutineers x6 (4)\nRevenue men (3)",
    SCENES: "INT. THE INN - NIGHT\nRead aloud: A stick taps.\nPew is coming for the map.\nCast: Silver\n"
    "Goal: Open the chest\nObstacle: It is locked (4)\nClue: The key is on a string (6)",
}
_WHAT_IS_SEEN = {
    ROLES: "The table sees the name, the Abilities and any “Description:”. The rest is your notes.",
    FEATURES: "The table meets the name and any “Description:”. The rest is your notes.",
    EXTRAS: "The table meets the name. Whatever follows it is your notes.",
    SCENES: "The table sees the heading, the cast and any “Read aloud:”. The rest is yours until you tell it.",
}
_BOX_HEIGHTS = {ROLES: 160, FEATURES: 140, EXTRAS: 96, SCENES: 220}


def sections(draft: MovieDraft) -> None:
    """Draw the Roles, the Feature Roles, the Extras and the Scenes."""
    cards = Cards(draft.data, draft.media)
    for section in edits.SECTIONS:
        with st.container(key=f"section-{section.field}", gap="xsmall"):
            _heading(draft, section)
            with st.container():
                if unfolded() == section.field:
                    lending_library(draft, section)
            with st.container(key=f"cards-{section.field}"):
                # The slots keep each widget's place in the page as others come and go, and so its focus.
                with st.container(key=f"slots-{section.field}"):
                    for place, row in enumerate(draft.data[section.field]):
                        with st.container(key=f"slot-{section.field}-{place}"):
                            _card(draft, section, row, place, cards)
                _new_card(draft, section)


def _heading(draft: MovieDraft, section: Section) -> None:
    removed = draft.removed[section.field]

    def put_back(last: edits.Removed) -> None:
        if removed and removed[-1] is last:
            edits.put_back(draft.data, section, removed.pop())

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.header(section.several, anchor=False, width="content")
        st.caption(_WHO_SEES[section])
        if removed:
            label = plain(f"Put back {shortened(name_of(removed[-1].row), 30)}")
            st.button(label, key=f"put back {id(removed[-1])}", on_click=edit(put_back, removed[-1]))
        st.button(f"Borrow {section.several}", on_click=unfold, args=(section.field,))


def _card(draft: MovieDraft, section: Section, row: Row, place: int, cards: Cards) -> None:
    rows, name, is_open = draft.data[section.field], name_of(row), unfolded() is row
    with st.container(key=f"card-{id(row)}"):
        st.html(cards.html(section, row, place + 1))
        with st.container(horizontal=True, gap="xsmall"):
            st.button(
                spoken("Edit", name),
                key=f"edit {id(row)}",
                type="primary" if is_open else "secondary",
                on_click=unfold,
                args=(row,),
            )
            if section is SCENES:
                for arrow, way, to in (("←", "earlier", place - 1), ("→", "later", place + 1)):
                    st.button(
                        spoken(arrow, f"Move {name} {way}"),
                        key=f"{way} {id(row)}",
                        disabled=not 0 <= to < len(rows),
                        on_click=edit(edits.move, rows, row, to),
                    )
    if is_open:
        _editor(draft, section, row, place)


def _editor(draft: MovieDraft, section: Section, row: Row, place: int) -> None:
    rows = draft.data[section.field]

    def remove() -> None:
        if removed := edits.remove(draft.data, section, row):
            draft.removed[section.field].append(removed)

    with panel("editor"):
        card_form(draft, section, row)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.button("Done", type="primary", on_click=unfold, args=(None,))
            st.button(f"Remove {section.one}", key=f"remove {id(row)}", on_click=edit(remove))
            st.space("stretch")
            order = showing(row, "place", place + 1, lambda number: edits.move(rows, row, number - 1))
            menu("Place in the order", range(1, len(rows) + 1), width=130, **order)
        scroll = 'document.querySelector(".st-key-panel-editor")?.scrollIntoView({ block: "nearest" })'
        run_in_browser(f"setTimeout(() => {scroll}, 200)", once=str(id(row)))


def _new_card(draft: MovieDraft, section: Section) -> None:
    label = "New Extras, one group a line" if section is EXTRAS else f"A new {section.one}"
    with st.container(key=f"new-card-{section.field}", gap="xsmall"):
        typed = bound(draft.typed, section.field)
        st.text_area(label, height=_BOX_HEIGHTS[section], placeholder=_EXAMPLES[section], **typed)
        st.button(
            f"Add {section.one}", key=f"add {section.field}", on_click=edit(lambda: warn(add_typed(draft, section)))
        )
        st.caption(_WHAT_IS_SEEN[section])
        if section in (ROLES, FEATURES):
            st.caption(suit_key(draft.data))
