"""What joins the Movies page's widgets to a draft: every edit goes straight into it, and on to the disk."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import streamlit as st

from cinecore.app.widgets.basics import plain, tab_notes, upload
from cinecore.app.widgets.files import show_warnings
from cinecore.basics.errors import CinecoreError
from cinecore.files.photos import MAX_PHOTO_BYTES
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft, keep_all
from cinecore.games.cinemania.screens.preparing.movie_edits import Row


def edit(change: Callable[..., Iterable[str] | None], *arguments: object) -> Callable[[], None]:
    """Give the callback that makes a change. The change may give sentences that say what it did, or refuse."""

    def callback() -> None:
        sentences: list[str] = []
        try:
            sentences += change(*arguments) or ()
            keep_all()  # at once, since the click that left a field may be leaving the page
        except CinecoreError as error:
            warn([str(error)])
        for sentence in sentences:  # as toasts, since the top of the page may be far away
            st.toast(plain(sentence), duration="long")

    return callback


def warn(warnings: Iterable[str]) -> None:
    """Keep some warnings on this tab's page until they are dismissed."""
    tab_notes()["warnings"] = list(dict.fromkeys([*tab_notes().get("warnings", ()), *warnings]))


def lasting_warnings() -> None:
    """Draw the warnings that have not been dismissed."""
    notes = tab_notes()
    if notes.get("warnings"):
        with st.container(horizontal=True, vertical_alignment="center", key="lasting-warnings"):
            show_warnings(notes["warnings"])
            st.button("Dismiss", on_click=notes.pop, args=("warnings", None))


def showing(row: Row, field: str, value: object, take: Callable[[Any], Iterable[str] | None]) -> dict[str, Any]:
    """Give a widget's keywords, to show a value and hand what is entered to `take`."""
    key = f"draft {id(row)} {field}"
    # Setting it needlessly would wipe out what is being typed there.
    if key in st.session_state and st.session_state[key] != value:
        st.session_state[key] = value
    # A browser that has put the widget away and draws it again starts from `value`. A blank would count as an edit.
    return {"key": key, "value": value, "on_change": edit(lambda: take(st.session_state[key]))}


def menu(label: str, options: Sequence[Any], value: object, **widget: Any) -> None:
    """Draw a menu from the keywords that `showing` gives."""
    st.selectbox(label, options, options.index(value), **widget)


def bound(row: Row, field: str, separator: str = "") -> dict[str, Any]:
    """Give a widget's keywords, to show a field of the draft and keep it up to date. A list needs its separator."""

    def take(value: Any) -> None:
        row[field] = [part.strip() for part in value.split(separator[0]) if part.strip()] if separator else value

    return showing(row, field, separator.join(row[field]) if separator else row[field], take)


def picture_upload(draft: MovieDraft, label: str, take: Callable[[str, str], None]) -> None:
    """Draw an uploader that keeps a picture with the draft. `take` is given its name there, and its file's own."""

    def receive(name: str, data: bytes) -> str:
        take(draft.add_picture(name, data), Path(name).stem)
        draft.keep()
        return f"{name} is in the Movie."

    upload(label, receive, megabytes=MAX_PHOTO_BYTES // 10**6)


def picture_field(draft: MovieDraft, row: Row, label: str) -> None:
    """Draw the uploader for the picture of the Movie or of a card, and the button that removes the picture."""
    picture_upload(draft, label, lambda name, _: row.update(picture=name))
    if row["picture"]:
        st.button("Remove the picture", key=f"no picture {id(row)}", on_click=edit(lambda: row.update(picture="")))


def unfolded() -> object:
    """Give what is open in this tab: a card, or the name of a panel. Only one thing is, which keeps the page quick."""
    return tab_notes().get("unfolded")


def unfold(what: object) -> None:
    """Open a card or a panel, or with None close it."""
    tab_notes()["unfolded"] = what


def spoken(label: str, more: str) -> str:
    """Give a button's label with more words that only a screen reader has, to tell it from its like on other cards."""
    return f"{label} *{plain(more)}*"
