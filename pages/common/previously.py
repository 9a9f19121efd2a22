"""The Previously on… page: a call sheet to read out."""

import streamlit as st

from cinecore.app.common.call_sheet import STANDINGS, as_printout, call_sheet, notes_html, standings_html, story_html
from cinecore.app.common.resuming import resume
from cinecore.app.common.save_banner import save_banner
from cinecore.app.widgets.basics import panel
from cinecore.app.widgets.current import current_table
from cinecore.app.widgets.paper import choose_paper, printout_button
from cinecore.basics.words import counted

table = current_table()
sections = call_sheet(table)

with save_banner(table, f"Previously on {table.name}…", tall=True):
    if st.button("Resume", type="primary", icon=":material/play_arrow:"):
        resume(table)
story, cast = st.columns([2, 1])
with story:
    notes = table.save.notes()
    # This page is read out, perhaps with the table looking on.
    if notes and st.toggle(f"Show my {counted(len(notes), 'private note')}"):
        st.html(notes_html(notes))
    st.html(story_html(sections))
with cast, panel("standings"):
    st.header(STANDINGS, anchor=False)
    st.html(standings_html(table))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        printout_button(as_printout(table, sections), choose_paper())
