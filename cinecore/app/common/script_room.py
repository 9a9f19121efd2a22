"""The Script page: which script, and its downloads."""

from functools import partial

import streamlit as st

from cinecore.app.widgets.basics import download_button
from cinecore.app.widgets.paper import warn_of_fonts
from cinecore.core.table import Table
from cinecore.script.export import Script
from cinecore.script.parts import Part
from cinecore.script.screenplay import CUTS, LENGTHS, file_stem

DOWNLOADS = {
    "pdf": "PDF",
    "fountain": "Fountain",
    "fdx": "Final Draft",
    "md": "Markdown",
    "txt": "Text",
    "csv": "Log as CSV",
    "json": "Log as JSON",
}


def own_key(name: str) -> str:
    """Give a key for something that is chosen or typed on this page, so that no other save inherits it."""
    return f"{name} of {st.session_state['save'].id}"


def choose_script(table: Table) -> tuple[Script, Part]:
    """Draw the controls, and give the script as they have it, with the part of the save that it is."""
    captions = ["What the table saw", "With every secret"]
    cut = st.radio("Cut", list(CUTS), format_func=CUTS.__getitem__, captions=captions, key=own_key("cut"))
    about = "Highlights are about a quarter, and the trailer is about a page."
    length = st.radio("Length", list(LENGTHS), format_func=LENGTHS.__getitem__, help=about, key=own_key("length"))
    place = st.container()
    totals = st.toggle("Totals and chips", key=own_key("totals"))
    bloopers = st.toggle("Blooper reel", key=own_key("bloopers"))
    banter = st.toggle("Table banter", value=True, key=own_key("banter"))
    script = partial(table.script, cut, totals=totals, bloopers=bloopers, banter=banter)
    whole = script()
    with place:
        part = _choose_part(table, whole)
    if part == Part() and length == "full":
        return whole, part
    return script(length=length, reel=part.reel, night=part.night), part


def _choose_part(table: Table, whole: Script) -> Part:
    parts, chosen = table.save.parts(), own_key("part")
    if len(parts) == 1:
        return Part()
    usual = Part()
    if any(line.secret for line in whole) and not table.save.has_ended:
        usual = Part(reel=table.save.last_finished)  # reading out the last game must not give away the one just dealt
    wanted = st.session_state.get(chosen, usual)
    st.session_state["part"] = next((name for name, part in parts.items() if part == wanted), next(iter(parts)))

    def keep() -> None:
        st.session_state[chosen] = parts[st.session_state["part"]]

    return parts[st.selectbox("Part", list(parts), key="part", on_change=keep)]


def downloads(script: Script, paper: str) -> None:
    """Draw a button for each format. Nothing is written or typeset until its button is clicked."""
    stem = file_stem(script)
    with st.container(horizontal=True, gap="xsmall"):
        clicked = {
            extension: download_button(
                name,
                partial(script.export, extension, paper=paper),
                f"{stem}.{extension}",
                type="primary" if extension == "pdf" else "secondary",
            )
            for extension, name in DOWNLOADS.items()
        }
    if clicked["pdf"]:
        warn_of_fonts(str(script))
