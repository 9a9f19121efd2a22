"""The Playtest lab page."""

import streamlit as st

from cinecore.art.backdrops import Setting
from cinecore.ui.games.hidden_roles import lab
from cinecore.ui.widgets.banner import banner
from cinecore.ui.widgets.basics import panel

banner("Playtest lab", Setting("games", "night"), "Hidden Roles")
with panel("plan"):
    st.caption(
        "Bots play Hidden Roles under two sets of rules, from the same deals. Bots are not people: they cannot talk, "
        "read a face or be too shy to sing, so take their figures as a hint for your own table."
    )
    plan = lab.choose()
if plan:
    lab.play(plan)
lab.report()
