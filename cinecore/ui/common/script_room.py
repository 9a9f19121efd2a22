"""The Script page: which script, and its downloads."""

from functools import partial
from typing import NamedTuple

import streamlit as st

from cinecore.content.paths import slug
from cinecore.script.export import Script
from cinecore.script.screenplay import CUTS
from cinecore.table import Table
from cinecore.ui.widgets.paper import warn_of_fonts

DOWNLOADS = {
    "pdf": "PDF",
    "fountain": "Fountain",
    "fdx": "Final MovieDraft",
    "md": "Markdown",
    "txt": "Text",
    "csv": "Log as CSV",
    "json": "Log as JSON",
}


class Part(NamedTuple):
    """One reel or one night of a save, or with neither all of it."""

    reel: int | None = None
    night: int | None = None


def choose_script(table: Table) -> tuple[Script, int | None]:
    """Draw the controls, and give the script as they have it, with the reel if just one is chosen."""
    captions = ["What the table saw", "With every secret"]
    cut = st.radio("Cut", list(CUTS), format_func=CUTS.__getitem__, captions=captions)
    place = st.container()
    script = partial(table.script, cut, totals=st.toggle("Totals and chips"), bloopers=st.toggle("Blooper reel"))
    whole = script()
    parts = _parts(whole)
    if len(parts) == 1:
        return whole, None
    usual, view = Part(), table.view()
    if any(line.secret for line in whole) and not view.ending:
        usual = Part(reel=view.reel - 1)  # reading out the last game must not give away the one just dealt
    index = next((index for index, part in enumerate(parts.values()) if part == usual), 0)
    part = parts[place.selectbox("Part", list(parts), index)]
    if part == Part():
        return whole, None
    return script(reel=part.reel, night=part.night), part.reel


def _parts(whole: Script) -> dict[str, Part]:
    lines = [entry.line for entry in whole.log if not entry.undone and entry.line.reel]
    titles = {line.reel: line.text for line in lines if line.kind == "title"}
    reels, nights = sorted({line.reel for line in lines}), sorted({line.night for line in lines})
    parts = {"The whole save": Part()}
    if len(reels) > 1:
        parts |= {f"{reel}. {titles.get(reel, 'Untitled')}": Part(reel=reel) for reel in reels}
    if len(nights) > 1:
        parts |= {f"Night {night}": Part(night=night) for night in nights}
    return parts


def downloads(script: Script, paper: str) -> None:
    """Draw a button for each format. Nothing is written or typeset until its button is clicked."""
    stem = slug(script.title)
    if script.cut == "directors":
        stem += "-directors-cut"
    with st.container(horizontal=True, gap="xsmall"):
        clicked = {
            extension: st.download_button(
                name,
                partial(script.export, extension, paper=paper),
                f"{stem}.{extension}",
                on_click="rerun" if extension == "pdf" else "ignore",
                type="primary" if extension == "pdf" else "secondary",
            )
            for extension, name in DOWNLOADS.items()
        }
    if clicked["pdf"]:
        warn_of_fonts(str(script))
