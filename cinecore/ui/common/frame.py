"""What is around every page."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import streamlit as st

from cinecore.ui.widgets.basics import plain_errors


@contextmanager
def frame() -> Iterator[None]:
    st.set_page_config(page_title="Cinecore", page_icon="🎬", layout="wide")
    st.html(_styles())
    with plain_errors():
        yield


@cache
def _styles() -> str:
    """Every stylesheet under ui/, the games' own last."""
    sheets = sorted(Path(__file__).parents[1].rglob("*.css"), key=lambda path: (path.name == "style.css", path))
    return f"<style>{''.join(sheet.read_text(encoding='utf-8') for sheet in sheets)}</style>"
