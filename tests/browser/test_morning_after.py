"""Music and the keepsake in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from cinecore.app.server import keys
from cinecore.core.table import save_as
from tests.browser.harness import PHONE, button, download, press, settle
from tests.games.cinemania.stage import at_the_inn
from tests.script.nights import the_marrow_job
from tests.speech import as_wav, tone

pytestmark = pytest.mark.slow

PLAYERS = """{
  window.players = new Set();
  const play = HTMLMediaElement.prototype.play;
  HTMLMediaElement.prototype.play = function () { players.add(this); return play.call(this) };
  window.plays = (part) =>
    [...players].some((one) => one.src.includes(part) && one.loop && !one.paused && one.currentTime);
}"""


def test_the_premiere_has_its_score_until_it_stops_and_one_switch_turns_it_off(page, server, data):
    save_as(the_marrow_job(), data / "night.cinecore").close()
    page.add_init_script(PLAYERS)
    page.goto(f"{server.url}/premiere?save=night.cinecore")
    press(page, "Length: Trailer")
    expect(page.locator(".film-strip img").first).to_be_visible()
    press(page, "Play here")
    page.wait_for_function("plays('art/score/comedy/')")
    page.keyboard.press("Escape")
    page.wait_for_function("!plays('art/score')")
    press(page, "Music", "Play here")
    expect(page.locator(".caption")).to_contain_text("Middlemarch")
    assert not page.evaluate("plays('art/score')")


def test_a_file_from_the_desk_loops_on_the_big_screen_and_fades_with_its_scene(new_page, server, data):
    save_as(at_the_inn(), data / "night.cinecore").close()
    laptop, wall = new_page(), new_page({"width": 1280, "height": 720})
    wall.add_init_script(PLAYERS)
    wall.goto(f"{server.url}/big-screen?save=night.cinecore")
    settle(wall)
    wall.mouse.move(600, 400)
    button(wall, "Sound").click()
    laptop.goto(f"{server.url}/on-set?save=night.cinecore")

    def choose(name, file):
        laptop.locator("[data-photo]").set_input_files({"name": name, "mimeType": "audio/x", "buffer": file})

    press(laptop, "Panel: Scenes")
    choose("broken.flac", b"fLaC" + bytes(200))
    expect(wall.get_by_text("cannot play the Scene's music, which is FLAC")).to_be_visible()
    choose("sea.wav", as_wav(tone(0.5)))
    wall.wait_for_function("plays('stored/music/')")
    press(laptop, "Next Scene")
    wall.wait_for_function("!plays('stored/music/')")


def test_a_player_saves_what_is_offered_and_nothing_once_it_is_taken_off(new_page, locked_server, data):
    save_as(the_marrow_job(), data / "night.cinecore").close()
    laptop, phone = new_page(), new_page(PHONE)
    phone.goto(f"{locked_server.url}/seat?token={keys.token_for(keys.Seat('night.cinecore', 'Ana'))}")
    laptop.goto(f"{locked_server.url}/premiere?save=night.cinecore&key={keys.director_key()}")
    press(laptop, "Offer it to the phones")
    assert download(phone, "Save the keepsake").startswith(b"\x89PNG")
    assert download(phone, "Save the script").startswith(b"%PDF")
    press(phone, "Look at it")
    picture = phone.get_by_alt_text("The keepsake")
    expect(picture).to_have_js_property("naturalWidth", 1080)
    address = picture.evaluate("picture => picture.src")
    assert phone.request.get(re.sub(r"\?.*", "", address)).status != 200
    press(laptop, "Take it off the phones")
    expect(button(phone, "Save the keepsake")).to_have_count(0)
    assert phone.request.get(address).status == 404
