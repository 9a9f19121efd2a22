"""The Phones page."""

from urllib.parse import quote

import streamlit as st

from cinecore.ui.common import join_codes
from cinecore.ui.server import access
from cinecore.ui.server.tables import file_name
from cinecore.ui.widgets.basics import plain
from cinecore.ui.widgets.current import current_table

table = current_table()
seats = join_codes.seats_of(table)

st.title(plain(f"Phones and the big screen for {table.name}"), anchor=False)
if not access.locked():
    st.info("Only this computer can connect. To let phones on your Wi-Fi join, start with `cinecore --phones`.")

choice, shown = st.columns(2, gap="large")
with choice:
    address = st.selectbox(
        "This computer's address", join_codes.addresses(), help="If a phone cannot connect, try another."
    )
    join_codes.who_is_connected(seats)
    name = st.radio("Show the code for", list(seats), index=None, format_func=plain)
    st.link_button("Open the big screen here", f"big-screen?save={quote(file_name(table))}")
    st.caption("This is unencrypted HTTP: use it only on a network that you trust.")
if name:
    with shown:
        join_codes.code(name, seats[name], address)
