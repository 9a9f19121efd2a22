import pytest
from playwright.sync_api import expect

import cinecore
from cinecore.files import Source, load
from cinecore.games.cinemania import Career, EndMovie, Movie, PayExperience
from tests.browser.harness import button, download, fill, finish, press, told
from tests.games.cinemania.stage import on_set

pytestmark = pytest.mark.slow


def test_an_advantage_of_our_own_an_actor_who_has_it_and_a_setting(page, server, data):
    with cinecore.new("cinemania", ["Ana"], path=data / "a.cinecore") as table:
        page.goto(f"{server.url}/troupe")
        press(page, "Form: Advantages and Flaws")
        fill(page, "Its name", "Dimples")
        fill(page, "What it does", "+1 against rivals.")
        fill(page, "Only against", "rivals")
        press(page, "Add to the list")
        expect(page.get_by_text("Dimples can never apply")).to_be_visible()
        fill(page, "Applies to", "totals")
        press(page, "Add to the list", "Form: Make an Actor")
        expect(page.locator("button.trait")).to_have_count(3)
        fill(page, "Actor's name", "Bo")
        press(page, "Actor's other choices", "Actor's Dimples", "Actor's Diva", "Actor's Star Power: more", "Add Actor")
        expect(page.get_by_role("heading", name="Bo")).to_be_visible()
        assert [trait.amount for trait in table.view().players[1].traits("totals", against="rivals")] == [1]
        fill(page, "Who", "Bo, again")
        expect(button(page, "Remake Actor")).to_be_visible()
        expect(page.get_by_role("spinbutton", name="Actor's Star Power")).to_have_value("1")
        assert "Dimples" in (data / "cinemania" / "traits.yaml").read_text(encoding="utf-8")

        page.goto(f"{server.url}/settings")
        page.get_by_label("Name of the red chips").fill("gore")
        button(page, "Apply to this game").click()
        expect(page.get_by_text("The settings have changed.")).to_be_visible()
        page.goto(f"{server.url}/rules")
        expect(page.get_by_text("the bad ones gore")).to_be_visible()


def test_copying_a_movie_a_clash_with_its_file_and_deleting_it(page, server, data):
    path = data / "cinemania" / "movies" / "dry-thunder-copy.yaml"
    page.goto(f"{server.url}/movies")
    button(page, "Copy or delete").click()
    button(page, "Copy").click()
    told(page, f"Made {path.name}.")
    button(page, "Edit Marshal Ada Crowe").click()
    button(page, "Remove Role").click()
    page.get_by_role("button", name="Put back Marshal Ada Crowe").click()
    expect(page.get_by_role("button", name="Put back")).to_have_count(0)
    finish(page)
    expect(page.get_by_text("No unsaved edits")).to_be_visible()
    assert download(page, "Role cards").startswith(b"%PDF")
    page.get_by_label("Genre").fill("Musical")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Unsaved edits", exact=True)).to_be_visible()
    path.write_text("title: By hand", encoding="utf-8")
    button(page, "Save").click()
    expect(button(page, "Overwrite the file")).to_be_visible()
    finish(page)
    assert Movie.load(path).title == "By hand"
    button(page, "Overwrite the file").click()
    told(page, "Saved as")
    expect(page.get_by_text("No unsaved edits")).to_be_visible()
    assert Movie.load(path).genre == "Musical"
    button(page, "Copy or delete").click()
    button(page, "Delete").click()
    expect(page.get_by_text("is in the trash.")).to_be_visible()
    assert not path.exists()


def test_the_troupe_page_shows_a_filmography_and_exports_it(page, server, data):
    with on_set(path=data / "a.cinecore") as table:
        table.play(EndMovie())
        table.play(PayExperience())
    page.goto(f"{server.url}/troupe")
    expect(page.get_by_text("Nosferatu, as Thomas Hutter")).to_be_visible()
    assert load(Career, Source.of("ana.yaml", download(page, "Export"))).films[0].title == "Nosferatu"
