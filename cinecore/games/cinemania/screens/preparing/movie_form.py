"""The fields of a Movie and of its cards. Each label says who will see what is typed there."""

from typing import Any

import streamlit as st

from cinecore.app.widgets.basics import panel, plain
from cinecore.app.widgets.pictures import image
from cinecore.basics.cards import Suit
from cinecore.basics.words import MAX_NAME, joined, one_line
from cinecore.games.cinemania.movies.movie import TrumpSuits
from cinecore.games.cinemania.movies.notes.marks import Kind
from cinecore.games.cinemania.screens.library import poster_of
from cinecore.games.cinemania.screens.preparing import movie_edits as edits
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft
from cinecore.games.cinemania.screens.preparing.movie_edits import EXTRAS, ROLES, SCENES, Row, Section
from cinecore.games.cinemania.screens.preparing.movie_fields import (
    bound,
    edit,
    menu,
    picture_field,
    picture_upload,
    showing,
    spoken,
    warn,
)

NOTES = ":material/lock: Notes, yours alone"
_USUAL_SUITS = {
    Suit.DIAMONDS: "strength, speed, aim and Stunts",
    Suit.SPADES: "spotting, knowing and figuring out",
    Suit.HEARTS: "charming, lying, bullying and keeping cool",
    Suit.CLUBS: "the uncanny, and blind luck",
}


def movie_form(draft: MovieDraft) -> None:
    """Draw the poster, and beside it the fields of the Movie itself."""
    movie = draft.data
    with panel("movie"):
        poster, fields = st.columns([1, 4.6], gap="medium")
    own = draft.media.get(movie["picture"])
    poster.html(image(poster_of(movie, own), "one-sheet", "The poster"))
    with fields:
        title, genre = st.columns([2, 1])
        title.text_input("Title, for the table", max_chars=MAX_NAME, **bound(movie, "title"))
        genre.text_input("Genre, for the table", placeholder="Western", **bound(movie, "genre"))
        pitch, notes = st.columns(2)
        pitch.text_area("Pitch, for the table", height=130, **_for_the_table(movie, "pitch"))
        notes.text_area(NOTES, height=130, placeholder="What is really going on.", **bound(movie, "notes"))
        with st.expander("Suit chart, healing and the poster's picture, for the table"):
            for column, suit in zip(st.columns(4), Suit, strict=True):
                label = f"{suit.symbol} {suit.title()} stand for"
                column.text_input(label, max_chars=MAX_NAME, **bound(movie["trump_suits"], suit))
            healing, picture = st.columns([1, 3])
            tip = "For an action Movie: the red chips that everyone drops when a Scene ends."
            healing.number_input("Healing between Scenes", 0, 99, help=tip, **bound(movie, "scene_healing"))
            with picture:
                picture_field(draft, movie, "A picture for the poster")
        if movie["picture"] and not own:
            st.warning(plain(f"The picture {movie['picture']} is missing, so the poster is drawn."))


def suit_key(movie: Row) -> str:
    """Say what each suit covers in this Movie, as Markdown."""
    chart, usual = edits.chart_of(movie), TrumpSuits()

    def covers(suit: Suit) -> str:
        more = _USUAL_SUITS[suit] if chart.of(suit) == usual.of(suit) else ""
        return joined(": ", f"**{suit.symbol}\ufe0e {suit}** {plain(chart.of(suit))}", more)

    return "  \n".join(map(covers, Suit))


def card_form(draft: MovieDraft, section: Section, row: Row) -> None:
    """Draw the fields of one card."""
    if section is SCENES:
        _scene(draft, row)
    elif section is EXTRAS:
        name, presence, number, side = st.columns([2, 1, 1, 1])
        with name:
            _name(draft.data, row, "Name, for the table", "name")
        presence.number_input("Screen Presence", 1, 99, **bound(row, "screen_presence"))
        number.number_input("How many", 1, 99, **bound(row, "count"))
        with side:
            _side(row)
        st.text_area(NOTES, height=90, **bound(row, "notes"))
    else:
        _part(draft, section, row)


def _side(row: Row) -> None:
    menu("Side in a fight", ["foe", "ally"], format_func=str.title, **bound(row, "side"))


def _for_the_table(row: Row, field: str) -> dict[str, Any]:
    return showing(row, field, row[field], lambda typed: warn(edits.set_for_the_table(row, field, typed)))


def _aims(scene: Row, kind: Kind) -> None:
    field = f"{kind}s"
    typed = showing(scene, field, "\n".join(scene[field]), lambda lines: warn(edits.set_aims(scene, kind, lines)))
    st.text_area(f"{field.title()}, one a line, yours until told", height=90, **typed)


