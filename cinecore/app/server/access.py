"""Who may direct, and whom a token lets in."""

from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

import streamlit as st

from cinecore.app.server import internals, keys, tables
from cinecore.app.server.from_afar import public_url
from cinecore.basics.errors import Refused
from cinecore.core.state import Viewer
from cinecore.core.table import Table

ASK_FOR_A_CODE = "To join this game, ask the Director for a code."


class Visit(NamedTuple):
    """Someone who has been let in, and the table that they are at."""

    table: Table
    viewer: Viewer


def locked() -> bool:
    """Say whether every visitor needs a key. They do unless we know that only this computer can connect."""
    return bool(public_url()) or not (internals.runs_its_own_server() and is_local(st.get_option("server.address")))


def is_local(address: str | None) -> bool:
    """Say whether an address is this computer's own."""
    with suppress(ValueError):
        return address == "localhost" or ip_address(address or "").is_loopback
    return False


def cookie_name() -> str:
    """Name the Director's cookie after the port, since browsers share cookies between the ports of a host."""
    return f"cinecore-{st.get_option('server.port')}"


def directs(cookies: Mapping[str, str]) -> bool:
    """Say whether a visitor with these cookies is the Director."""
    return not locked() or keys.is_director_key(cookies.get(cookie_name()))


def director_link(port: int, *, with_key: bool, host: str = "127.0.0.1") -> str:
    """Give the address at which the Director opens the app."""
    link = f"http://{host}:{port}/"
    return f"{link}?key={keys.director_key()}" if with_key else link


def admit(token: str | None, only: keys.Seat | None = None, *, watching: bool = False) -> Visit:
    """Let a guest in to the seat or the big screen that their token is for, or refuse. With `only`, to no other.

    A player who is `watching` gets what the big screen does.
    """
    if (seat := keys.seat_for(token)) and only in (None, seat):
        table = tables.find_to_play(seat.save)
        if seat.player is None:
            return Visit(table, None)
        for name, place in table.seats.items():
            if place == seat.player:
                return Visit(table, None if watching else name)
    raise Refused(ASK_FOR_A_CODE)
