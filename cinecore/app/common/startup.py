"""What happens once, as the server starts."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from io import TextIOWrapper
from threading import Lock, Thread

import streamlit as st

from cinecore.app.board import wire
from cinecore.app.common.save_banner import summary_of
from cinecore.app.common.saves import SAVES_A_PAGE
from cinecore.app.screens import screens
from cinecore.app.server import access, tables
from cinecore.app.server.from_afar import public_url
from cinecore.app.server.season import the_season
from cinecore.app.server.transcriber import transcriber
from cinecore.basics import garbage
from cinecore.basics.errors import CinecoreError
from cinecore.core.boom import Boom
from cinecore.core.catalogue import NAMES
from cinecore.files.paths import clear_drafts
from cinecore.storage.folder import data_folder, save_files

_loading = Lock()


@asynccontextmanager
async def start(app: object) -> AsyncIterator[None]:
    """Print the Director's link as the server starts, warm the games up meanwhile, and watch over the boards."""
    Thread(target=_warm_up, daemon=True).start()
    address = st.get_option("server.address")
    host = "127.0.0.1" if address in (None, "", "0.0.0.0", "::") else address
    link = access.director_link(st.get_option("server.port"), with_key=access.locked(), host=host)
    if isinstance(sys.stdout, TextIOWrapper):  # the terminal may lack a letter of the folder's name
        sys.stdout.reconfigure(errors="backslashreplace")
    afar = f"\nFriends who are away join at {public_url()}, with links from the Phones page" if public_url() else ""
    print(f"The Director's link: {link}{afar}\nSaves are in {data_folder()}\nCtrl+C stops Cinecore.", flush=True)
    watching = asyncio.create_task(wire.watch())
    yield
    watching.cancel()


def load_games() -> None:
    """Import every game. Pages wait for this, so that tabs coming back after a restart do not race to do it."""
    with _loading:
        for name in NAMES:
            screens(name)


def _warm_up() -> None:
    """The server would otherwise sit idle while the browser loads Streamlit."""
    try:
        load_games()
        for path in save_files()[:SAVES_A_PAGE]:
            with suppress(CinecoreError):
                table = tables.find(path.name)
                summary_of(table)
                if Boom(table.save).awaited():
                    transcriber.wake(tables.find_to_play(path.name))  # writing the words would put off its backup
        the_season()
        clear_drafts(data_folder())
    finally:
        garbage.imports_are_done()
