"""A Director's own notes, from pasting them to the script."""

import re

from playwright.sync_api import expect

import cinecore
from cinecore.app.server import keys
from cinecore.games.cinemania import Cast, Movie, StartShooting
from tests.browser.harness import button, download, enter, fill, finish, fits_the_window, press, settle
from tests.browser.test_every_page import faults
from tests.browser.test_movies_page import Director
from tests.browser.test_phones import Guest
from tests.games.cinemania.notes import sample
from tests.games.cinemania.stage import give
from tests.support import DATA

SECRETS = [b"Baskerville cousin", b"WIFE", b"VILLAIN", b"Beryl sent it", b"Hugo", b"ambush", b"playlist"]


def select(page, words):
    """Drag the pointer over some words of the notes."""
    paragraph = page.locator(".written", has_text=words).first
    paragraph.scroll_into_view_if_needed()
    (left, top), (right, bottom) = paragraph.evaluate(
        """(paragraph, words) => {
            const text = [...paragraph.children].find((span) => span.textContent.includes(words)).firstChild;
            const start = text.data.indexOf(words);
            return [start + 1, start + words.length - 2].map((offset) => {
                const range = new Range();
                range.setStart(text, offset);
                range.setEnd(text, offset + 1);
                const box = range.getBoundingClientRect();
                return [box.x, box.y + box.height / 2];
            });
        }""",
        words,
    )
    page.mouse.move(left, top)
    page.mouse.down()
    page.mouse.move(right, bottom, steps=3)
    page.mouse.up()
    settle(page)


def test_the_hound_is_pasted_unchanged_and_played_and_nothing_leaks(new_page, server, data):
    page = new_page()
    director = Director(page, server)
    director.click("Paste or upload")
    director.enter("Your notes", sample("hound.md"))
    director.click("Read my notes")
    for name in (
        "Each Role's first sentence is its description",
        re.compile("^Only for me: Dartmoor"),
        "Mark as Pitch",
    ):
        director.click(name)
        settle(page)
    page.reload()
    expect(page.get_by_role("group", name="What the table will see")).to_contain_text("Dartmoor, 1889.")
    assert fits_the_window(page) and faults(page) == []
    director.click("Shelve it and play")
    director.enter("Players, in seating order", "Ana, Bo")
    director.click("Start")
    expect(page.get_by_role("heading", name="Sealed bids")).to_be_visible()
    expect(page.get_by_text("Insufferable, usually right.")).to_be_visible()
    assert director.count <= 10

    [save] = data.glob("*.cinecore")
    big_screen = Guest(new_page())
    big_screen.page.goto(f"{server.url}/seat?token={keys.token_for(keys.Seat(save.name, None))}")
    with cinecore.open(save) as table:
        table.play(Cast(name="Ana", role="Sherlock Holmes"))
        table.play(Cast(name="Bo", role="Dr Watson"))
        press(page, "Start shooting", re.compile("^Tell: Cab following"))
        expect(big_screen.page.locator(".read-aloud")).to_contain_text("passenger has a false beard")
        give(table, "Ana", hand=["2♥", "9♥", "8♣"])
    for card, offers in (("2♥", 0), ("9♥", 1)):
        press(page, "Against: letter smells of white jasmine", "Ana: Deduction")
        fill(page, "Trying to", "sniff the letter")
        press(page, f"Ana plays {card}")
        expect(page.get_by_role("group", name="A clue is found")).to_have_count(offers)
    assert b"jasmine" not in big_screen.received()
    press(page, "Reveal it to all", "Next Scene")
    select(page, "Barrymore serves")
    press(page, re.compile("^Tell: Stapleton and Beryl"))
    expect(big_screen.page.locator(".read-aloud")).to_have_text("Barrymore serves")
    enter(page, "sherlock: Pass the salt.")

    page.get_by_role("link", name="Script").click()
    finish(page)
    script = download(page, "Fountain")
    assert [
        words for words in (b"false beard", b"sniff the letter", b"white jasmine", b"salt") if words not in script
    ] == []
    assert [secret for secret in SECRETS if secret in script + big_screen.received()] == []


def test_a_book_of_notes_is_scrolled_to_its_end_and_told_from_there(page, server, data):
    movie = Movie(title="A book", roles=["Cooper"], notes=sample("long.md") * 4 + "\n\nThe end.")
    with cinecore.new("cinemania", ["Ana"], path=data / "a.cinecore", movie=movie) as table:
        table.play(Cast(name="Ana", role="Cooper"))
        table.play(StartShooting())
        page.goto(f"{server.url}/on-set")
        press(page, "Ana takes a white chip", re.compile("^Undo"))
        page.locator(".reading-notes .part").last.scroll_into_view_if_needed()
        press(page, "Tell: The end.")
        expect(page.locator(".is-told")).to_have_text("The end.told")
        assert table.script().lines[-1].text == "The end."


def test_an_outline_on_the_shelf_is_offered_and_some_words_of_it_are_marked(page, server, data):
    shelf = data / "cinemania" / "movies"
    shelf.mkdir(parents=True)
    (shelf / "island.md").write_bytes((DATA / "format-2" / "treasure-island.md").read_bytes())
    page.goto(f"{server.url}/movies")
    button(page, "Mark it up island.md").click()
    select(page, "stick taps")
    press(page, "Mark as Read aloud", "Later")
    button(page, "Go on Treasure Island").click()
    button(page, "Put it on the shelf").dblclick()
    expect(page.get_by_role("heading", name="Treasure Island")).to_be_visible()
    expect(page.get_by_role("button", name="Mark it up")).to_have_count(0)
    assert sorted(path.name for path in shelf.iterdir()) == ["island.md", "treasure-island.yaml"]
    assert Movie.load(shelf / "treasure-island.yaml").scenes[0].description == "stick taps"
