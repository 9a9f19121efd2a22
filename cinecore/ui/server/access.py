"""Who may direct."""

from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_address

import streamlit as st

from cinecore.ui.server import keys


def locked() -> bool:
    """Whether every visitor needs a key: unless we know that only this computer can connect, they do."""
    run_by_streamlit = not str(getattr(st.config, "_server_mode", "asgi")).startswith("asgi")
    return not (run_by_streamlit and is_local(st.get_option("server.address")))


def is_local(address: str | None) -> bool:
    with suppress(ValueError):
        return address == "localhost" or ip_address(address or "").is_loopback
    return False


def cookie_name() -> str:
    # Browsers share cookies between the ports of a host, and two servers may run side by side.
    return f"cinecore-{st.get_option('server.port')}"


def directs(cookies: Mapping[str, str]) -> bool:
    return not locked() or keys.is_director_key(cookies.get(cookie_name()))


def director_link(port: int, *, with_key: bool, host: str = "127.0.0.1") -> str:
    return f"http://{host}:{port}/" + (f"?key={keys.director_key()}" if with_key else "")
