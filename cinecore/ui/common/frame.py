"""What is around every page."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from string import Template

import streamlit as st

from cinecore.ui.server.internals import SELECTORS
from cinecore.ui.widgets.basics import plain_errors


@contextmanager
def frame() -> Iterator[None]:
    """Set the page up and style it, and show a user's error from the `with` block as a message."""
    st.set_page_config(page_title="Cinecore", page_icon="🎬", layout="wide")
    st.html(_styles())
    with plain_errors():
        yield


@cache
def _styles() -> str:
    ui = Path(__file__).parents[1]
    sheets = [*sorted(ui.glob("board/*.css")), ui / "common" / "frame.css", *sorted(ui.glob("games/*/style.css"))]
    css = Template("".join(sheet.read_text(encoding="utf-8") for sheet in sheets))
    return f"<style>{css.substitute(SELECTORS)}</style>"