def _name(movie: Row, row: Row, label: str, field: str, tip: str | None = None) -> None:
    def take(typed: str) -> None:
        edits.rename(movie, row, field, typed)
        if row[field] != one_line(typed):
            warn([f"That name is taken, so this one is {row[field]}."])

    st.text_input(label, max_chars=MAX_NAME, help=tip, **showing(row, field, row[field], take))


def _part(draft: MovieDraft, section: Section, row: Row) -> None:
    who, abilities, more = st.columns(3)
    with who:
        _name(draft.data, row, "Name, for the table", "name")
        short, billed = st.columns(2)
        with short:
            _name(
                draft.data,
                row,
                "Short name, for the table",
                "short",
                "What the narration calls them after their entrance.",
            )
        if section is ROLES:
            with billed:
                menu("Kind", ["leading", "supporting"], format_func=str.title, **bound(row, "kind"))
            st.text_input("Types, shown for typecast Actors", placeholder="hero, villain", **bound(row, "types", ", "))
        else:
            billed.number_input("Screen Presence", 1, 99, **bound(row, "screen_presence"))
            _side(row)
        st.text_area("Description, for the table", height=90, **_for_the_table(row, "description"))
    with abilities:
        lines = "\n".join(edits.ability_lines(row))
        typed = showing(row, "abilities", lines, lambda typed: warn(edits.set_abilities(draft.data, row, typed)))
        example = "Cutlass ♦ 3\nAn honest face (hearts)\nBreastplate ♦ armour 1"
        st.text_area("Abilities, one a line, for the table", height=150, placeholder=example, **typed)
        st.caption(f"{suit_key(draft.data)}  \nGive the symbol, or the word in brackets, and then any damage.")
    with more:
        st.text_area(NOTES, height=110, **bound(row, "notes"))
        picture_field(draft, row, "A picture for the table, in place of the face")


def _scene(draft: MovieDraft, row: Row) -> None:
    place, story, more = st.columns(3)
    with place:
        st.text_input(
            "Heading, for the table", max_chars=MAX_NAME, placeholder="INT. CELLAR - NIGHT", **bound(row, "heading")
        )
        st.text_area("Situation, for the table", height=90, **_for_the_table(row, "description"))
        _cast(draft.data, row)
    with story:
        _aims(row, "goal")
        _aims(row, "obstacle")
        _aims(row, "clue")
        st.caption("End an obstacle or a clue with its difficulty: *The door is barred (7)*.")
    with more:
        st.text_area(NOTES, height=110, **bound(row, "notes"))
        picture_field(draft, row, "A picture for the table, in place of the backdrop")
    with st.expander("Handouts, yours until you show them", expanded=bool(row["handouts"])):
        _handouts(draft, row)


def _cast(movie: Row, scene: Row) -> None:
    everyone, meant = [row["name"] for row in edits.castable(movie)], edits.cast_by_entry(movie)
    entries = everyone if scene["cast"] is None else scene["cast"]
    here = list(dict.fromkeys(meant[entry]["name"] if entry in meant else entry for entry in entries))
    chosen = showing(scene, "cast", here, lambda names: scene.update(cast=list(names)))
    st.multiselect(
        "Feature Roles and Extras whom the table finds there",
        list(dict.fromkeys([*everyone, *here])),
        chosen.pop("value"),
        placeholder="Only the Actors",
        **chosen,
    )
    every = showing(scene, "all", scene["cast"] is None, lambda ticked: scene.update(cast=None if ticked else here))
    st.checkbox("Everyone, even those added later", **every)


def _handouts(draft: MovieDraft, scene: Row) -> None:
    handouts: list[Row] = scene["handouts"]

    def add(title: str = "", text: str = "", picture: str = "") -> None:
        if text.strip() or picture:
            handouts.append({"title": title, "text": text, "picture": picture})

    def remove(handout: Row) -> None:
        handouts[:] = [other for other in handouts if other is not handout]

    for number, handout in enumerate(handouts, 1):
        title, text, last = st.columns([2, 4, 1], vertical_alignment="center")
        title.text_input(f"Name of handout {number}", max_chars=MAX_NAME, **bound(handout, "title"))
        text.text_area(f"Text of handout {number}", height=68, **bound(handout, "text"))
        last.button(spoken("Remove", f"handout {number}"), key=f"remove {id(handout)}", on_click=edit(remove, handout))
    picture, words = st.columns(2)
    with picture:
        picture_upload(draft, "A picture to hand out", lambda name, title: add(title, picture=name))
    typed = showing(scene, "new handout", "", lambda text: add(text=text))
    words.text_area("A text to hand out", height=68, placeholder="It is added when you leave this box.", **typed)
