"""The Troupe page."""

import streamlit as st

from cinecore.app.common.save_banner import save_banner
from cinecore.app.widgets.basics import page_file, panel
from cinecore.app.widgets.current import current_table
from cinecore.games.cinemania import GAME
from cinecore.games.cinemania.screens.casting import headshot_cards, troupe

table = current_table(GAME)
view = table.view()

with save_banner(table, f"The troupe of {table.name}"):
    st.page_link(page_file("cinemania/auditions"), label="On to the Auditions", icon=":material/arrow_forward:")

sheets, form = st.columns([3, 2])
with sheets:
    headshot_cards.draw(table, view)
with form, panel("forms"):
    new, joining, traits = st.tabs(["Make an Actor", "From another troupe", "Advantages and Flaws"])
with new:
    troupe.actor_form(table, view)
with joining:
    troupe.join_form(table)
with traits:
    troupe.trait_form(table, view)
