import os
import shutil
from contextlib import ExitStack
from functools import cache

import pytest

from tests.browser.harness import LAPTOP, Server, chromium, find_browser
from tests.browser.microphone import microphones
from tests.browser.relay import Relay


@pytest.fixture(scope="package")
def browser():
    if not find_browser():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chromium or Chrome on PATH for the browser tests.")
    # The shell builds no window around each page, which saves a fifth of the work.
    with chromium(shutil.which("chromium-headless-shell")) as running:
        yield running


@pytest.fixture(scope="package")
def shared_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser") / "data"
    folder.mkdir()
    return folder


@pytest.fixture(autouse=True)
def data(shared_folder, monkeypatch):
    """The tests share their servers, and so their data folder. Each finds it empty."""
    for path in shared_folder.iterdir():
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    monkeypatch.setenv("CINECORE_DATA", str(shared_folder))
    return shared_folder


@pytest.fixture(scope="package")
def servers(shared_folder):
    """Gives the server with these flags, which is started when it is first asked for."""
    with ExitStack() as running:
        yield cache(lambda *flags: running.enter_context(Server(shared_folder, *flags)))


def lent(server):
    before = len(server.output)
    yield server
    if server.process.poll() is not None:  # a test killed it, and failed before starting it again
        server.start()
    assert "Traceback" not in server.output[before:], server.output[before:]


@pytest.fixture
def server(browser, servers):
    yield from lent(servers())


@pytest.fixture
def locked_server(browser, servers):
    yield from lent(servers("--phones"))


@pytest.fixture
def relay(server):
    with Relay(server) as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens pages that share nothing, and fails the test on a script error or a request to another computer."""
    contexts, troubles = [], []

    def note(request):
        if not request.url.startswith(("http://127.0.0.1:", "https://127.0.0.1:", "blob:", "data:")):
            troubles.append(request.url)

    def open_page(viewport=LAPTOP, **options):
        contexts.append(browser.new_context(viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: troubles.append(str(error)))
        page.on("request", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not troubles


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def hearing(browser, tmp_path):
    with microphones(browser, tmp_path) as open_page:
        yield open_page
