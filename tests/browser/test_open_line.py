from playwright.sync_api import expect

from cinecore.core.moves import PhoneLine
from tests.browser.harness import fits_the_window, press, settle
from tests.games.cinemania.stage import act, on_set


def test_typing_over_narration_adding_to_it_and_leaving_it(page, relay, data):
    with on_set(path=data / "a.cinecore") as table:
        act(table, "Ana", "9S", doing="bar the door")
        page.goto(f"{relay.url}/on-set")
        settle(page)
        words, keys = page.get_by_label("Words of the line"), page.keyboard
        script = page.get_by_role("log", name="Latest lines")

        # The form is held up, so every key comes before it. Z would undo, and N would end the Scene.
        relay.stall()
        keys.type("eAna zigzags, and winz")
        keys.press("Backspace")
        keys.type("s.")
        keys.press("Enter")
        page.wait_for_function("document.querySelector('.board[aria-busy=true]')")
        relay.mend()
        expect(script).to_contain_text("Ana zigzags, and wins.")
        assert table.next_undo == "Ana's Action"

        keys.press("e")
        expect(words).to_be_focused()
        keys.press("End")
        keys.type(" Just")
        table.play(PhoneLine(by="Bo", text="From my phone."))
        expect(script).to_contain_text("From my phone.")
        assert fits_the_window(page)
        keys.type(" about.")
        keys.press("Enter")
        expect(script).to_contain_text("Ana zigzags, and wins. Just about.")

        keys.press("e")
        expect(words).to_be_focused()
        keys.type("Never mind")
        expect(words).to_have_value("Never mind")
        keys.press("Escape")
        expect(words).to_have_count(0)

        press(page, "Fix: From my phone.")
        keys.type(" Hi.")
        press(page, "Banter")
        expect(script).to_contain_text("Bo (AT THE TABLE)From my phone. Hi.")
        expect(page.locator(".notice")).to_have_text("")
        assert [line.text for line in table.script()][-2:] == [
            "Ana zigzags, and wins. Just about.",
            "From my phone. Hi.",
        ]
