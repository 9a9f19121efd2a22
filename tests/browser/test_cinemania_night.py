import re

from playwright.sync_api import expect

import cinecore
from cinecore.basics.cards import rank_of, suit_of
from cinecore.files.paths import shipped
from cinecore.games.cinemania import Cast, StartShooting
from tests.browser.harness import (
    PHONE,
    button,
    download,
    enter,
    fill,
    finish,
    fits_the_window,
    press,
    settle,
    told,
)
from tests.support import DATA, NOSFERATU, speeches


def prepare(page, server):
    page.goto(f"{server.url}/movies")
    button(page, "Paste or upload").click()
    uploader = page.locator(".st-key-panel-import input[type=file]")
    uploader.set_input_files(DATA / "broken" / "misspelt-key.yaml")
    expect(page.get_by_text(re.compile(r'misspelt-key.yaml:.?6: unknown key "abilites"'))).to_be_visible()
    uploader.set_input_files(NOSFERATU)
    told(page, "Nosferatu is on the shelf.")
    expect(page.get_by_label("Title")).to_have_value("Nosferatu")
    page.get_by_label("A new Role").fill("Role 6")
    button(page, "Add Role").click()
    button(page, "Edit Role 6").click()
    finish(page)
    expect(page.get_by_label("Name, for the table", exact=True)).to_have_value("Role 6")
    page.get_by_label("Name, for the table", exact=True).fill("Ruth Harding")
    page.keyboard.press("Enter")
    expect(button(page, "Edit Ruth Harding")).to_be_visible()
    page.get_by_role("link", name="Lobby").click()
    expect(page.get_by_text("Start something new")).to_be_visible()
    finish(page)
    page.go_back()
    expect(page.get_by_text("Unsaved edits", exact=True)).to_be_visible()
    assert "Ruth Harding" in (server.data / "cinemania" / "drafts" / "nosferatu.yaml.json").read_text(encoding="utf-8")
    expect(page.get_by_label("Name, for the table", exact=True)).to_have_value("Ruth Harding")
    finish(page)
    button(page, "Save").click()
    told(page, "Saved as")
    expect(page.get_by_text("No unsaved edits")).to_be_visible()
    expect(page.get_by_label("Name, for the table", exact=True)).to_have_value("Ruth Harding")


def audition(page):
    page.get_by_role("link", name="Lobby").click()
    expect(page.get_by_text("Start something new")).to_be_visible()
    finish(page)
    button(page, "Play Cinemania!").click()
    page.get_by_label("Players, in seating order").fill("Ana, Bo, Cy, Di")
    page.get_by_label("Name of the save").fill("Friday")
    page.get_by_role("radiogroup", name="Movie").get_by_text("Nosferatu").click()
    button(page, "Start").click()
    bids = {"Ana": ("Ellen Hutter", 3), "Bo": ("Ellen Hutter", 2), "Cy": ("Ruth Harding", 1), "Di": ("Knock", 1)}
    for name, (role, chips) in bids.items():
        fill(page, f"{name}'s Role", role)
        fill(page, f"{name}'s bid", chips)
        press(page, f"Seal {name}'s bid")
        expect(page.get_by_role("group", name=name, exact=True)).not_to_contain_text(role)
    press(page, "Reveal the bids", "Go to auction", "Ana bids 2", "Bo bids 3", "Ana bids 4", "Bo drops out")
    expect(page.get_by_text("Ellen Hutter, for 4 chips")).to_be_visible()
    fill(page, "Bo's Role", "Thomas Hutter")
    press(page, "Seal Bo's bid", "Reveal the bids", "Start shooting")


def play_until(page, table, trump):
    """Ellen has an Ability in every suit but diamonds, and Thomas in every suit but clubs."""
    for _ in range(20):
        for actor in table.view(cinecore.DIRECTOR).players[:2]:
            for ability in actor.abilities:
                for card in actor.hand:
                    if (suit_of(card) == ability.suit and rank_of(card) not in "JQK") == trump:
                        press(page, f"{actor.name}: {ability.name}", f"{actor.name} plays {card}")
                        return card
        press(page, "Ana: no Ability", re.compile("^Ana plays"))
    raise AssertionError("No such card came up.")


def test_a_whole_night(page, server):
    prepare(page, server)
    audition(page)
    expect(page.get_by_role("button", name="Step: On set")).to_have_attribute("aria-pressed", "true")
    with cinecore.open(server.data / "friday.cinecore") as table:
        card = play_until(page, table, trump=True)
        expect(page.locator(".result")).to_contain_text(re.compile(rf"{card} \+ .* \(trump\) = \d+ against 5"))
        card = play_until(page, table, trump=False)
        expect(page.locator(".result")).to_contain_text(
            re.compile(rf": ({card}|\d+ \({card}, which drew \S+\)) = \d+ against 5")
        )

    seat = page.get_by_role("group", name="Di", exact=True)
    for state in ([], [], ["unconscious"], ["dying"], ["dying"], ["dead"]):
        press(page, "Di takes a red chip")
        expect(seat.locator(".state")).to_have_text(state)
    press(page, "Undo: Di takes 1 red")
    expect(seat.locator(".state")).to_have_text("dying")

    enter(page, "ana: Don't open the *crate*!")
    enter(page, "thom (too loudly): Wolves? <b>Here</b>?")
    expect(page.get_by_label("Dialogue line")).to_be_focused()
    expect(page.get_by_role("log", name="Latest lines")).to_contain_text("Wolves? <b>Here</b>?")

    server.kill()
    server.start()
    page.goto(server.url)
    page.get_by_role("button", name="Resume Friday").click()
    expect(seat.locator(".state")).to_have_text("dying")
    page.get_by_role("link", name="Script").click()
    expect(page.get_by_role("article")).to_contain_text("Wolves? <b>Here</b>?")
    assert speeches(download(page, "Fountain").decode()) == [
        ("ELLEN", "Don't open the *crate*!"),
        ("THOMAS", "Wolves? <b>Here</b>?"),
    ]


def cut_off(page):
    return page.locator(".seat .text, .bidder .text").evaluate_all(
        "texts => texts.filter(text => text.scrollWidth > text.clientWidth).map(text => text.textContent)"
    )


def test_long_names_are_shown_whole_and_six_still_fit_a_laptop(new_page, server, data):
    names = [f"Alexandria Montgomery-{last}" for last in ("Smith", "Jones", "Brown", "Evans", "Clark", "Moore")]
    laptop, phone = new_page(), new_page(PHONE)
    movie = shipped("cinemania", "movies", "dry-thunder.yaml")
    with cinecore.new("cinemania", names, path=data / "a.cinecore", movie=movie) as table:
        for name, role in zip(names, table.view().open_roles, strict=False):
            table.play(Cast(name=name, role=role.name))
        for address in ("auditions", "on-set"):
            for page in (laptop, phone):
                page.goto(f"{server.url}/{address}")
                settle(page)
                expect(page.get_by_role("group", name=names[0], exact=True)).to_contain_text("Marshal Ada Crowe")
                assert cut_off(page) == []
            if address == "auditions":
                table.play(StartShooting())
    wound = f"{names[0]} takes a red chip"
    place = button(laptop, wound).bounding_box()
    press(laptop, f"{names[1]}: no Ability", wound, wound, wound)
    assert button(laptop, wound).bounding_box() == place
    assert fits_the_window(laptop)
