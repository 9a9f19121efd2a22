"""The Previously on… page: a call sheet to read out."""

import streamlit as st

from cinecore.ui.common.call_sheet import as_printout, call_sheet
from cinecore.ui.common.screens import resume
from cinecore.ui.widgets.basics import plain
from cinecore.ui.widgets.current import current_table
from cinecore.ui.widgets.paper import choose_paper, printout_button

table = current_table()
sections = call_sheet(table)

st.title(plain(f"Previously on {table.name}…"), anchor=False)
with st.container(horizontal=True, vertical_alignment="bottom"):
    if st.button("Resume", type="primary", icon=":material/play_arrow:"):
        resume(table)
    printout_button(as_printout(table.name, sections), choose_paper())
for title, rows in sections.items():
    st.header(plain(title), anchor=False)
    st.text("\n".join(rows))
