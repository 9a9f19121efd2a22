import io

from playwright.sync_api import expect
from pypdf import PdfReader

from cinecore.games.cinemania import NewNight, NextScene
from tests.browser.harness import button, download, enter, finish, pick, settle
from tests.games.cinemania.stage import on_set


def test_marking_editing_and_printing(page, server, data):
    on_set(path=data / "a.cinecore", name="Friday").close()
    page.goto(f"{server.url}/on-set")
    settle(page)
    page.keyboard.press("m")
    enter(page, "cy: What is \u0378?")
    page.get_by_role("link", name="Script").click()
    page.get_by_text("Marks", exact=True).click()
    page.get_by_label("Speaker").fill("Ellen")
    page.get_by_label("Words").fill("I dreamed of this inn.")
    button(page, "Write it in").click()
    expect(page.get_by_text("No marks are waiting")).to_be_visible()

    page.get_by_text("Edit", exact=True).click()
    page.get_by_label("Search the script").fill("silent")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="FADE IN")).to_have_count(0)
    finish(page)
    page.get_by_role("button", name="The room falls silent").click()
    page.get_by_label("Words").first.fill("The room falls silent. A mug drops.")
    button(page, "Done").click()
    expect(button(page, "Done")).to_have_count(0)
    finish(page)
    page.get_by_role("button", name="A mug drops.").click()
    button(page, "Strike").click()
    page.get_by_role("button", name="Undo: strike").click()
    expect(button(page, "Strike")).to_be_visible()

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
        page.goto(f"{server.url}/script")
        page.get_by_text("Edit", exact=True).click()
        page.get_by_role("button", name="The room falls silent").click()
        for take in ("one", "two", "three"):
            finish(page)
            page.get_by_label("Words").first.fill(f"Take {take}.")
            assert f"Take {take}." in download(page, "Fountain").decode()

        page.get_by_text("Title and credits").click()
        page.get_by_label("Add to the closing credits").fill("Snacks by Di")
        button(page, "Save").dblclick(delay=20)
        expect(page.get_by_label("Add to the closing credits")).to_have_value("")
        finish(page)
        assert str(table.script()).count("Snacks by Di") == 1


def test_editing_keeps_to_the_part_that_is_chosen_and_tells_equal_headings_apart(page, server, data):
    with on_set(path=data / "a.cinecore") as table:
        table.play(NewNight())
        for words in ("First visit.", "Second visit."):
            table.play(NextScene(heading="INT. CELLAR"))
            table.say("", words)
        table.say("", "A rat.")
        page.goto(f"{server.url}/script")
        pick(page, "Part", "Night 2")
        expect(page.get_by_role("article")).not_to_contain_text("The room falls silent")
        page.get_by_text("Director's Cut", exact=True).click()
        expect(page.get_by_role("article")).to_contain_text("Director's Cut")
        page.get_by_text("Edit", exact=True).click()
        button(page, "A rat.").click()
        expect(page.get_by_role("button", name="The room falls silent")).to_have_count(0)
        button(page, "Move to a Scene").click()
        button(page, "Move").click()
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
        button(page, "Beat 3.").click()
        button(page, "Pin in").click()
        expect(button(page, "Unpin")).to_be_visible()
        assert b"Beat 3." in download(page, "Text")

        page.get_by_text("Title and credits").click()
        page.get_by_label("Logline").fill("Rats, mostly.")
        button(page, "Save").click()
        expect(page.get_by_role("button", name="Undo: set the logline")).to_be_visible()
        finish(page)
        page.get_by_label("Title", exact=True).fill("Not saved")
        # As the browser's Back button does: another save, in the same session and on the same page.
        page.evaluate("history.pushState({}, '', '?save=b.cinecore'); dispatchEvent(new PopStateEvent('popstate'))")
        expect(page.get_by_text("The script of Other")).to_be_visible()
        expect(page.get_by_role("article")).not_to_contain_text("Director's Cut")
        page.get_by_text("Title and credits").click()
        expect(page.get_by_label("Title", exact=True)).to_have_value(table.script().title)
        expect(page.get_by_label("Logline")).not_to_have_value("Rats, mostly.")
