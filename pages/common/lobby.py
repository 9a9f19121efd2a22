"""The Lobby page."""

import streamlit as st

from cinecore.ui.common import lobby, saves
from cinecore.ui.widgets.basics import plain_errors

with st.container(horizontal=True, vertical_alignment="center"):
    st.title("Cinecore", anchor=False)
    lobby.resume_last()

start, kept = st.columns(2, gap="large")
with start:
    with plain_errors():
        lobby.new_game()
    lobby.demos()
with kept:
    saves.all_saves()
