"""The fields of a Movie. Each writes straight into the draft."""

from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

import streamlit as st

from cinecore.cards import Suit
from cinecore.content import Content
from cinecore.games.cinemania import Ability, Extra, FeatureRole, Role, Scene
from cinecore.ui.games.cinemania.drafts import keep_all
from cinecore.ui.widgets.basics import plain, plain_errors
from cinecore.words import MAX_NAME

Row = dict[str, Any]


def bound(row: Row, field: str, separator: str = "") -> dict[str, Any]:
    """Give a widget's keywords, to show a field of the draft and keep it up to date. A list needs its separator."""
    key = f"draft {id(row)} {field}"
    st.session_state[key] = separator.join(row[field]) if separator else row[field]

    def keep() -> None:
        value = st.session_state[key]
        if separator:
            value = [part.strip() for part in value.split(separator[0]) if part.strip()]
        row[field] = value
        with plain_errors():
            keep_all()  # at once, since the click that left this field may be leaving the page

    return {"key": key, "on_change": keep}


def movie_form(movie: Row) -> None:
    """Draw the form for the section of a Movie that is chosen."""
    sections: dict[str, Callable[[Row], None]] = {
        "Movie": _poster,
        "Roles": lambda movie: _list(movie, "roles", Role, "Role", _role),
        "Feature Roles": lambda movie: _list(movie, "feature_roles", FeatureRole, "Feature Role", _feature),
        "Extras": lambda movie: _list(movie, "extras", Extra, "Extra", _extra),
        "Scenes": lambda movie: _list(movie, "scenes", Scene, "Scene", _scene),
    }
    section = st.segmented_control(
        "Section", list(sections), default="Movie", required=True, label_visibility="collapsed", key="movie section"
    )
    sections[section](movie)


def _poster(movie: Row) -> None:
    title, genre, healing = st.columns([2, 1, 1])
    title.text_input("Title", max_chars=MAX_NAME, **bound(movie, "title"))
    genre.text_input("Genre", **bound(movie, "genre"))
    tip = "For an action Movie: the red chips that everyone drops when a Scene ends."
    healing.number_input("Healing between Scenes", 0, 99, help=tip, **bound(movie, "scene_healing"))
    st.text_area("Pitch", height=68, **bound(movie, "pitch"))
    for column, suit in zip(st.columns(4), Suit, strict=True):
        column.text_input(f"{suit.symbol} {suit.title()} stand for", **bound(movie["trump_suits"], suit))


def _list(movie: Row, field: str, kind: type[Content], what: str, form: Callable[[Row, Row], None]) -> None:
    rows: list[Row] = movie[field]
    chosen: dict[str, int] = st.session_state.setdefault("chosen rows", {})  # outlasts the draft, which saving ends

    def choose(index: int) -> None:
        chosen[field] = index

    def move(index: int, to: int) -> None:
        rows.insert(to, rows.pop(index))
        choose(to)

    at = min(chosen.get(field, 0), len(rows) - 1)
    names, details = st.columns([1, 3])
    with names.container(gap="xxsmall"):
        for index, row in enumerate(rows):
            label = plain(row[str(kind.bare)] or "(no name)")
            look: Any = "secondary" if index == at else "tertiary"
            st.button(label, key=f"choose {id(row)}", type=look, width="stretch", on_click=choose, args=(index,))
        if st.button(f"Add {what}", icon=":material/add:", width="stretch"):
            _add(rows, kind, what)
            choose(len(rows) - 1)
            st.rerun()
        _put_back(rows, kind)
    if rows:
        with details.container(border=True):
            form(rows[at], movie)
            with st.container(horizontal=True):
                st.button("Earlier", disabled=at == 0, on_click=move, args=(at, at - 1))
                st.button("Later", disabled=at == len(rows) - 1, on_click=move, args=(at, at + 1))
                st.button(f"Remove {what}", key=f"remove {id(rows[at])}", on_click=_remove, args=(rows, at))


