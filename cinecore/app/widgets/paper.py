"""Choosing paper, and buttons that download a PDF."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from cinecore.app.server.pictures import portrait
from cinecore.app.widgets.basics import download_button, plain
from cinecore.core.table import Table
from cinecore.files.paths import slug
from cinecore.script.paper.printout import Printout
from cinecore.script.paper.typeset import font_warning


def usual_paper() -> str:
    """Guess the size of paper from the browser's language."""
    country = (st.context.locale or "en-US")[-2:]
    return "letter" if country in ("US", "CA", "MX") else "a4"


def choose_paper() -> str:
    """Draw the choice between Letter and A4."""
    return st.segmented_control("Paper", ["letter", "a4"], default=usual_paper(), required=True, format_func=str.title)


def portrait_of(table: Table, seat: str = "", role: str = "") -> Callable[[], str]:
    """Give what draws someone's face, or their photo, on a Slip."""
    return lambda: portrait(table, table.save.looks().of(seat, role))


def printout_button(printout: Printout, paper: str) -> None:
    """Draw a button that typesets a print-out and downloads it."""
    file = f"{slug(printout.title)}.pdf"
    if download_button(plain(printout.title), partial(printout.pdf, paper), file, icon=":material/print:"):
        warn_of_fonts(repr(printout))


def warn_of_fonts(text: str) -> None:
    """Show a warning if no installed font can draw some of this text."""
    if warning := font_warning(text):
        st.warning(plain(warning))
