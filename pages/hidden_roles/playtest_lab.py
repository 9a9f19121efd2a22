"""The Playtest lab page."""

import streamlit as st

from cinecore.app.widgets.banner import banner
from cinecore.app.widgets.basics import panel
from cinecore.games.hidden_roles.screens import lab
from cinecore.media.art.backdrops import Setting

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
