"""The Script page: which script, its downloads, and paper for the table."""

from functools import partial

import streamlit as st

from cinecore.content.paths import slug
from cinecore.script.paper.slips import Printout
from cinecore.script.screenplay import CUTS, Script
from cinecore.table import Table
from cinecore.ui.widgets.basics import plain

DOWNLOADS = {
    "pdf": "PDF",
    "fountain": "Fountain",
    "fdx": "Final Draft",
    "md": "Markdown",
    "txt": "Text",
    "csv": "Log as CSV",
    "json": "Log as JSON",
}


def choose_script(table: Table) -> tuple[Script, int | None]:
    """The script as the controls have it, and the reel if just one is chosen."""
    cut = st.radio(
        "Cut", list(CUTS), format_func=CUTS.__getitem__, captions=["What the table saw", "With every secret"]
    )
    place = st.container()
    script = partial(table.script, cut, totals=st.toggle("Totals and chips"), bloopers=st.toggle("Blooper reel"))
    parts = _parts(whole := script())
    # Reading out the last game must not give away the one that has just been dealt.
    view = table.view()
    live = view.reel if any(line.secret for line in whole) and not view.ending else 0
    usual = next((at for at, part in enumerate(parts.values()) if part == (live - 1, None)), 0)
    reel, night = parts[place.selectbox("Part", list(parts), usual)] if len(parts) > 1 else (None, None)
    return script(reel=reel, night=night) if reel or night else whole, reel


def _parts(whole: Script) -> dict[str, tuple[int | None, int | None]]:
    lines = [entry.line for entry in whole.log if not entry.undone and entry.line.reel]
    titles = {line.reel: line.text for line in lines if line.kind == "title"}
    reels, nights = sorted({line.reel for line in lines}), sorted({line.night for line in lines})
    parts: dict[str, tuple[int | None, int | None]] = {"The whole save": (None, None)}
    parts |= {f"{reel}. {titles.get(reel, 'Untitled')}": (reel, None) for reel in reels if len(reels) > 1}
    return parts | {f"Night {night}": (None, night) for night in nights if len(nights) > 1}


def usual_paper() -> str:
    return "letter" if (st.context.locale or "en-US")[-2:] in ("US", "CA", "MX") else "a4"


def choose_paper() -> str:
    return st.segmented_control("Paper", ["letter", "a4"], default=usual_paper(), required=True, format_func=str.title)


def downloads(script: Script, paper: str) -> None:
    """Nothing is written or typeset until its button is clicked."""
    stem = slug(script.title) + "-directors-cut" * (script.cut == "directors")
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
        _warn_of_fonts(str(script))


def printout_button(printout: Printout, paper: str) -> None:
    file = f"{slug(printout.title)}.pdf"
    if st.download_button(plain(printout.title), partial(printout.pdf, paper), file, icon=":material/print:"):
        _warn_of_fonts(repr(printout))


def _warn_of_fonts(text: str) -> None:
    from cinecore.script.paper.typeset import font_warning

    if warning := font_warning(text):
        st.warning(plain(warning))
