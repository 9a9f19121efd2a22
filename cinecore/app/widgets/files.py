"""Users' YAML on a page: uploads that say what they would replace, and what is doubtful in a file."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Generic, NamedTuple

import streamlit as st
from pydantic import BaseModel

from cinecore.app.widgets.basics import done, plain, plain_errors, tab_notes, upload
from cinecore.basics.errors import BadFile, Doubt
from cinecore.files import Source
from cinecore.files.html_tables import table_html
from cinecore.files.models import M
from cinecore.files.yaml_file import read, read_cached


class Change(NamedTuple):
    """One thing that an upload would replace."""

    what: str
    before: object
    after: object


class _Waiting(NamedTuple, Generic[M]):
    """An upload that has been read, and is not yet taken."""

    name: str
    content: M


def show_warnings(problems: Iterable[Doubt | BadFile | str]) -> None:
    """Show what is doubtful or wrong in some files, if anything is."""
    if text := "\n".join(map(str, problems)):
        st.warning(plain(text))


def warn_of(kind: type[BaseModel], *paths: Path) -> None:
    """Show what is doubtful or wrong in those of these files that exist."""
    for path in filter(Path.exists, paths):
        try:
            show_warnings(read_cached(kind, path).doubts)
        except BadFile as error:
            show_warnings([error])


def upload_yaml(
    label: str,
    kind: type[M],
    take: Callable[[M], str],
    changes: Callable[[M], Sequence[Change]] = lambda content: (),
    *,
    inside: AbstractContextManager[object] | None = None,
    save: str = "",
) -> None:
    """Hand what an uploaded file holds to `take`, once. If it `changes` anything, show that and wait for a click.

    The file's warnings stay until they are dismissed. `inside` is where the uploader goes, such as a popover, which
    would hide them. `save` is the id of the save that the upload is for, so that it waits for no other.
    """
    notes, doubts, waiting = tab_notes(), f"doubts of {label} {save}", f"waiting {label} {save}"

    def receive(name: str, data: bytes) -> str:
        notes[doubts] = notes[waiting] = None
        reading = read(kind, Source.of(name, data))
        notes[doubts] = reading.doubts
        if not changes(reading.content):
            return take(reading.content)
        notes[waiting] = _Waiting(name, reading.content)
        return "Nothing has changed yet."

    with inside or st.container():
        upload(label, receive)
    show_warnings(notes.get(doubts) or ())
    if file := notes.get(waiting):
        st.html(table_html(["What", "From", "To"], changes(file.content), f"What {file.name} will change"))
        with st.container(horizontal=True), plain_errors():
            apply = st.button("Make these changes", key=f"apply {label}", type="primary")
            if st.button("Cancel", key=f"cancel {label}"):
                notes[doubts] = notes[waiting] = None
                st.rerun()
            if apply:
                message = take(file.content)
                notes[waiting] = None
                done(message)
    elif notes.get(doubts) and st.button("Dismiss", key=f"dismiss {label}"):
        notes[doubts] = None
        st.rerun()
