"""Each private name of Streamlit's that we use is still there, and is used in one place. So are our stylesheets.

The browser tests look for the parts of its page.
"""

import asyncio
import re
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import streamlit as st
from starlette.responses import Response
from streamlit.web.server.starlette import starlette_routes, starlette_websocket

from app import ADDRESSES
from cinecore.app.server import access, internals, keys
from cinecore.app.server.door import Door
from cinecore.core.catalogue import GAMES_FOLDER, NAMES, folder_name
from cinecore.files.paths import app_folder

STATIC = Path(st.__file__).with_name("static")
PACKAGE = app_folder() / "cinecore"


def test_the_paths_that_guests_may_reach_are_its_own():
    assert (f"/{starlette_routes.ROUTE_HEALTH}", f"/{starlette_routes.ROUTE_HOST_CONFIG}") == internals.PROBES
    assert [route.path for route in starlette_websocket.create_websocket_routes(None, None)] == [internals.SOCKET]
    assert all((STATIC / path.strip("/")).exists() for path in (*internals.FILES, internals.ASSETS))


def test_its_hidden_options_exist():
    config = tomllib.loads((app_folder() / ".streamlit" / "config.toml").read_text(encoding="utf-8"))
    section, option = internals.NO_COLLECTION_AFTER_A_RUN.split(".")
    assert option in config[section]
    assert {type(st.get_option(name)) for name in (internals.NO_WELCOME, internals.NO_COLLECTION_AFTER_A_RUN)} == {bool}


def test_its_command_line_can_run_an_app():
    assert "run" in internals.command_line.commands


@pytest.mark.parametrize(("mode", "own"), [("starlette-app", True), ("asgi-server", False), ("asgi-mounted", False)])
def test_it_says_who_started_the_server(monkeypatch, mode, own):
    assert f'"{mode}"' in Path(st.config.__file__).read_text(encoding="utf-8")
    monkeypatch.setattr(st.config, "_server_mode", mode)
    assert internals.runs_its_own_server() is own


def test_no_other_file_uses_a_private_name():
    private = re.compile(r"_stcore|testid|kind=\"tertiary|from streamlit\.|import streamlit\.|\bst\.(_|config\b)")
    files = [app_folder() / "app.py", *(app_folder() / "pages").rglob("*.py")]
    files += [path for pattern in ("*.py", "*.css", "*.js") for path in PACKAGE.rglob(pattern)]
    assert [path.name for path in files if private.search(path.read_text(encoding="utf-8"))] == ["internals.py"]


@pytest.mark.parametrize("name", NAMES)
def test_a_games_styles_apply_only_to_its_own_boards(name):
    css = (GAMES_FOLDER / folder_name(name) / "screens" / "style.css").read_text(encoding="utf-8")
    rules = re.findall(r"([^{}]+)\{", re.sub(r"/\*.*?\*/|@(media|container)[^{]*\{", "", css))
    selectors = [selector.strip() for rule in rules for selector in re.split(r",(?![^(]*\))", rule)]
    assert len(selectors) > 20
    assert [selector for selector in selectors if not selector.startswith(f".board:where(.{name}) ")] == []


def gets_in(path, cookie=""):
    async def send(message):
        sent.append(message)

    sent, headers = [], [(b"host", b"127.0.0.1:8501"), (b"cookie", cookie.encode())]
    scope = {"type": "http", "path": path, "query_string": b"", "headers": headers}
    # In a thread, since Playwright may have an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, Door(Response(), ADDRESSES)(scope, None, send)).result()
    return sent[0]["status"] == 200


def test_a_guest_reaches_only_the_listed_paths_and_the_director_any(monkeypatch):
    monkeypatch.setattr(access, "locked", lambda: True)
    listed = ["/", "/seat", "/on-set", "/seat/_stcore/health", "/static/js/a.js", "/board", "/board/a.js", "/stored/a"]
    others = ["/media/a.pdf", "/_stcore/metrics", "/_stcore/upload_file/a/b", "/app/static/a", "/seat/media/a", "/new"]
    assert [path for path in (*listed, *others) if gets_in(path)] == listed
    assert all(gets_in(path, f"{access.cookie_name()}={keys.director_key()}") for path in others)
