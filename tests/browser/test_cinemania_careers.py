import re

from playwright.sync_api import expect

import cinecore
from cinecore.content import Source, load
from cinecore.games.cinemania import Career
from tests.browser.harness import button, download, enter, fill, press, settle
from tests.games.cinemania.stage import actor, on_set


def test_a_fight_to_the_death_the_wrap_and_the_next_movie(page, server, data):
    on_set(path=data / "a.cinecore").close()
    page.goto(f"{server.url}/on-set")
    press(page, "Panel: Fight", "Fight Count Orlok", "Plague rats: more", "Start the fight")
    press(page, "Ana: Unbreakable resolve")
    fill(page, "Against", "Plague rats (difficulty 3)")
    press(page, "Ana plays 9♠", "Pass", "Pass")
    expect(page.get_by_role("group", name="Turn order")).to_contain_text("▶ Count Orlok")
    press(page, "Count Orlok: Bite")
    fill(page, "Against", "Thomas Hutter")
    fill(page, "Damage", 4)
    press(page, "Start the contest", "Count Orlok's card is down", "Bo's card is down", "9♠", "2♠")
    expect(page.get_by_role("group", name="Bo", exact=True)).to_contain_text("dying")
    press(page, "Pass", "Pass", "Count Orlok: Bite")
    fill(page, "Against", "Thomas Hutter")
    press(page, "Strike the helpless", "End the fight", "Bo: no Ability")
    enter(page, "I should have read the small print.", "Last words")
    press(page, "It pleases the Director: 3 chips", "Panel: Scenes", "End the Movie now")

    press(page, "Bo played outstanding", "Ballot for Best Actor", "Bo bribes Cy")
    press(page, "Ana votes for Bo", "Bo votes for Bo", "Cy votes for Ana", "Count the votes")
    expect(page.get_by_role("group", name="Bo", exact=True)).to_contain_text("Paid 3, outstanding, doubled: 12 chips")
    press(page, "Pay Experience", "Bo: +1 Screen Presence", "The next Movie")
    fill(page, "Movie", "Dry Thunder (Western, 8 Roles)")
    press(page, "Open the auditions")
    for name, role in {"Ana": "Button", "Bo": "Luz Ortega", "Cy": "Doc Hallam"}.items():
        fill(page, f"{name}'s Role", role)
        press(page, f"Seal {name}'s bid")
    press(page, "Reveal the bids")
    expect(button(page, "Bo tops up")).to_have_text("Top up (14 banked)")
    with cinecore.open(data / "a.cinecore") as table:
        press(page, "Bo tops up")
        table.play(cinecore.ChangeSettings(changes={"real_cards": False}))
        expect(page.locator(".board")).to_have_attribute("data-revision", str(table.revision))
        press(page, "Start shooting", "Bo: Engineering")
        expect(page.get_by_role("button", name=re.compile(r"^Bo plays"))).to_have_count(4)
        expect(page.locator(".odds").first).to_have_text(re.compile(r"\d+%chip \+\d+%"))
        assert (actor(table, "Bo").white, actor(table, "Bo").bank) == (6, 12)
        assert "I should have read the small print." in [line.text for line in table.script(reel=1)]

    page.goto(f"{server.url}/troupe")
    expect(page.get_by_role("cell", name="Thomas Hutter")).to_be_visible()
    assert load(Career, Source.of("ana.yaml", download(page, "Export"))).films[0].title == "Nosferatu"


def test_a_rewrite_a_stunt_and_an_extended_action(page, server, data):
    on_set(path=data / "a.cinecore", rewrite_star_power="contested").close()
    page.goto(f"{server.url}/on-set")
    settle(page)
    press(page, "Panel: Extended")
    enter(page, "bar the door", "Sets out to")
    press(page, "Ana: no Ability")
    fill(page, "As", "Stunt")
    press(page, "Ana plays 2♠")
    seat = page.get_by_role("group", name="Ana", exact=True)
    expect(seat).to_contain_text("One more failure is a catastrophe.")
    press(page, "Panel: Rewrite")
    fill(page, "Rewrite", "Retake a failed Action (2)")
    press(page, "Ask for it", "Grant the Rewrite", "The table likes it: +3")
    expect(seat).not_to_contain_text("catastrophe")
    expect(page.get_by_role("img", name="Ana: 4 white")).to_be_visible()
