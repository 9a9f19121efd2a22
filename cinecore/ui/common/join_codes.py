"""Handing out seats. One code is shown at a time, so that nobody scans a neighbour's."""

import socket
from html import escape

import psutil
import segno
import streamlit as st

from cinecore.table import Table
from cinecore.ui.server import keys
from cinecore.ui.server.access import is_local
from cinecore.ui.server.keys import Seat
from cinecore.ui.server.tables import file_name
from cinecore.ui.widgets.basics import plain


def addresses() -> list[str]:
    """List this computer's addresses, those usual for a home network first."""
    bound = st.get_option("server.address")
    if bound not in (None, "", "0.0.0.0", "::"):
        return [bound]
    found = {a.address for card in psutil.net_if_addrs().values() for a in card if a.family == socket.AF_INET}
    return sorted(found, key=lambda address: (is_local(address), not address.startswith("192.168."), address))


def seats_of(table: Table) -> dict[str, Seat]:
    """Give every seat that can be handed out, by its name on the page."""
    players = {name: Seat(file_name(table), seat) for name, seat in table.seats.items()}
    return players | {"📺 The big screen ": Seat(file_name(table), None)}  # no name ends in a space


@st.fragment(run_every=2)
def who_is_connected(seats: dict[str, Seat]) -> None:
    """Show whose phones are connected, and keep that up to date."""
    here = [name.strip() for name, seat in seats.items() if keys.connected(seat)]
    st.markdown(f"**Connected:** {plain(', '.join(here)) or 'nobody yet'}")


def code(name: str, seat: Seat, address: str) -> None:
    """Show a seat's link and its QR code, with a button to reissue it."""
    st.header(plain(name.strip()), anchor=False)
    picture = st.container()
    reissue = st.button("Reissue this link", help="The old one stops working at once.")
    host = f"[{address}]" if ":" in address else address
    page = "seat" if seat.player else "big-screen"
    link = f"http://{host}:{st.get_option('server.port')}/{page}?token={keys.token_for(seat, reissue=reissue)}"
    image = segno.make(link).png_data_uri(scale=8, light="white")
    picture.html(f'<img src="{image}" alt="QR code for {escape(name)}" style="max-width: 100%">')
    picture.code(link, language=None, wrap_lines=True)
