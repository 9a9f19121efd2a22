"""Small helpers for the pages made of Streamlit's own widgets."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

import streamlit as st

from cinecore.content.source import MAX_BYTES
from cinecore.errors import CinecoreError


def plain(text: object) -> str:
    """Text for anything that Streamlit reads as Markdown: labels, headings, alerts, tooltips, toasts."""
    # A word joiner breaks up what a backslash cannot: links, :emoji:, :colour[...] and arrows.
    joined = re.sub(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)|(?<=[-<>~])(?=[->=])", "\u2060", str(text))
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", joined).replace("\n", "  \n")


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except CinecoreError as error:
        st.error(plain(error))


def page_file(page: str) -> str:
    return f"pages/{page}.py"


def go(page: str) -> NoReturn:
    st.switch_page(page_file(page))


def done(message: str) -> NoReturn:
    """Say what happened, and draw the page again."""
    st.toast(plain(message))
    st.rerun()


def upload(label: str, take: Callable[[str, bytes], str], *, megabytes: int = MAX_BYTES // 10**6) -> None:
    """Hand an uploaded file's name and bytes to `take`, once. It returns what to tell the user."""
    counter = f"uploads of {label}"
    file = st.file_uploader(
        label, key=f"{counter} {st.session_state.setdefault(counter, 0)}", max_upload_size=megabytes
    )
    if file:
        with plain_errors():
            message = take(file.name, file.getvalue())
            st.session_state[counter] += 1
            done(message)
