"""Handing out seats. One code is shown at a time, so that nobody scans a neighbour's."""

import io
import re
import socket
from contextlib import suppress

import psutil
import segno
import streamlit as st

from cinecore.app.server import keys, pictures
from cinecore.app.server.access import is_local
from cinecore.app.server.from_afar import public_url
from cinecore.app.server.keys import Seat
from cinecore.app.server.rooms import room_of
from cinecore.app.server.tables import file_name
from cinecore.app.widgets.basics import done, plain
from cinecore.app.widgets.pictures import headshots, image, pictured
from cinecore.core.table import Table
from cinecore.media.art.backdrops import Setting, backdrop

_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|lx[cd]|podman", re.I)
_VPN = re.compile(r"u?tun|tap|wg|ppp|tailscale", re.I)


def addresses() -> list[str]:
    """List this computer's addresses, with the one that a phone is likeliest to reach first."""
    bound = st.get_option("server.address")
    if bound not in (None, "", "0.0.0.0", "::"):
        return [bound]
    down = {card for card, state in psutil.net_if_stats().items() if not state.isup}
    cards = {
        one.address: card
        for card, found in psutil.net_if_addrs().items()
        for one in found
        if one.family == socket.AF_INET and card not in down and not one.address.startswith("169.254.")
    }
    usual = _address_of_the_default_route()

    def doubts(address: str) -> tuple[bool, ...]:
        # A VPN may have taken over the default route, and no phone is on it.
        is_vpn, is_virtual = bool(_VPN.match(cards[address])), bool(_VIRTUAL.match(cards[address]))
        return is_local(address), is_vpn, address != usual, is_virtual, not address.startswith("192.168.")

    return sorted(sorted(cards), key=doubts)


def choose_address() -> str:
    """Draw the choice of the address that goes into the links."""
    own, public = addresses(), public_url()
    if public:
        own = [*(address for address in own if not is_local(address)), public]
    address: str = st.selectbox(
        "This computer's address",
        own,
        format_func=lambda address: f"For a friend who is away: {address}" if address == public else address,
        help="If a phone cannot connect, try another.",
    )
    if not address.startswith("https:"):
        st.caption("This is unencrypted HTTP: use it only on a network that you trust.")
    return address


def _address_of_the_default_route() -> str | None:
    """Connecting a UDP socket only looks the route up, and sends nothing. Nobody has this address (RFC 5737)."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("203.0.113.1", 9))
        return str(probe.getsockname()[0])
    return None


def seats_of(table: Table) -> dict[str, Seat]:
    """Give every seat that can be handed out, by its name on the page."""
    players = {name: Seat(file_name(table), seat) for name, seat in table.seats.items()}
    return players | {"📺 The big screen ": Seat(file_name(table), None)}  # no name ends in a space


@st.fragment(run_every=2)
def who_is_connected(seats: dict[str, Seat]) -> None:
    """Show whose phones are connected, and keep that up to date."""
    here = [name.strip() for name, seat in seats.items() if keys.connected(seat)]
    st.markdown(f"**Connected:** {plain(', '.join(here)) or 'nobody yet'}")


def link(seat: Seat, address: str) -> str:
    """Give the link that opens a seat, or the big screen, at one of this computer's addresses or at the public one."""
    host = f"[{address}]" if ":" in address else address
    site = address if address == public_url() else f"http://{host}:{st.get_option('server.port')}"
    return f"{site}/{'seat' if seat.player else 'big-screen'}?token={keys.token_for(seat)}"


def qr_code(url: str) -> str:
    """Draw a link as a QR code."""
    segno.make(url).save(svg := io.BytesIO(), "svg", light="white", border=3, omitsize=True, xmldecl=False)
    return svg.getvalue().decode()


def on_the_big_screen(table: Table, seats: dict[str, Seat], address: str) -> None:
    """Draw the buttons that put every player's code on the big screen, and take them down."""
    with st.container(horizontal=True):
        tip = "Anyone in the room can then scan any seat. Each code goes once it is used, and all after three minutes."
        if st.button("Show the codes on the big screen", help=tip):
            room_of(table).invite({seat.player: link(seat, address) for seat in seats.values() if seat.player})
            done("The codes are on the big screen.")
        if any(keys.invitations_at(table).values()) and st.button("Take them down"):
            room_of(table).invite({})
            done("The big screen shows no code.")


def choose_seat(table: Table, seats: dict[str, Seat]) -> str | None:
    """Draw the seats as cards with faces, and give the name of the chosen one."""
    faces = {name: face.address for name, face in headshots(table).items()}
    cinema = pictures.address(backdrop, Setting("cinema", "night"))
    return st.radio(
        "Show the code for",
        list(seats),
        index=None,
        format_func=lambda name: pictured(faces.get(name, cinema), name),
        key="gallery-seats",
        horizontal=True,
    )


def code(name: str, seat: Seat, address: str) -> None:
    """Show a seat's link and its QR code, with a button to reissue it."""
    st.header(plain(name.strip()), anchor=False)
    picture = st.container()
    if st.button("Reissue this link", help="The old one stops working at once."):
        keys.token_for(seat, reissue=True)
    url = link(seat, address)
    picture.html(image(pictures.address(qr_code, url), "qr", f"QR code for {name}"))
    picture.code(url, language=None, wrap_lines=True)
