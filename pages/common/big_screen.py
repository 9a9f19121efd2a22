"""The big screen, on the Director's own computer."""

import streamlit as st

from cinecore.app.common import guests
from cinecore.app.server import keys, tables
from cinecore.app.widgets.current import current_table, keep_in_the_address

TOKEN = "the big screen's token"

# The window keeps its token, so that it too can be brought over to the next game.
seat = keys.seat_for(st.session_state.get(TOKEN))
if seat is None:
    seat = keys.Seat(tables.file_name(current_table()), None)
    st.session_state[TOKEN] = keys.token_for(seat)
keep_in_the_address(seat.save)
guests.welcome(st.session_state[TOKEN])
