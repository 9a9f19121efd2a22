"""The Premiere in a real browser."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

import cinecore
from cinecore.app.server import keys
from cinecore.core.boom import Boom
from cinecore.core.table import save_as
from tests.browser.harness import PHONE, button, download, press, settle
from tests.browser.microphone import listen, until_heard
from tests.film.stage import ALIBI, QUESTION, played, two_hander
from tests.games.hidden_roles.stage import dealt
from tests.speech import as_wav, need_the_studio, quiet, tone
from tests.support import in_memory, state_of

pytestmark = pytest.mark.slow

# Headless Chromium has no voices, so these stand in: one that is local, and one that would send the words away.
VOICES = """{
  window.said = [];
  window.heard = [];
  const voices = [false, true].map((localService) => ({ localService, lang: "en-GB", default: !localService }));
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  const speak = (speech) => { said.push([speech.text, speech.voice.localService]); setTimeout(speech.onend, 50) };
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel() {} } });
  const play = HTMLMediaElement.prototype.play;
  HTMLMediaElement.prototype.play = function () { return play.call(this).then(() => heard.push(this.src)) };
}"""


def caption(page):
    return page.locator(".caption")


def test_a_premiere_plays_on_the_big_screen_to_its_end(new_page, server, data):
    with two_hander(path=data / "night.cinecore") as table:
        table.editor.reword(table.record("Cy", as_wav(tone(3))), "Beep.")
    laptop, wall = new_page(), new_page({"width": 1280, "height": 720})
    wall.add_init_script(VOICES)
    wall.goto(f"{server.url}/big-screen?save=night.cinecore")
    settle(wall)
    laptop.goto(f"{server.url}/premiere?save=night.cinecore")
    press(laptop, "Length: Full", "Play on the big screen", "Speed", "Speed", "Speed")
    wall.wait_for_function("document.querySelector('.film-shot.now img')?.naturalWidth")
    wall.mouse.click(600, 400)

    expect(caption(wall)).to_contain_text(QUESTION)
    wall.keyboard.press("Space")
    expect(button(laptop, "Go on")).to_be_visible()
    paused_at = wall.locator(".picture").get_attribute("data-shot")
    wall.wait_for_timeout(2000)
    expect(wall.locator(".picture")).to_have_attribute("data-shot", paused_at)
    assert [ALIBI, True] in wall.evaluate("said")

    wall.reload()
    expect(wall.locator(".picture")).to_have_attribute("data-shot", paused_at)
    button(wall, "Go on").click()
    wall.wait_for_function("heard.some((address) => address.includes('/sound?'))")
    expect(wall.get_by_alt_text(re.compile("Made with Cinecore"))).to_be_attached()
    assert all(is_local and words != "Beep." for words, is_local in wall.evaluate("said"))
    expect(wall.locator(".show")).to_be_visible()
    expect(button(laptop, "Play here")).to_be_visible()


def test_a_voice_reads_a_recorded_line_that_the_browser_cannot_play(page, server, data):
    with dealt(path=data / "night.cinecore") as table:
        table.editor.reword(table.record("Cy", as_wav(tone(1))), "Beep.")
    page.add_init_script(VOICES)
    page.route("**/sound?*", lambda route: route.fulfill(body="No sound"))
    page.goto(f"{server.url}/premiere?save=night.cinecore")
    press(page, "Length: Full", "Play here", "Speed", "Speed", "Speed")
    page.wait_for_function("said.some(([words]) => words.includes('Beep'))", timeout=60_000)


def test_two_clicks_from_the_ending_start_it_here_and_keys_work_it(page, server, data):
    night = played("hidden-roles")
    save_as(in_memory(night, state_of(night)), data / "night.cinecore").close()
    page.goto(f"{server.url}/table?save=night.cinecore")
    press(page, "The Premiere", "Play here")
    expect(page.get_by_alt_text(re.compile(night.script().title)).first).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_text("Scene 1 of")).to_be_attached()
    page.keyboard.press("Escape")
    assert Image.open(BytesIO(download(page, "Download the poster"))).size == (1200, 1800)


def test_a_film_is_served_to_no_phone_and_to_the_big_screen_only_once_it_is_sent_there(new_page, locked_server, data):
    dealt(path=data / "night.cinecore").close()
    laptop, stranger = new_page(), new_page()
    laptop.goto(f"{locked_server.url}/premiere?key={keys.director_key()}")

    def answers(address):
        tokens = [keys.token_for(keys.Seat("night.cinecore", seat)) for seat in (None, "Ana")]
        queries = [*(f"token={token}" for token in tokens), "save=night.cinecore"]
        return [stranger.request.get(f"{locked_server.url}/{address}?{query}").status for query in queries]

    def still():
        return laptop.locator(".film-shot.now img").first.get_attribute("src").partition("?")[0]

    press(laptop, "Cut: Director's Cut", "Play here", "Pause")
    assert answers(still()) == [404, 404, 404]
    press(laptop, "Stop the film", "Play on the big screen", "Show it anyway")
    shown = still()
    assert answers(shown) == [200, 404, 404]
    press(laptop, "Stop the film")
    assert [answers(address) for address in (shown, "stored/film/poster/0/0")] == [[404] * 3] * 2


def test_a_table_read_keeps_what_each_player_reads(hearing, new_page, server, data):
    two_hander(path=data / "night.cinecore").close()
    laptop, phone = hearing(*[tone(0.8), quiet(0.7)] * 80), new_page(PHONE)
    phone.goto(f"{server.url}/seat?token={keys.token_for(keys.Seat('night.cinecore', 'Ana'))}")
    laptop.goto(f"{server.url}/premiere?save=night.cinecore")
    press(laptop, "Length: Full", "Table read")
    listen(laptop)
    press(laptop, "Play here", "Speed", "Speed", "Speed")
    expect(phone.get_by_role("group", name="Your line")).to_contain_text(ALIBI)
    for reader, done in ((phone, "I have read it"), (laptop, "Next line")):
        so_far = laptop.evaluate("async () => (await import('./board/boom.js')).boom.microphone.count / 50")
        until_heard(laptop, so_far + 2)
        press(reader, done)
    with cinecore.open(data / "night.cinecore") as table:
        for _ in range(200):
            if len(lines := Boom(table.save).lines()) == 2:
                break
            laptop.wait_for_timeout(50)
    assert [line.text for line in lines] == [ALIBI, QUESTION]
    assert all(0.5 < line.clip.end - line.clip.start < 10 for line in lines)


def test_a_video_is_made_through_a_reload_and_a_browser_can_play_it(page, server, data):
    need_the_studio()
    two_hander(path=data / "night.cinecore").close()
    page.goto(f"{server.url}/premiere?save=night.cinecore")
    press(page, "Make the video", "Do without voices")
    page.reload()
    expect(button(page, "Download the video")).to_be_visible(timeout=90_000)
    assert download(page, "Download the video") == (data / "films" / "studio-13-trailer.mp4").read_bytes()
    played_as = page.evaluate("""async () => {
        const video = Object.assign(document.createElement("video"), { muted: true });
        video.src = "stored/film/video?save=night.cinecore";
        await video.play();
        return [video.videoWidth, video.videoHeight];
    }""")
    assert played_as == [1280, 720]


def test_enter_goes_to_the_next_line_whichever_button_was_last_clicked(page, server, data):
    two_hander(path=data / "night.cinecore").close()
    page.goto(f"{server.url}/premiere?save=night.cinecore")
    press(page, "Table read", "Play here", "Speed", "Speed", "Speed")
    expect(caption(page)).to_contain_text(ALIBI)
    page.keyboard.press("Enter")
    expect(caption(page)).to_contain_text(QUESTION)
    expect(button(page, "Speed")).to_have_text("2×")
