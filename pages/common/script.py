"""The Script page."""

import streamlit as st

from cinecore.script.formats import html
from cinecore.script.own_narration import Narration
from cinecore.storage.shelf import own_file
from cinecore.ui.common import script_editor, script_room
from cinecore.ui.common.screens import screens
from cinecore.ui.widgets.current import current_table
from cinecore.ui.widgets.files import warn_of
from cinecore.ui.widgets.paper import choose_paper, printout_button

table = current_table()
warn_of(Narration, own_file(table.game, "narration"))
controls, desk = st.columns([1, 3], gap="large")
with controls:
    script, part = script_room.choose_script(table)
    paper = choose_paper()
    script_room.downloads(script, paper)

with desk:
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        jobs = ["Read", "Edit", "Marks", "Title and credits", "Print-outs"]
        job = st.segmented_control("Job", jobs, default="Read", required=True, label_visibility="collapsed")
        script_editor.undo_button(table.editor)
    if job == "Read":
        st.html(html.write(script))
    elif job == "Edit":
        script_editor.edit(table.editor, script.cut, part)
    elif job == "Marks":
        script_editor.marks(table.editor, script.cut)
    elif job == "Title and credits":
        script_editor.title_page(table.editor, script, part)
    else:
        for printout in screens(table.game).printouts(table.view()):
            printout_button(printout, paper)
