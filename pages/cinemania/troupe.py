"""The Troupe page."""

import streamlit as st

from cinecore.games.cinemania import GAME
from cinecore.ui.games.cinemania import troupe
from cinecore.ui.widgets.basics import page_file, plain
from cinecore.ui.widgets.current import current_table

table = current_table(GAME)
view = table.view()

with st.container(horizontal=True, vertical_alignment="center"):
    st.title(plain(f"The troupe of {table.name}"), anchor=False)
    st.page_link(page_file("cinemania/auditions"), label="On to the Auditions", icon=":material/arrow_forward:")

sheets, form = st.columns(2, gap="large")
with sheets:
    for actor in view.players:
        troupe.actor_sheet(actor)
new, joining, traits = form.tabs(["Make an Actor", "From another troupe", "Advantages and Flaws"])
with new:
    troupe.actor_form(table, view)
with joining:
    troupe.join_form(table)
with traits:
    troupe.trait_form(table, view)
