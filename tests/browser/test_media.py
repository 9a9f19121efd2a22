"""Pictures and sounds on a board, from the save to the browser."""

import io

import segno
from playwright.sync_api import expect

from cinecore.app.server import keys
from cinecore.storage.journal.media import Media
from tests.browser.harness import PHONE, button, press, settle
from tests.games.hidden_roles.stage import act, dealt
from tests.speech import as_wav, tone
from tests.support import attach

NOTE_THE_PLAYER = """() => { const { play } = Audio.prototype;
  Audio.prototype.play = function () { if (this.src) window.sound = this; return play.call(this) } }"""


def picture(words):
    file = io.BytesIO()
    segno.make(words).save(file, kind="png", scale=4)
    return Media("image/png", file.getvalue())


def test_a_sound_plays_on_through_redraws_and_no_picture_is_reused_for_another(new_page, locked_server, data):
    with dealt(path=data / "friday.cinecore") as table:
        first = table.say("Ana", "First.")
        attach(table, first, picture("first"))

        second = table.say("Bo", "Second.")
        attach(table, second, picture("second"))
        table.editor.reword(table.record("Cy", as_wav(tone(30))), "Third.")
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

        phone.evaluate(NOTE_THE_PLAYER)
        button(phone, "Play: Third.").click()
        phone.wait_for_function("sound.currentTime > 0")
        image = phone.locator(".page img").last.element_handle()
        table.editor.strike(first)
        expect(phone.locator(".page img")).to_have_count(1)
        assert image.evaluate("image => image.isConnected && image.alt") == "Second."
        assert not phone.evaluate("sound.paused")
        button(phone, "Play: Third.").click()
        assert phone.evaluate("sound.paused")
