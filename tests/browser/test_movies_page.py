"""Preparing a Movie on its page: the click budgets, the untidy paths, and pictures."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from cinecore.app.widgets.basics import DOUBLE_CLICK
from cinecore.games.cinemania import Movie
from cinecore.games.cinemania.movies.movie import media_of
from cinecore.games.cinemania.movies.movie_files import read_movie, uploaded_file
from tests.browser.harness import PHONE, button, download, finish, told
from tests.browser.test_every_page import faults

pytestmark = pytest.mark.slow

OUTLINE = """# The Island
Genre: Adventure

Pitch: A boy finds a map.

## Roles
### Jim (leading)
- Hides anywhere ♦

## Feature Roles
### Long John Silver (5)

## Scenes
### INT. INN - NIGHT
Cast: Silver

### EXT. DECK - DUSK
"""


class Director:
    """Works the page, and counts each click and each field that is filled."""

    def __init__(self, page, server):
        self.page, self.count = page, 0
        page.goto(f"{server.url}/movies")

    def click(self, name):
        self.count += 1
        button(self.page, name).click()

    def enter(self, label, text):
        self.count += 1
        self.page.get_by_label(label, exact=True).fill(text)

    def paste(self, outline):
        self.click("Paste or upload")
        self.enter("Your notes", outline)
        self.click("Read my notes")
        self.click("Put it on the shelf")
        expect(self.page.get_by_role("heading", name="The Island")).to_be_visible()
        finish(self.page)

    def save(self):
        self.click("Save")
        told(self.page, "Saved as")
        expect(self.page.get_by_text("No unsaved edits")).to_be_visible()


@pytest.fixture
def director(page, server):
    return Director(page, server)


@pytest.fixture
def shelf(data):
    return data / "cinemania" / "movies"


def headings(page, section):
    return page.locator(f".st-key-cards-{section} h3")


def test_a_whole_movie_takes_at_most_forty_clicks_and_entries(page, director, shelf):
    director.click("New Movie")
    director.click("Blank")
    expect(page.get_by_role("heading", name="Untitled")).to_be_visible()
    finish(page)
    director.enter("Title, for the table", "Moon Heist")
    director.enter("Genre, for the table", "Space")
    director.enter("Pitch, for the table", "They steal the Moon.")
    cards = {
        "Role": [f"Thief {n} (leading)\nDescription: Quick.\nCutlass ♦ 3\n- Dumb luck (clubs)" for n in range(5)],
        "Feature Role": [f"Warden {n} (5)\nSlow.\n- A glare ♥" for n in range(2)],
        "Scene": [f"INT. VAULT {n}\nDark.\nGoals:\n- Get in\nObstacles:\n- A lock (7)" for n in range(4)],
    }
    for kind, texts in cards.items():
        for text in texts:
            director.enter(f"A new {kind}", text)
            director.click(f"Add {kind}")
            expect(page.get_by_label(f"A new {kind}")).to_be_empty()
    director.save()
    movie = Movie.load(shelf / "moon-heist.yaml")
    assert director.count == 28
    assert (movie.genre, movie.pitch) == ("Space", "They steal the Moon.")
    assert [(role.description, role.abilities[0].damage) for role in movie.roles] == [("Quick.", 3)] * 5
    assert [(one.screen_presence, one.abilities[0].suit) for one in movie.feature_roles] == [(5, "hearts")] * 2
    assert [(scene.goals, scene.obstacles) for scene in movie.scenes] == [(["Get in"], ["A lock (7)"])] * 4


def test_notes_take_four_and_what_has_no_place_is_kept(page, director, shelf):
    director.paste(f"{OUTLINE}\n## Extras\nBuy crisps for Friday.\n- Mutineers x6 (4)")
    assert director.count == 4
    movie = read_movie(shelf / "the-island.yaml").content
    assert (movie.extras[-1].count, movie.notes) == (6, "## Extras\nBuy crisps for Friday.")
    expect(headings(page, "scenes")).to_have_text(["INT. INN - NIGHT", "EXT. DECK - DUSK"])


def test_a_warning_stays_until_it_is_dismissed(page, director):
    director.paste(OUTLINE)
    director.enter("Pitch, for the table", "A boy finds a map. // It is a fake")
    director.save()
    director.click("Edit Jim")
    warning = page.get_by_role("alert").filter(has_text="kept in your notes")
    expect(page.get_by_label("Pitch, for the table")).to_have_value("A boy finds a map.")
    expect(warning).to_be_visible()
    director.click("Dismiss")
    expect(warning).to_have_count(0)


def test_edits_outlast_a_reload_and_a_second_tab_that_saves(page, new_page, director, shelf):
    director.paste(OUTLINE)
    director.click("Edit Long John Silver")
    director.enter("Name, for the table", "Flint")
    director.click("→ Move INT. INN - NIGHT later")
    expect(headings(page, "scenes")).to_have_text(["EXT. DECK - DUSK", "INT. INN - NIGHT"])
    other = new_page()
    other.goto(page.url)
    button(other, "Save").click()
    told(other, "Saved as")
    director.enter("Abilities, one a line, for the table", "The crutch ♦ 2")
    director.enter("A new Role", "Ben Gunn")
    page.keyboard.press("Tab")
    expect(page.get_by_text("Physical · damage 2")).to_be_visible()
    finish(page)
    page.reload()
    expect(page.get_by_label("A new Role")).to_have_value("Ben Gunn")
    director.enter("Title, for the table", "The Isle")
    assert "The Isle" in PdfReader(io.BytesIO(download(page, "Director’s sheet"))).metadata.title
    director.save()
    movie = Movie.load(shelf / "the-island.yaml")
    assert (movie.scenes[1].cast, movie.feature_roles[0].abilities[0].damage) == (["Flint"], 2)
    assert [role.name for role in movie.roles] == ["Jim", "Ben Gunn"]


def test_a_double_click_counts_once(page, director, shelf):
    director.click("New Movie")
    button(page, "Western").dblclick()
    expect(page.get_by_role("heading", name="Untitled")).to_be_visible()
    finish(page)
    director.enter("New Extras, one group a line", "Vultures x3 (2)")
    button(page, "Add Extra").dblclick()
    director.click("Borrow Roles")
    button(page, "Borrow Professor Quince").dblclick()
    expect(button(page, "Borrowed Professor Quince")).to_be_disabled()
    director.save()
    [movie] = map(Movie.load, shelf.iterdir())
    assert (len(movie.roles), len(movie.extras)) == (6, 3)


def test_a_slow_click_straight_after_typing_lands_though_the_card_grows(page, director):
    director.paste(OUTLINE)
    director.click("Edit INT. INN - NIGHT")
    expect(page.locator(".st-key-panel-editor")).to_be_in_viewport(ratio=1)
    director.enter("Goals, one a line, yours until told", "Run\nHide\nShout\nWait\nPray")
    button(page, "Done").hover()
    page.mouse.down()
    expect(page.locator(".index-card").get_by_text("Pray")).to_be_attached()
    finish(page)
    page.mouse.up()
    expect(page.locator(".st-key-panel-editor")).to_have_count(0)
    director.save()


def test_pictures_show_outlast_a_reload_and_travel_with_the_movie(page, director, shelf):
    Image.new("RGB", (40, 30), "red").save(red := io.BytesIO(), "PNG")
    director.paste(OUTLINE)
    director.click("Edit INT. INN - NIGHT")
    backdrop = page.locator(".frame > img").first
    drawn = backdrop.get_attribute("src")
    uploaders = page.locator(".st-key-panel-editor input[type=file]")
    uploaders.first.set_input_files({"name": "inn.png", "mimeType": "image/png", "buffer": b"no picture"})
    expect(page.get_by_text("not a picture that we can read")).to_be_visible()
    for uploader, name in ((uploaders.first, "inn.png"), (uploaders.last, "map.png")):
        uploader.set_input_files({"name": name, "mimeType": "image/png", "buffer": red.getvalue()})
        told(page, f"{name} is in the Movie.")
    page.reload()
    expect(page.locator(".thumbnail")).to_have_count(1)
    assert "image/jpeg" in page.request.get(backdrop.evaluate("image => image.src")).text()
    with page.expect_download() as started:
        director.click("Download")
    travelled = uploaded_file(started.value.suggested_filename, started.value.path().read_bytes()).read().content
    assert len(media_of(travelled)) == 2
    director.click("Edit INT. INN - NIGHT")
    director.click("Remove the picture")
    expect(backdrop).to_have_attribute("src", drawn)
    director.save()
    saved = read_movie(shelf / "the-island.yaml").content
    assert list(media_of(saved)) == [saved.scenes[0].handouts[0].picture]


def test_every_panel_fits_a_phone_and_passes_axe(new_page, server):
    page, found = new_page(PHONE, bypass_csp=True), []
    director = Director(page, server)
    panels = {"New Movie": "new", "Paste or upload": "import", "Edit Button": "editor", "Borrow Scenes": "borrowing"}
    for name, panel in panels.items():
        director.click(name)
        expect(page.locator(f".st-key-panel-{panel}")).to_be_visible()
        found += faults(page)
        assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    assert found == []


def click_twice(page, target, gap):
    """A person's double click, whose second half is sent before the page has been drawn again."""
    target.hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(gap)
    page.wait_for_timeout(1000)
    finish(page)


