"""The Phones page."""

import streamlit as st

from cinecore.app.common import join_codes
from cinecore.app.common.save_banner import save_banner
from cinecore.app.server import access
from cinecore.app.server.tables import big_screen_address
from cinecore.app.widgets.basics import panel
from cinecore.app.widgets.current import current_table
from cinecore.app.widgets.pictures import steps

HOW_TO_JOIN = (
    "Put every phone on the same Wi-Fi as this computer.",
    "Click a face, and let that player scan the code. Only one code shows at a time, so nobody takes a wrong seat.",
    "Their phone now holds their cards and their secrets, and follows the table from game to game.",
)

table = current_table()
seats = join_codes.seats_of(table)

with save_banner(table, f"Phones and the big screen for {table.name}"):
    st.link_button("Open the big screen here", big_screen_address(table))
if not access.locked():
    st.info("Only this computer can connect. To let phones on your Wi-Fi join, start with `cinecore --phones`.")

choice, shown = st.columns([2, 1])
with choice, panel("seats"):
    name = join_codes.choose_seat(table, seats)
    join_codes.who_is_connected(seats)
    address = join_codes.choose_address()
with shown, panel("code"):
    if name:
        join_codes.code(name, seats[name], address)
    else:
        st.header("How to join", anchor=False)
        st.html(steps(HOW_TO_JOIN))
    join_codes.on_the_big_screen(table, seats, address)
