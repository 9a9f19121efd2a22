"""A lost network, other keyboards, and what other browsers do differently, as far as Chromium can be made to."""

import pytest
from playwright.sync_api import expect

from cinecore.app.server import keys
from cinecore.app.server.internals import SELECTORS
from tests.browser.harness import PHONE, button, settle
from tests.games.hidden_roles.stage import dealt

pytestmark = pytest.mark.slow

NO_STORAGE = """Object.defineProperty(window, "sessionStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); } })"""
KEY = "(element, key) => element.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...key }))"
# An older iPhone's tap: a touch, and then a mouse's first click.
TAP = """(element) => {
  element.dispatchEvent(new Event("touchstart", { bubbles: true }));
  element.dispatchEvent(new PointerEvent("click", { bubbles: true, detail: 1, pointerType: "mouse" })); }"""


def test_a_phone_says_when_it_is_cut_off_shows_what_is_waiting_and_sends_it_later(new_page, server, data):
    with dealt(path=data / "a.cinecore") as table:
        phone = new_page(PHONE)
        phone.goto(f"{server.url}/seat?token={keys.token_for(keys.Seat('a.cinecore', 'Bo'))}")
        settle(phone)
        phone.context.set_offline(True)
        phone.get_by_label("Dialogue line").fill("Can anyone hear me?")
        phone.keyboard.press("Enter")
        expect(phone.locator(".board-offline")).to_contain_text("Not sent yet: “Can anyone hear me?”")
        phone.context.set_offline(False)
        expect(phone.locator(".board-offline")).to_be_empty()
        settle(phone)
        assert str(table.script()).count("Can anyone hear me?") == 1

        # Streamlit's own dialog can come and be closed between two looks, so its coming is watched for.
        phone.evaluate("""new MutationObserver(() => { window.asked ||= !!document.querySelector("[role=dialog]") })
            .observe(document.body, { childList: true, subtree: true })""")
        server.kill()
        expect(phone.locator(".board-offline")).to_contain_text("Cinecore cannot be reached")
        phone.wait_for_function("window.asked")
        expect(phone.get_by_role("dialog")).to_have_count(0)
        expect(phone.locator(SELECTORS["running_sign"])).to_have_css("display", "none")  # it says "Connecting"
        phone.get_by_label("Dialogue line").fill("Still here.")
        phone.keyboard.press("Enter")
        expect(phone.locator(".board-offline")).to_contain_text("“Still here.”")
        server.start()
        expect(phone.locator(".board-offline")).to_be_empty()
        expect(phone.get_by_label("Dialogue line")).to_have_value("Still here.")  # the new server never drew that line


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
