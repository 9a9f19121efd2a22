"""What is around every page."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from string import Template

import streamlit as st

from cinecore.art.tokens import logo, tab_icon
from cinecore.ui.server.internals import SELECTORS
from cinecore.ui.server.pictures import address
from cinecore.ui.widgets.basics import plain_errors, run_in_browser


@contextmanager
def frame() -> Iterator[None]:
    """Set the page up and style it, and show a user's error from the `with` block as a message."""
    st.set_page_config(page_title="Cinecore", layout="wide")
    st.html(_styles(address(logo)))
    # Given a picture for the tab, Streamlit would import NumPy and Pillow.
    run_in_browser(f'document.querySelector("link[rel~=icon]").href = "{address(tab_icon)}"', once="icon")
    with plain_errors():
        yield


@cache
def _styles(logo_address: str) -> str:
    ui = Path(__file__).parents[1]
    sheets = [
        *sorted(ui.glob("board/*.css")),
        *sorted(ui.glob("common/styles/*.css")),
        *sorted(ui.glob("games/*/style.css")),
    ]
    css = Template("".join(sheet.read_text(encoding="utf-8") for sheet in sheets))
    return f"<style>{css.substitute(SELECTORS, logo=logo_address)}</style>"
