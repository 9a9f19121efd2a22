import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.harness import button, download, enter, finish, settle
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
    expect(page.get_by_text("Ana: Ellen Hutter, standing")).to_be_visible()
