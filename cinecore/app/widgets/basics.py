"""Small helpers for the pages made of Streamlit's own widgets."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from math import ceil
from pathlib import Path
from typing import Any, NoReturn, TypeVar
from urllib.parse import parse_qsl, quote

import streamlit as st

from cinecore.app.server import downloads
from cinecore.basics.errors import CinecoreError
from cinecore.files.source import MAX_BYTES

T = TypeVar("T")
DOUBLE_CLICK = 2  # seconds in which the same request again is taken for the same one


def plain(text: object) -> str:
    """Escape text for anything that Streamlit reads as Markdown: labels, headings, alerts, tooltips, toasts."""
    # A word joiner breaks up what a backslash cannot: links, :emoji:, :colour[...] and arrows.
    joined = re.sub(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)|(?<=[-<>~])(?=[->=])", "\u2060", str(text))
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", joined).replace("\n", "  \n")


@contextmanager
def plain_errors() -> Iterator[None]:
    """Show a user's error from the `with` block as a message, and go on with the page."""
    try:
        yield
    except CinecoreError as error:
        st.error(plain(error))


def panel(name: str) -> AbstractContextManager[object]:
    """Give a box that stands out from the page. No other panel of the page may have its name."""
    return st.container(key=f"panel-{name}")


def page_file(page: str) -> str:
    """Give the script of a page such as "common/lobby"."""
    return f"pages/{page}.py"


def go(page: str) -> NoReturn:
    """Go to another page, which may have a query, as in "common/lobby?new=<game>"."""
    page, _, query = page.partition("?")
    st.switch_page(page_file(page), query_params=parse_qsl(query))


def tab_notes() -> dict[str, Any]:
    """Give this tab's notes of what it has done. Fetch them before the deed, and write in them straight after it.

    Streamlit stops a run for a newer click at any use of `st.session_state`. A deed that was still to be noted there
    would be done again by the next run.
    """
    notes: dict[str, Any] = st.session_state.setdefault("notes", {})
    return notes


def done(message: str) -> NoReturn:
    """Say what happened, unless the page will show that by itself, and draw the page again."""
    if message:
        st.toast(plain(message))
    st.rerun()


def run_in_browser(script: str, once: str) -> None:
    """Run JavaScript of our own in the page. It runs again only when it changes, or `once` does."""
    st.html(f'<i class="unseen" title="{quote(once)}"></i><script>{script}</script>', unsafe_allow_javascript=True)


def download_button(label: str, write: Callable[[], bytes], file_name: str, **button: Any) -> bool:
    """Draw a button that writes a file and downloads it, and say whether it was clicked.

    Streamlit's own is bound to the page as it was drawn, so a click straight after typing gets old words or no file.
    """
    if not st.button(label, **button):
        return False
    send_file(write(), file_name)
    return True


def send_file(file: bytes | Path, file_name: str) -> None:
    """Have the browser download a file. One that is on the disk is deleted afterwards."""
    address = downloads.offer(file)
    script = f"""{{
      const link = document.createElement("a");
      link.href = "{address}";
      link.download = decodeURIComponent("{quote(file_name)}");
      link.click();
    }}"""
    run_in_browser(script, once=address)


def one_page_of(items: Sequence[T], size: int, key: str | None = None) -> Sequence[T]:
    """Give the items on the chosen page, and draw the pages' numbers if there is more than one."""
    pages = ceil(len(items) / size)
    first = (st.pagination(pages, key=key) - 1) * size if pages > 1 else 0
    return items[first : first + size]


def upload(label: str, take: Callable[[str, bytes], str], *, megabytes: int = MAX_BYTES // 10**6) -> None:
    """Hand an uploaded file's name and bytes to `take`, once. It returns what to tell the user."""
    notes, counter = tab_notes(), f"uploads of {label}"
    file = st.file_uploader(label, key=f"{counter} {notes.setdefault(counter, 0)}", max_upload_size=megabytes)
    if file:
        with plain_errors():
            message = take(file.name, file.getvalue())
            notes[counter] += 1
            done(message)
