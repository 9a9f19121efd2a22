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

from app import ADDRESSES, OPEN_ROUTES
from cinecore.app.common.frame import board_styles
from cinecore.app.server import access, internals, keys
from cinecore.app.server.door import Door
from cinecore.core.catalogue import GAMES_FOLDER, NAMES, folder_name
from cinecore.files.paths import app_folder

PACKAGE = app_folder() / "cinecore"


def test_its_page_can_say_that_a_browser_is_too_old():
    assert internals.PAGE.read_text(encoding="utf-8").count("</body>") == 1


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
    assert [selector for selector in selectors if not re.match(rf"\.board:where\(\.{name}\)[ [][^~+]", selector)] == []


def gets_in(path, cookie=""):
    return status_of(path, cookie=cookie) == 200


def status_of(address, door=None, client="127.0.0.1", **headers):
    async def send(message):
        sent.append(message)

    sent, (path, _, query) = [], address.partition("?")
    headers = {"host": "127.0.0.1:8501"} | {name.replace("_", "-"): value for name, value in headers.items()}
    scope = {"type": "http", "method": "GET", "path": path, "query_string": query.encode(), "client": (client, 1)}
    scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]
    # In a thread, since Playwright may have an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, (door or Door(Response(), ADDRESSES, OPEN_ROUTES))(scope, None, send)).result()
    return sent[0]["status"]


def test_a_guest_reaches_only_the_listed_paths_and_the_director_any(monkeypatch):
    monkeypatch.setattr(access, "locked", lambda: True)
    listed = ["/seat", "/big-screen", "/board/a.js", "/stored/a", "/art/a.svg"]
    others = ["/", "/on-set", "/static/js/a.js", "/_stcore/stream", "/_stcore/health", "/board/a/b", "/download/a"]
    assert [path for path in (*listed, *others) if gets_in(path)] == listed
    assert all(gets_in(path, f"{access.cookie_name()}={keys.director_key()}") for path in others)


@pytest.mark.parametrize(
    "too_new",
    [
        r"color-mix\(|light-dark\(|\d[dsl]v[hw]\b|(?<![-\w])(translate|scale|rotate):",
        r":has\((?!:focus-visible\)\))",  # but inside :is(), which passes over what it does not know
        r":not\([^)]*:focus-visible",
        r"(?<!em\);)(?<!em;) [\w-]+: [^;]*\dcq[whib]",  # unless a size in em comes first
        r"(?<!-webkit-)user-select: none;(?! -webkit-user-select)",
    ],
)
def test_a_guests_stylesheets_suit_safari_15_and_chrome_90(too_new):
    css = re.sub(r"@supports .*?\n\}", "", board_styles(), flags=re.S)
    assert [found[0] for found in re.finditer(too_new, css)] == []