@pytest.mark.parametrize("gap", [80, 200])
def test_a_double_click_turns_the_page_once_and_leaves_the_last_movie_whole(page, director, shelf, gap):
    title = page.get_by_label("Title, for the table")
    director.click("Copy or delete")
    click_twice(page, button(page, "Copy"), gap)
    expect(title).to_have_value("Dry Thunder (copy)")
    director.click("New Movie")
    click_twice(page, page.locator(".st-key-genres button").nth(2), gap)
    expect(title).to_have_value("Untitled")
    assert sorted(path.name for path in shelf.glob("*.yaml")) == ["dry-thunder-copy.yaml", "untitled.yaml"]
    director.click("Paste or upload")
    director.enter("Your notes", OUTLINE)
    click_twice(page, button(page, "Read my notes"), gap)
    director.click("Later")
    expect(title).to_have_value("Untitled")
    expect(page.get_by_label("Pitch, for the table")).not_to_have_value("")
    assert not list(shelf.with_name("drafts").glob("*"))


def test_back_returns_to_the_movie_before(page, server):
    page.goto(f"{server.url}/movies?movie=the-marzipan-job.yaml")
    button(page, "New Movie").click()
    page.locator(".st-key-genres button").first.click()
    expect(page.get_by_role("heading", name="Untitled")).to_be_visible()
    finish(page)
    expect(page.get_by_label("Title, for the table")).to_have_value("Untitled")
    page.wait_for_timeout(1000 * DOUBLE_CLICK)
    page.go_back()
    expect(page.get_by_role("heading", name="The Marzipan Job")).to_be_visible()
    finish(page)
    expect(page.get_by_label("Title, for the table")).to_have_value("The Marzipan Job")


def test_the_first_edit_after_a_restart_is_kept(page, director, server, shelf):
    expect(page.get_by_label("Genre, for the table")).to_have_value("Western")
    finish(page)
    field = page.get_by_label("Genre, for the table").element_handle()
    server.kill()
    server.start()
    page.wait_for_function("field => !field.isConnected", arg=field, timeout=60_000)  # the page has run again
    director.enter("Genre, for the table", "Opera")
    director.click("Save")
    told(page, "Saved as")
    assert Movie.load(shelf / "dry-thunder.yaml").genre == "Opera"
