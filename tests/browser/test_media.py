"""Pictures and sounds on a board, from the save to the browser."""

import io
import wave

import segno
from playwright.sync_api import expect

from cinecore.backstage import attach
from cinecore.storage.journal.media import Media
from cinecore.ui.server import keys
from tests.browser.harness import PHONE, enter, press, settle
from tests.games.hidden_roles.stage import act, dealt


def picture(words):
    file = io.BytesIO()
    segno.make(words).save(file, kind="png", scale=4)
    return Media("image/png", file.getvalue())


def silence(seconds):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8000 * seconds)
    return Media("audio/wav", file.getvalue())


def test_a_sound_plays_on_through_redraws_and_no_element_is_reused_for_another(new_page, locked_server, data):
    with dealt(path=data / "friday.cinecore") as table:
        first = table.say("Ana", "First.")
        attach(table, first, picture("first"))
        attach(table, first, silence(1))
        second = table.say("Bo", "Second.")
        attach(table, second, picture("second"))
        attach(table, second, silence(60))
        act(table, "Ed", "peek", coins=3)
        secret = attach(table, table.latest_lines("Ed")[-1].id, picture("secret"))

        director, phone, token = new_page(), new_page(PHONE), keys.token_for(keys.Seat(table.path.name, "Bo"))
        director.goto(f"{locked_server.url}/table?key={keys.director_key()}")
        phone.goto(f"{locked_server.url}/seat?token={token}")
        for page in (director, phone):
            settle(page)
            expect(page.locator(".page img")).to_have_count(2)
            page.wait_for_function("[...document.querySelectorAll('.page img')].every((img) => img.naturalWidth)")
        assert phone.request.get(f"{locked_server.url}/stored/{secret}?token={token}").status == 404
        press(director, "Show secrets")
        director.wait_for_function("document.querySelectorAll('.page img')[2].naturalWidth")

        enter(phone, "Listen.")  # a page may play a sound only once it has been used
        sound, image = (phone.locator(f".page {tag}").last.element_handle() for tag in ("audio", "img"))
        sound.evaluate("async (sound) => { await sound.play(); sound.currentTime = 30; }")
        table.editor.strike(first)
        expect(phone.locator(".board audio")).to_have_count(1)
        assert image.evaluate("image => image.isConnected && image.alt") == "Second."
        assert sound.evaluate("sound => [sound.isConnected, sound.paused, sound.currentTime >= 30]") == [
            True,
            False,
            True,
        ]
