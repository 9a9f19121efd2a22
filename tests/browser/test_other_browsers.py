"""Other keyboards, and what other browsers do differently, as far as Chromium can be made to."""

import pytest
from playwright.sync_api import expect

from cinecore.app.server import keys
from cinecore.media.sound.sounds import read_sound
from tests.browser.harness import PHONE, button, menu, seat_at, settle
from tests.games.hidden_roles.stage import dealt
from tests.speech import as_wav, tone

pytestmark = pytest.mark.slow

NO_STORAGE = """Object.defineProperty(window, "sessionStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); } })"""
KEY = "(element, key) => element.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...key }))"
# An older iPhone's tap: a touch, and then a mouse's first click.
TAP = """(element) => {
  element.dispatchEvent(new Event("touchstart", { bubbles: true }));
  element.dispatchEvent(new PointerEvent("click", { bubbles: true, detail: 1, pointerType: "mouse" })); }"""


def test_other_keyboards_input_methods_taps_and_blocked_storage(new_page, server, data):
    with dealt(path=data / "a.cinecore") as table:
        page = new_page()
        page.add_init_script(NO_STORAGE)
        page.goto(f"{server.url}/table")
        settle(page)
        for key, code, undo in (("и", "KeyB", "Ana: Do business"), ("é", "Digit2", "Bo challenges Ana")):
            page.locator("body").evaluate(KEY, {"key": key, "code": code})
            settle(page)
            assert table.next_undo == undo
        page.locator("body").evaluate(KEY, {"key": "w", "code": "KeyZ"})  # a French W is no Z
        line = page.get_by_label("Dialogue line")
        line.fill("ana: 映画")
        line.evaluate(KEY, {"key": "Enter", "keyCode": 229})
        settle(page)
        assert (line.input_value(), table.next_undo) == ("ana: 映画", "Bo challenges Ana")
        line.press("Enter")
        expect(page.get_by_role("log")).to_contain_text("映画")

        button(page, "Mark this moment").evaluate(f"(element) => {{ ({TAP})(element); ({TAP})(element); }}")
        settle(page)
        assert [line.kind for line in table.latest_lines()].count("mark") == 1

        page.goto(f"{server.url}/seat?token={keys.token_for(keys.Seat('a.cinecore', 'Bo'))}")
        cover, covered = page.locator(".hold"), "(hold) => getComputedStyle(hold, '::after').content !== 'none'"
        cover.dispatch_event("pointerdown")
        table.say("Cy", "The board is drawn again.")
        expect(page.get_by_role("log")).to_contain_text("drawn again")
        assert not cover.evaluate(covered)
        cover.dispatch_event("pointercancel")
        assert cover.evaluate(covered)


def test_a_browser_that_is_too_old_is_told_so(new_page, server, data):
    with dealt(path=data / "a.cinecore") as table:
        phone = new_page(PHONE)
        phone.add_init_script("CSS.supports = () => false")
        phone.goto(seat_at(server.url, table, "Bo"))
        expect(phone.get_by_role("status")).to_contain_text("too old for Cinecore")
    laptop = new_page()
    laptop.add_init_script("delete Iterator.prototype.toArray")
    laptop.route("**/static/js/**", lambda route: route.abort())  # they would only fail, as they do there
    laptop.goto(f"{server.url}/table")
    expect(laptop.locator("body")).to_contain_text("too old for the Director's pages")


def test_a_recorded_line_plays_where_ogg_does_not_and_a_failure_is_named(new_page, server, data):
    with dealt(path=data / "a.cinecore") as table:
        table.editor.reword(table.record("Cy", as_wav(tone(2))), "Hear me.")
        phone = new_page(PHONE)
        phone.add_init_script("Audio.prototype.canPlayType = () => ''")
        phone.goto(seat_at(server.url, table, "Bo"))
        with phone.expect_response("**/stored/sound/**") as sent:
            button(phone, "Play: Hear me.").click()
        assert sent.value.headers["content-type"] == "audio/wav"
        assert read_sound(phone.request.get(sent.value.url).body()).seconds == pytest.approx(2, abs=0.1)
        phone.reload()
        phone.route("**/stored/sound/**", lambda route: route.fulfill(body="No sound"))
        button(phone, "Play: Hear me.").click()
        expect(phone.locator(".notice")).to_contain_text("cannot play that recording")


def test_no_joke_is_given_a_part_and_the_laptop_stays_awake_during_a_game(page, server, data):
    dealt(path=data / "a.cinecore").close()
    page.add_init_script("""window.locks = 0;
      navigator.wakeLock.request = async () => (locks++, { release() { locks--; this.onrelease() } });
      speechSynthesis.getVoices = () => ["Albert", "Bad News", "Bells", "Daniel", "Grandma (English (UK))", "Karen"]
        .map((name) => ({ name, voiceURI: name, lang: "en-GB", localService: true, default: true }));
      Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { set() {} })""")
    page.goto(f"{server.url}/table")
    page.wait_for_function("locks === 1")
    cast = "import('./board/sound.js').then(({ voiceFor }) => [0, 1, 2].map((part) => voiceFor('en', part).name))"
    assert page.evaluate(cast) == ["Daniel", "Karen", "Daniel"]
    menu(page, "Rules")
    page.wait_for_function("locks === 0")
