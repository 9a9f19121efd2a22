import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader

from cinecore.games.cinemania import NewNight, NextScene
from tests.browser.harness import button, download, enter, fill, press, settle
from tests.games.cinemania.stage import on_set


def test_marking_editing_and_printing(page, server, data):
    on_set(path=data / "a.cinecore", name="Friday").close()
    page.goto(f"{server.url}/on-set")
    settle(page)
    page.keyboard.press("m")
    enter(page, "cy: What is \u0378?")
    page.get_by_role("link", name="Script").click()
    press(page, "Job: Marks")
    page.locator(".line-mark button").click()
    page.keyboard.type("I dreamed of this inn.")
    fill(page, "Speaker of the line", "Ellen")
    press(page, "Keep the line")
    expect(page.get_by_text("No marks are waiting")).to_be_visible()

    press(page, "Job: Edit")
    fill(page, "Search the script", "silent")
    expect(page.get_by_role("button", name="FADE IN")).to_have_count(0)
    press(page, re.compile("The room falls silent"))
    enter(page, "A mug drops. All is silent.", "Words of the line")
    press(page, re.compile("^Fix: A mug drops."), "Strike the line")
    expect(page.locator(".struck")).to_contain_text("A mug drops.")
    press(page, re.compile("^Undo: strike"))
    expect(page.locator(".struck")).to_have_count(0)

    text = PdfReader(io.BytesIO(download(page, "PDF"))).pages[1].extract_text()
    assert "A mug drops." in text
    assert "I dreamed of this inn." in text
    expect(page.get_by_text("No installed font has")).to_contain_text("U+0378")
    page.get_by_text("Print-outs").click()
    assert "Professor Bulwer" in PdfReader(io.BytesIO(download(page, "Role cards"))).pages[0].extract_text()

    page.get_by_role("link", name="Lobby").click()
    button(page, "Previously on…").click()
    expect(page.locator(".person").filter(has_text="Ana")).to_contain_text("Ellen Hutter, standing")


def test_a_download_straight_after_typing_has_the_new_words_and_a_credit_is_added_once(page, server, data):
    with on_set(path=data / "a.cinecore") as table:
        table.mark()
        page.goto(f"{server.url}/script")
        press(page, "Job: Marks")
        page.locator(".line-mark button").click()
        page.keyboard.type("A bat.")
        assert b"A bat." in download(page, "Fountain")

        press(page, "Job: Title and credits")
        for field, words in (("Title", "Bats"), ("Add to the closing credits", "Snacks by Di")):
            page.get_by_label(field, exact=True).fill(words)
            assert words in download(page, "Fountain").decode()
        expect(page.get_by_label("Add to the closing credits")).to_have_value("")
        assert (table.script().title, str(table.script()).count("Snacks by Di")) == ("Bats", 1)


def test_editing_keeps_to_the_part_that_is_chosen_and_tells_equal_headings_apart(page, server, data):
    with on_set(path=data / "a.cinecore") as table:
        table.play(NewNight())
        for words in ("First visit.", "Second visit."):
            table.play(NextScene(heading="INT. CELLAR"))
            table.say("", words)
        table.say("", "A rat.")
        page.goto(f"{server.url}/script")
        fill(page, "Part", "Night 2")
        expect(page.get_by_role("article")).not_to_contain_text("The room falls silent")
        page.get_by_text("Director's Cut", exact=True).click()
        expect(page.get_by_role("article")).to_contain_text("Director's Cut")
        page.get_by_text("Edit", exact=True).click()
        press(page, "Fix: A rat.")
        expect(page.get_by_role("button", name="The room falls silent")).to_have_count(0)
        fill(page, "Move to the top of a Scene", "1. INT. CELLAR")
        expect(page.get_by_role("button", name="Undo: move")).to_be_visible()
        assert [line.text for line in table.script(night=2)][:3] == ["INT. CELLAR", "A rat.", "First visit."]


def test_lengths_and_pins_and_nothing_carries_over_to_another_save(page, server, data):
    on_set(path=data / "b.cinecore", name="Other").close()
    with on_set(path=data / "a.cinecore", name="Friday") as table:
        for number in range(30):
            table.say("", f"Beat {number}.")
        page.goto(f"{server.url}/script?save=a.cinecore")
        page.get_by_text("Director's Cut", exact=True).click()
        page.get_by_text("Trailer", exact=True).click()
        expect(page.get_by_role("article")).to_contain_text("Director's Cut: Trailer")
        expect(page.get_by_role("article")).not_to_contain_text("Beat 3.")
        page.get_by_text("Edit", exact=True).click()
        press(page, "Fix: Beat 3.", "Pin in")
        assert b"Beat 3." in download(page, "Text")

        page.get_by_text("Title and credits").click()
        fill(page, "Logline", "Rats, mostly.")
        expect(page.get_by_role("button", name="Undo: set the logline")).to_be_visible()
        # As the browser's Back button does: another save, in the same session and on the same page.
        page.evaluate("history.pushState({}, '', '?save=b.cinecore'); dispatchEvent(new PopStateEvent('popstate'))")
        expect(page.get_by_text("The script of Other")).to_be_visible()
        expect(page.get_by_role("article")).not_to_contain_text("Director's Cut")
        page.get_by_text("Title and credits").click()
        expect(page.get_by_label("Title", exact=True)).to_have_value(table.script().title)
        expect(page.get_by_label("Logline")).not_to_have_value("Rats, mostly.")
