import streamlit as st

from cinecore.ui.common import script_room
from cinecore.ui.common.call_sheet import as_printout, call_sheet
from cinecore.ui.widgets.basics import plain
from cinecore.ui.widgets.current import current_table, resume

table = current_table()
sections = call_sheet(table)

st.title(plain(f"Previously on {table.name}…"), anchor=False)
with st.container(horizontal=True, vertical_alignment="bottom"):
    if st.button("Resume", type="primary", icon=":material/play_arrow:"):
        resume(table)
    script_room.printout_button(as_printout(table.name, sections), script_room.choose_paper())
for title, rows in sections.items():
    st.header(plain(title), anchor=False)
    st.text("\n".join(rows))
