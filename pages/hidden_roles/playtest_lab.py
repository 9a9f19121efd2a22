"""The Playtest lab page."""

import streamlit as st

from cinecore.ui.games.hidden_roles import lab

st.title("Playtest lab", anchor=False)
st.caption(
    "Bots play Hidden Roles under two sets of rules, from the same deals. Bots are not people: they cannot talk, read "
    "a face or be too shy to sing, so take their figures as a hint for your own table."
)
if plan := lab.choose():
    lab.play(plan)
lab.report()
