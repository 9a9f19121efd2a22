"""A phone, the big screen, a recorded line and a Premiere in Firefox and in WebKit, which is Safari's engine."""

import os

import pytest
from selenium.webdriver import Keys

from tests.browser import engines
from tests.browser.engines import loudest, until
from tests.browser.harness import press, seat_at
from tests.games.hidden_roles.stage import dealt
from tests.speech import as_wav, tone

pytestmark = pytest.mark.slow


@pytest.fixture
def room(tmp_path_factory):
    if missing := engines.missing():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"These are not on PATH: {missing}")
    with engines.desktop(tmp_path_factory.mktemp("room")) as environment:
        yield environment


@pytest.fixture(params=[engines.firefox, engines.webkit], ids=lambda engine: engine.__name__)
def window(request, room):
    with engines.window(request.param, room) as opened:
        yield opened


def test_a_night(window, room, page, server, data):
    with dealt(path=data / "a.cinecore", passives=False) as table:
        recorded = table.record("Cy", as_wav(tone(6)))
        table.editor.reword(recorded, "Hear me.")
        table.editor.move(recorded, 0)
        table.say("", "Then silence.")

        window.open(seat_at(server.url, table, "Ana"), 500, 850)
        assert loudest(room, 0.3) == 0
        window.press("Play: Hear me.")
        until(lambda: loudest(room, 0.3) > 0.05)
        window.find('[data-entry="Dialogue line"]').send_keys("My turn.", Keys.RETURN)
        window.press("Do business")
        until(lambda: table.next_undo == "Ana: Do business")
        assert "My turn." in str(table.script())

        window.open(f"{server.url}/table")
        window.press("No challenge")
        until(lambda: table.next_undo == "No challenge")

        window.open(seat_at(server.url, table))
        page.goto(f"{server.url}/table")
        press(page, "Do business")
        window.find(".moment[data-playing]")
        window.says("Bo")
        window.find(".top-line").click()  # the one click, long before any sound
        page.goto(f"{server.url}/premiere")
        press(page, "Play on the big screen")
        window.find(".picture")
        window.says("Hear me.")
        until(lambda: min(loudest(room, 0.5) for _ in range(4)) > 0.05)  # no effect lasts so long
        assert window.find(".board-signs").text == ""
