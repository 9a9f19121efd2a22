"""Starting the server."""

import os
import socket
import threading
import time
import webbrowser
from contextlib import suppress

import click

from cinecore.app.server import internals
from cinecore.app.server.access import director_link
from cinecore.app.server.from_afar import public_url
from cinecore.basics.errors import CinecoreError
from cinecore.files.paths import app_folder
from cinecore.storage.folder import data_folder


def launch(port: int | None, *, phones: bool, browser: bool) -> None:
    """Run the server until it is stopped. With `phones` it listens on the network, and asks everyone for a key."""
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CinecoreError(f"Cannot use {data_folder()} for saves: {error.strerror}.") from error
    address = "0.0.0.0" if phones else "127.0.0.1"
    port = _free_port(address, port)
    if browser:
        link = director_link(port, with_key=phones or bool(public_url()))
        threading.Thread(target=_open_browser, args=(link, port), daemon=True).start()
    options = {
        "server.address": address,
        "server.port": port,
        "server.headless": True,
        "logger.level": "warning",
        internals.NO_WELCOME: True,
    }
    with suppress(click.Abort):  # Ctrl+C is the usual way to stop
        internals.run(str(app_folder() / "app.py"), options)


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.2)
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _free_port(address: str, wanted: int | None) -> int:
    ports = [wanted] if wanted else range(8501, 8600)
    for port in ports:
        # Windows and macOS let one address be bound beside a program that listens on all of them.
        if _can_bind(address, port) and not _answers(port):
            return port
    raise CinecoreError(f"Port {wanted or 8501} is not free; choose another with --port.")


def _can_bind(address: str, port: int) -> bool:
    with socket.socket() as probe:
        if os.name != "nt":  # on Windows this would let the probe share a port that is in use
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((address, port))
        except OSError:
            return False
        return True


def _open_browser(link: str, port: int) -> None:
    while not _answers(port):
        time.sleep(0.05)
    webbrowser.open(link)
