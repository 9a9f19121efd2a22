import os

import pytest

from tests.browser.harness import LAPTOP, Server, chromium, find_browser


@pytest.fixture(scope="package")
def browser():
    if not find_browser():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chromium or Chrome on PATH for the browser tests.")
    with chromium() as running:
        yield running


@pytest.fixture
def server(browser, data):
    with Server(data) as running:
        yield running
    assert "Traceback" not in running.output, running.output


@pytest.fixture
def new_page(browser):
    """Opens pages that share nothing, and fails the test on a script error or a request to another computer."""
    contexts, troubles = [], []

    def note(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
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
