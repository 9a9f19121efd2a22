"""What happens once, as the server starts."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from threading import Lock, Thread

import streamlit as st

from cinecore.content.paths import data_folder
from cinecore.errors import CinecoreError
from cinecore.games import NAMES
from cinecore.storage import saves
from cinecore.ui.common.lobby import SAVES_A_PAGE
from cinecore.ui.common.screens import screens
from cinecore.ui.server import access

_loading = Lock()


@asynccontextmanager
async def start(app: object) -> AsyncIterator[None]:
    Thread(target=_warm_up, daemon=True).start()
    address = st.get_option("server.address")
    host = "127.0.0.1" if address in (None, "", "0.0.0.0", "::") else address
    link = access.director_link(st.get_option("server.port"), with_key=access.locked(), host=host)
    print(f"The Director's link: {link}\nSaves are in {data_folder()}\nCtrl+C stops Cinecore.", flush=True)
    yield


def load_games() -> None:
    """Pages wait for this, so that tabs which all come back after a restart do not race to import a game."""
    with _loading:
        for name in NAMES:
            screens(name)


def _warm_up() -> None:
    """The server would otherwise sit idle while the browser loads Streamlit."""
    try:
        load_games()
        for path in saves.files()[:SAVES_A_PAGE]:
            with suppress(CinecoreError):
                saves.find(path.name)
    finally:
        gc.freeze()  # what has been imported stays, so no click need pay for looking through it
        gc.enable()
