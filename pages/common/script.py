"""The Script page."""

import streamlit as st

from cinecore.app.common import script_editor, script_room
from cinecore.app.common.recordings import recordings
from cinecore.app.common.save_banner import save_banner, summary_of
from cinecore.app.screens import screens
from cinecore.app.widgets.basics import panel
from cinecore.app.widgets.current import current_table
from cinecore.app.widgets.files import warn_of
from cinecore.app.widgets.paper import choose_paper, printout_cards
from cinecore.app.widgets.pictures import side_poster
from cinecore.script.formats import html
from cinecore.script.own_narration import Narration
from cinecore.storage.shelf import own_file

table = current_table()
warn_of(Narration, own_file(table.game, "narration"))
save_banner(table, f"The script of {table.name}")
controls, desk, poster = st.columns([1.1, 3, 1])
with poster:
    side_poster(summary_of(table).poster)
with controls, panel("controls"):
    script, part = script_room.choose_script(table)
    paper = choose_paper()
    script_room.downloads(script, paper)

with desk:
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        jobs = ["Read", "Edit", "Marks", "Recordings", "Notes", "Title and credits", "Print-outs"]
        key = script_room.own_key("job")
        job = st.segmented_control("Job", jobs, default="Read", required=True, label_visibility="collapsed", key=key)
        script_editor.undo_button(table.editor)
    if job == "Read":
        st.html(html.write(script))
    elif job == "Edit":
        script_editor.edit(table.editor, script.cut, part)
    elif job == "Marks":
        script_editor.marks(table.editor, script.cut)
    elif job == "Recordings":
        recordings(table, script)
    elif job == "Notes":
        script_editor.notes(table.editor)
    elif job == "Title and credits":
        script_editor.title_page(table.editor, script, part)
    else:
        printout_cards(screens(table.game).printouts(table), paper)
