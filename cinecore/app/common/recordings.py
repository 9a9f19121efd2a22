"""The recorded lines, on the Script page."""

from functools import partial
from io import BytesIO
from zipfile import ZipFile

import streamlit as st

from cinecore.app.common.script_room import own_key
from cinecore.app.server.transcriber import transcriber
from cinecore.app.widgets.basics import done, download_button, one_page_of, plain, plain_errors
from cinecore.core.boom import Boom
from cinecore.core.state import DIRECTOR
from cinecore.core.table import Table
from cinecore.files.paths import slug
from cinecore.script.export import Script
from cinecore.script.lines import Line

LINES_A_PAGE = 10


def recordings(table: Table, script: Script) -> None:
    """List the recorded lines of a cut, each to be played, typed or deleted. Those with no words come first."""
    boom = Boom(table.save)
    every = boom.lines()
    if not boom.has_sound():
        st.info("Nothing has been recorded. During play, click Listen under the script.")
        return
    if boom.awaited():
        transcriber.wake(table)
        st.caption(plain(transcriber.status().words or "Some words are still being written."))
    with st.container(horizontal=True):
        download_button(
            "The script with its sound", partial(with_its_sound, table, script), f"{slug(script.title)}.zip"
        )
        with st.popover("Delete all recordings"):
            st.text("All the sound in this save will be gone for good. The words stay.")
            if st.button("Delete them for good", type="primary"):
                with plain_errors():
                    boom.erase_all()
                    done("Every recording is deleted.")
    lines = [line for line in every if script.cut == "directors" or not line.secret]
    for line in one_page_of(sorted(lines, key=_has_been_typed), LINES_A_PAGE, key=own_key("page of recordings")):
        _recording(table, line)


def _has_been_typed(line: Line) -> bool:
    return bool(line.text)


def _recording(table: Table, line: Line) -> None:
    key = own_key(f"recording {line.id} {line.text}")

    def keep() -> None:
        with plain_errors():
            table.editor.reword(line.id, st.session_state[key])

    label = line.speaker or {"mark": "A marked moment", "note": "A note"}.get(line.kind, "Action")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if sound := Boom(table.save).sound_of(line.id, DIRECTOR):
            st.audio(sound.data, sound.media_type, width=260)
        words = "" if line.kind == "mark" else line.text
        label = plain(f"{label} (struck)" if line.struck else label)
        st.text_input(label, words, placeholder="Type what was said", key=key, on_change=keep)
        with st.popover("Delete"):
            if st.button("Delete this sound for good", key=f"erase {line.id}"):
                with plain_errors():
                    Boom(table.save).erase(line.id)
                    done("The recording is deleted.")


def with_its_sound(table: Table, script: Script) -> bytes:
    """Give a zip of a script as text, with a file for each recorded line, in order, whether or not it has words."""
    lines = [entry.line for entry in script.log if not (entry.undone or entry.line.struck)]
    recorded = [line for line in lines if line.clip and (script.cut == "directors" or not line.clip.uncut)]
    written = BytesIO()
    with ZipFile(written, "w") as bundle:
        bundle.writestr("script.txt", script.export("txt"))
        for number, line in enumerate(recorded, 1):
            if sound := Boom(table.save).sound_of(line.id, DIRECTOR):
                bundle.writestr(f"{number:03}-{slug(line.on_one_row[:60])}.{sound.extension}", sound.data)
    return written.getvalue()
