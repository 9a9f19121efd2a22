"""The big screen in a browser: one click opens it, moments come and go, and nothing scrolls."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

import cinecore
from cinecore.app.server import keys
from cinecore.core.catalogue import find_game
from cinecore.core.simulation import rehearse
from cinecore.games.hidden_roles import Act
from tests.browser.harness import PHONE, button, press, settle
from tests.test_faces import photo

pytestmark = pytest.mark.slow

LONG_NAMES = [
    f"{name} Featherstonehaugh-Smythe"
    for name in ["Alexandria", "Bartholomew", "Cy", "Di", "Ed", "Flo", "Gus", "Екатерина"]
]
# Shows the standing picture and each moment in turn, all turned up, and gives the words that have no room.
WORDS_WITH_NO_ROOM = """() => {
  const found = [];
  for (const moment of [null, ...document.querySelectorAll(".moment")]) {
    for (const one of document.querySelectorAll(".moment, .still")) {
      one.style.display = one === (moment ?? document.querySelector(".still")) ? "flex" : "none";
    }
    document.fonts.dispatchEvent(new Event("loadingdone")); // which has the words fitted
    document.getAnimations().forEach((animation) => animation.finish());
    for (const text of document.querySelectorAll(".projected .text:not(.roll *)")) {
      const { width, left, right, top, bottom } = text.getBoundingClientRect();
      const outside = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
      if (width && outside) found.push(text.textContent);
    }
  }
  for (const one of document.querySelectorAll(".moment, .still")) one.style.display = "";
  return found;
}"""
WATCH = """window.fetched = [];
new PerformanceObserver((list) => fetched.push(...list.getEntries())).observe({ type: "resource" });
window.sounds = 0;
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () { return play.call(this).then(() => (sounds += 1)) };"""


def test_one_click_opens_it_and_a_moment_plays_once_with_sound_only_when_asked(new_page, server, data):
    with cinecore.new("hidden-roles", LONG_NAMES, path=data / "a.cinecore", seed=1) as table:
        page = new_page()
        page.context.add_init_script(WATCH)
        page.goto(f"{server.url}/table")
        with page.expect_popup() as opened:
            button(page, "Big screen").click()
        wall = opened.value
        settle(wall)
        playing, standing = wall.locator(".moment:visible"), wall.locator(".still")
        assert playing.count() == 0  # the opening Scene is old news
        claim = Act(by=table.view().turn.by, action="business")
        table.play(claim)
        expect(playing).to_contain_text("I am the Businessman")
        expect(standing).to_be_visible()
        expect(standing).to_contain_text("Does anyone challenge?")
        assert wall.evaluate("sounds") == 0

        button(wall, "Sound").press("Enter")
        switched_on = wall.wait_for_function("sounds").json_value()
        table.undo()
        table.play(claim)
        wall.wait_for_function(f"sounds > {switched_on}")
        table.undo()
        expect(playing).to_have_count(0)

        over_the_wire = "fetched.filter(one => one.transferSize && one.name.includes('/art/')).map(one => one.name)"
        pictures = page.evaluate(over_the_wire) + wall.evaluate(over_the_wire)
        assert len(set(pictures)) == len(pictures) > 10

        phone = new_page(PHONE)
        phone.goto(f"{server.url}/seat?token={keys.token_for(keys.Seat('a.cinecore', LONG_NAMES[2]))}")
        press(phone, f"Change {LONG_NAMES[2]}'s face")
        picker = phone.get_by_label("Use a photo")
        picker.set_input_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": b"<svg/>"})
        expect(phone.locator(".notice")).to_contain_text("SVG")
        picker.set_input_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": photo()})
        for screen in (phone, wall):
            screen.wait_for_function("document.querySelector('.photo')?.naturalWidth")
        seen = Image.open(BytesIO(phone.locator(".mirror .face").screenshot())).convert("RGB")
        red, _, blue = seen.getpixel((seen.width // 3, seen.height // 2))
        assert red > 240 > 20 > blue


def test_eight_long_names_fit_in_every_game(new_page, server, data):
    wall = new_page({"width": 1280, "height": 720})  # all of it is in em, so any size of this shape is the same
    for name in ("cinemania", "hidden-roles", "cineplexity", "studio13"):
        moves = list(rehearse(find_game(name), LONG_NAMES, 2, {}).moves)
        with cinecore.new(name, LONG_NAMES, path=data / f"{name}.cinecore", seed=2) as table:
            wall.goto(f"{server.url}/big-screen?save={name}.cinecore")
            for number, move in enumerate(moves, 1):
                table.play(move)
                if number in (9, len(moves) // 2, len(moves)):
                    expect(wall.locator(".board")).to_have_attribute("data-revision", str(table.revision))
                    assert wall.evaluate(WORDS_WITH_NO_ROOM) == []
