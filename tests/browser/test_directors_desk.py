"""From pasted notes to the wrap, with one player on a phone and everything that the guests receive on record."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import cinecore
from cinecore.app.server import keys
from cinecore.core.simulation import bot_names
from cinecore.files.paths import shipped
from cinecore.games.cinemania import Cast, Movie, NextScene, Propose, StartFight, StartShooting
from cinecore.script.export import FORMATS
from cinecore.script.screenplay import CUTS
from tests.browser.harness import PHONE, button, download, enter, finish, fits_the_window, press, seat_at, settle
from tests.browser.test_every_page import faults
from tests.browser.test_phones import Guest
from tests.support import DATA

pytestmark = pytest.mark.slow

NOTES = ("must be likeable", "will spare Jim", "learn about the mutiny", "in on it", "buried the gold", "has a twin")


def paste_and_cast(page, server):
    page.goto(f"{server.url}/movies?key={keys.director_key()}")
    button(page, "Paste or upload").click()
    page.get_by_label("Your notes", exact=True).fill((DATA / "treasure-island.md").read_text(encoding="utf-8"))
    button(page, "Read my notes").click()
    button(page, "Put it on the shelf").click()
    expect(page.get_by_role("heading", name="Treasure Island")).to_be_visible()
    page.get_by_role("link", name="Lobby").click()
    button(page, "Play Cinemania!").click()
    page.get_by_label("Players, in seating order").fill("Ana, Bo")
    page.get_by_label("Name of the save").fill("Friday")
    page.get_by_role("radiogroup", name="Movie").get_by_text("Treasure Island").click()
    button(page, "Start").click()
    press(page, "Take Hot Agent", "Take Hot Agent", "Seal Ana's bid")
    page.get_by_label("Bo's Role").select_option("Captain Smollett")
    press(page, "Seal Bo's bid", "Reveal the bids", "Start shooting")
    expect(page.get_by_role("heading", name="1 · INT. ADMIRAL BENBOW")).to_be_visible()


def test_notes_are_run_by_their_obstacles_with_a_phone_and_what_is_made_up_is_kept(new_page, locked_server, data):
    page, url = new_page(), locked_server.url
    paste_and_cast(page, locked_server)
    phone, big_screen = Guest(new_page(PHONE)), Guest(new_page())
    for guest, seat in ((phone, "Ana"), (big_screen, None)):
        guest.page.goto(f"{url}/seat?token={keys.token_for(keys.Seat('friday.cinecore', seat))}")
        settle(guest.page)
    expect(page.get_by_role("group", name="Long John Silver", exact=True)).to_have_count(0)
    enter(page, "note: The cook is in on it.")
    enter(page, "jim: Mother, the key! [[Pew has a twin.]]")
    for guest in (phone, big_screen):  # they show only the latest lines
        expect(guest.page.get_by_text("Mother, the key!")).to_be_visible()

    press(
        page,
        "Tell the table: Get out unseen",
        "Against: Pew hears everything",
        "Try to: Get out unseen",
        "Ana: Hides anywhere",
    )
    expect(page.locator(".desk .card")).to_have_count(0)
    press(page, "Send it to Ana's phone")
    expect(phone.page.get_by_text("Jim tries to get out unseen")).to_be_visible()
    phone.page.get_by_role("button", name="Chips: more").click()
    press(phone.page, "Show my hand", re.compile("^Ana plays"))
    expect(page.locator(".result")).to_contain_text(re.compile(r"\+ 1 chip.* against 7"))
    press(page, "Tick: Get out unseen", "Ana earns the chip", "Next Scene")

    press(page, "Against: Someone fancies an apple", "Bo: Voice of command", re.compile("^Bo plays"))
    expect(page.locator(".result")).to_contain_text("against 6")
    press(page, "Panel: Make something up")
    expect(page.get_by_label("Made-up Feature Role")).to_be_focused()
    page.keyboard.type("Ben Gunn")
    page.get_by_label("Made-up abilities").fill("Coracle ♦")
    page.get_by_label("Made-up notes").fill("He buried the gold.")
    press(page, "Bring them in", "Panel: Make something up", "Make up: Obstacle", "Suggest", "Add it")
    expect(page.get_by_role("group", name="Ben Gunn", exact=True)).to_contain_text("♦ Coracle")
    expect(big_screen.page.get_by_role("group", name="Ben Gunn")).to_be_visible()

    page.reload()
    press(page, "Notes", "All the notes")
    for note in NOTES:
        expect(page.locator(".notebook, .reading-notes").get_by_text(note)).to_have_count(1)
    page.keyboard.press("h")
    expect(page.locator(".notebook, .reading-notes")).to_have_count(0)
    press(page, "That's a wrap", "Keep in the Movie")
    expect(page.get_by_text("All that you made up is kept in Treasure Island")).to_be_visible()
    kept = Movie.load(data / "cinemania" / "movies" / "treasure-island.yaml")
    assert (kept.feature_roles[-1].notes, kept.scenes[1].cast[-1]) == ("He buried the gold.", "Ben Gunn")
    assert len(kept.scenes[1].obstacles) == 2

    expect(phone.page.get_by_text("to rate the performances")).to_be_visible()
    seen = [phone.received(), big_screen.received(), locked_server.output.encode()]
    assert b"Mother, the key!" in seen[0] and b"Mother, the key!" in seen[1]
    with cinecore.open(data / "friday.cinecore") as table:
        seen += [table.script(cut, bloopers=True).export(kind) for cut in CUTS for kind in FORMATS if kind != "pdf"]
    assert [note for note in NOTES for text in seen if note.encode() in text] == []

    page.goto(f"{url}/previously?save=friday.cinecore")
    expect(page.get_by_text("Where everyone stands")).to_be_visible()
    finish(page)
    assert "in on it" not in page.content()
    page.get_by_text("Show my 2 private notes").click()
    expect(page.get_by_text("The cook is in on it.")).to_be_visible()
    sheet = PdfReader(io.BytesIO(download(page, "Call sheet"))).pages[0].extract_text()
    assert "Jim Hawkins" in sheet and "in on it" not in sheet


def six_at(path, movie, **settings):
    table = cinecore.new("cinemania", bot_names(6), path=path, movie=movie, seed=1, **settings)
    for name, role in zip(table.players, table.view().open_roles, strict=False):
        table.play(Cast(name=name, role=role.name))
    table.play(StartShooting())
    return table


def test_the_click_budgets_hold_on_set(page, server, data):
    """Each list of clicks is all that it takes to make one move."""
    with six_at(data / "a.cinecore", shipped("cinemania", "movies", "dry-thunder.yaml")) as table:
        page.goto(f"{server.url}/on-set")
        card = re.compile("^Ana plays")
        budgets = [
            (1, ["Ana drops a white chip"], "Ana drops 1 white"),
            (1, [re.compile("^Tell the table: ")], "The table is told: "),
            (1, [re.compile("^Tick: ")], "Done: "),
            (1, [re.compile("^Tell: ")], "The Director tells"),
            (1, [re.compile("^Show: ")], "A handout is shown"),
            (1, ["Enter Mister Sunday"], "Enter Mister Sunday"),
            (2, ["Ana: The long stare", card], "Ana's Action"),
            (3, ["Against: The rider wants a fight", "Bo: Sales patter", re.compile("^Bo plays")], "Bo's Action"),
        ]
        for budget, clicks, move in budgets:
            before = table.revision
            press(page, *clicks)
            assert (len(clicks), table.revision - before) == (budget, 1)
            assert table.next_undo.startswith(move)
        assert "against 4" in table.view().result.sums[0]
        table.play(cinecore.ChangeSettings(changes={"real_cards": True}))
        expect(page.locator(".board")).to_have_attribute("data-revision", str(table.revision))
        press(page, "Against: The rider wants a fight", "Ana: no Ability", "Ana plays 9♠")
        assert table.view().result.sums == ["Marshal Ada Crowe: 9♠ = 9 against 4: success"]


def test_six_players_fit_a_laptop_in_every_scene_of_our_movies(page, server, data):
    for number, movie in enumerate(sorted(shipped("cinemania", "movies").glob("*.yaml"))):
        with six_at(data / f"{number}.cinecore", movie) as table:
            page.goto(f"{server.url}/on-set?save={number}.cinecore")
            while True:
                view = table.view(cinecore.DIRECTOR)
                extras = {extra.name: extra.count for extra in view.extras_here}
                for name in table.players:
                    table.play(Propose(by=name, doing="get behind the bar before anyone notices"))
                table.play(StartFight(features=[one.name for one in view.features_here], extras=extras))
                expect(page.locator(".board")).to_have_attribute("data-revision", str(table.revision))
                assert fits_the_window(page), view.scene.heading
                press(page, "Ana: no Ability")
                assert fits_the_window(page), view.scene.heading
                if not view.scenes_left:
                    break
                table.play(NextScene())


def test_every_panel_fits_and_has_no_fault_for_a_screen_reader(new_page, server, data):
    page = new_page(bypass_csp=True)
    with six_at(data / "a.cinecore", shipped("cinemania", "movies", "dry-thunder.yaml")):
        page.goto(f"{server.url}/on-set")
        enter(page, "ana: Thirsty?")
        found = []
        for clicks in (
            ["Notes", "Fix: Thirsty?", "Panel: Scenes"],
            ["More panels", "Panel: Cast"],
            ["Ana: no Ability", "More terms"],
            ["Cancel", "Send Bo off", "Panel: Fight"],
            ["Ana looks"],
            ["Back to the Director"],
            ["Panel: Make something up", "Make up: Scene"],
        ):
            press(page, *clicks)
            assert fits_the_window(page), clicks
            found += faults(page)
        assert found == []


def test_what_is_typed_counts_before_its_field_is_left(new_page, server, data):
    with six_at(data / "a.cinecore", shipped("cinemania", "movies", "dry-thunder.yaml")) as table:
        laptop, phone = new_page(), new_page(PHONE)
        phone.goto(seat_at(server.url, table, "Ana"))
        press(phone, re.compile("Rewrite"))
        phone.get_by_label("What", exact=True).press_sequentially("A rope")
        expect(button(phone, "Ask for it")).to_be_enabled()

        laptop.goto(f"{server.url}/on-set")
        press(laptop, "Panel: Make something up", "Make up: Scene")
        enter(laptop, "INT. CELLAR - NIGHT", "Made-up Scene")
        expect(laptop.get_by_role("heading", name="INT. CELLAR")).to_be_visible()
        expect(laptop.locator(".notice")).to_be_empty()


def test_typing_a_number_that_a_field_still_shows_is_heard(page, server, data):
    with cinecore.new("cinemania", ["Ana"], path=data / "a.cinecore", movie=DATA / "treasure-island.md") as table:
        page.goto(f"{server.url}/auditions")
        settle(page)
        page.get_by_label("Ana's bid", exact=True).fill("2")  # as it was: the least for a Leading Role
        page.get_by_label("Ana's Role").evaluate(
            """menu => {
              menu.value = "Dr. Livesey";
              menu.dispatchEvent(new Event("change", { bubbles: true }));
            }"""
        )
        settle(page)
        press(page, "Seal Ana's bid")
        assert dict(table.view("Ana").players[0].bid) == {"role": "Dr. Livesey", "chips": 2}