def _add(rows: list[Row], kind: type[Content], what: str) -> None:
    taken = {row[str(kind.bare)] for row in rows}
    name = next(name for number in count(len(rows) + 1) if (name := f"{what} {number}") not in taken)
    rows.append(kind.model_validate(name).model_dump(mode="json"))


class Removed(NamedTuple):
    """A row that can be put back. It holds on to its list, so that the list's id cannot come round again."""

    rows: list[Row]
    place: int
    row: Row


def _remove(rows: list[Row], index: int) -> None:
    st.session_state.setdefault(f"removed {id(rows)}", []).append(Removed(rows, index, rows.pop(index)))


def _put_back(rows: list[Row], kind: type[Content]) -> None:
    removed: list[Removed] = st.session_state.get(f"removed {id(rows)}", [])

    def put_back() -> None:
        last = removed.pop()
        rows.insert(last.place, last.row)

    if removed:
        label = plain(f"Put back {removed[-1].row[str(kind.bare)]}")
        st.button(label, icon=":material/undo:", type="tertiary", on_click=put_back)


def _role(role: Row, movie: Row) -> None:
    name, kind, types = st.columns([2, 1, 2])
    name.text_input("Name", max_chars=MAX_NAME, **bound(role, "name"))
    kind.selectbox("Kind", ["leading", "supporting"], format_func=str.title, **bound(role, "kind"))
    types.text_input("Types", placeholder="hero, villain", help="For typecast Actors.", **bound(role, "types", ", "))
    _part(role, movie)


def _feature(feature: Row, movie: Row) -> None:
    name, presence = st.columns([3, 1])
    name.text_input("Name", max_chars=MAX_NAME, **bound(feature, "name"))
    presence.number_input("Screen Presence", 1, 99, **bound(feature, "screen_presence"))
    _part(feature, movie)


def _part(part: Row, movie: Row) -> None:
    st.text_area("Description", height=68, **bound(part, "description"))
    suits = {"": "No suit"} | {suit.value: f"{suit.symbol} {movie['trump_suits'][suit]}" for suit in Suit}
    with st.container(gap="xxsmall"):
        for index in range(len(part["abilities"])):
            _ability(part["abilities"], index, suits)
    st.button("Add Ability", icon=":material/add:", on_click=_add, args=(part["abilities"], Ability, "Ability"))
    _put_back(part["abilities"], Ability)


def _ability(abilities: list[Row], index: int, suits: dict[str, str]) -> None:
    ability = abilities[index]
    name, suit, damage, armor, last = st.columns([5, 3, 2, 2, 2], vertical_alignment="bottom", gap="xsmall")
    shown: Any = {"label_visibility": "collapsed" if index else "visible"}
    name.text_input("Ability", max_chars=MAX_NAME, **shown, **bound(ability, "name"))
    options = [key or None for key in suits]
    suit.selectbox(
        "Trump Suit",
        options,
        format_func=lambda key: suits[key or ""],
        placeholder="No suit",
        **shown,
        **bound(ability, "suit"),
    )
    damage.number_input("Damage", 1, 99, None, placeholder="usual", **shown, **bound(ability, "damage"))
    armor.number_input("Armour", 0, 99, **shown, **bound(ability, "armor"))
    last.button("Remove", key=f"remove {id(ability)}", type="tertiary", on_click=_remove, args=(abilities, index))


def _extra(extra: Row, movie: Row) -> None:
    name, presence, number = st.columns([2, 1, 1])
    name.text_input("Name", max_chars=MAX_NAME, **bound(extra, "name"))
    presence.number_input("Screen Presence", 1, 99, **bound(extra, "screen_presence"))
    number.number_input("How many", 1, 99, **bound(extra, "count"))


def _scene(scene: Row, movie: Row) -> None:
    st.text_input("Heading", max_chars=MAX_NAME, placeholder="INT. CELLAR - NIGHT", **bound(scene, "heading"))
    st.text_area("Situation", height=68, help="This opens the Scene in the script.", **bound(scene, "description"))
    goals, obstacles = st.columns(2)
    goals.text_area("Goals, one a line", **bound(scene, "goals", "\n"))
    obstacles.text_area("Obstacles, one a line", **bound(scene, "obstacles", "\n"))
