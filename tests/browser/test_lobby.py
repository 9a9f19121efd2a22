import os
import re
import shutil
import time

from playwright.sync_api import expect

import cinecore
from cinecore.app.server.internals import SELECTORS
from tests.browser.harness import PHONE, address, button, download, fill, finish, menu, press, settle
from tests.games.cinemania.stage import on_set


def test_renaming_downloading_deleting_restoring_and_uploading(page, server, data):
    on_set(path=data / "a.cinecore", name="Friday").close()
    (data / "junk.cinecore").write_bytes(b"junk")
    for later, name in enumerate(("a", "junk"), 1):  # a file's clock is coarser than a line's
        os.utime(data / f"{name}.cinecore", (time.time() + later,) * 2)
    page.goto(server.url)
    expect(page.get_by_text("junk.cinecore is not a Cinecore save.")).to_be_visible()
    press(page, "More: Friday")
    copy = download(page, "Download")
    fill(page, "Name", "Saturday")
    expect(page.get_by_role("button", name="Resume Saturday")).to_be_visible()

    press(page, "Delete…")
    expect(page.get_by_role("group", name="Saturday")).to_contain_text(
        re.compile("Ana, Bo and Cy.*will go to the trash")
    )
    press(page, "Delete")
    expect(page.get_by_role("button", name="Resume Saturday")).to_have_count(0)
    press(page, "Trash")
    expect(page.get_by_text("Ana, Bo and Cy")).to_be_visible()
    press(page, "Restore Saturday")
    expect(page.get_by_role("button", name="Resume Saturday")).to_be_visible()

    page.reload()
    button(page, "Upload a save").click()
    page.locator("input[type=file]").set_input_files(data / "junk.cinecore")
    expect(page.locator(f"{SELECTORS['alert']} {SELECTORS['error']}")).to_contain_text("not a Cinecore save")
    finish(page)
    page.locator("input[type=file]").set_input_files({"name": "x.cinecore", "mimeType": "text/plain", "buffer": copy})
    expect(page.locator(SELECTORS["toasts"])).to_contain_text("is in the lobby.")
    expect(page.get_by_role("heading", name="Friday", exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="Resume Saturday")).to_be_visible()  # to bring one in is not to play it


def test_a_renamed_save_keeps_its_place_and_its_menu_and_an_earlier_night_comes_back(page, server, data):
    for days, name in enumerate(("Newer", "Older"), 7):
        on_set(path=data / f"{name}.cinecore", name=name).close()
        os.utime(data / f"{name}.cinecore", (time.time() - days * 24 * 60 * 60,) * 2)
    page.goto(f"{server.url}/stats?save=Older.cinecore")
    page.get_by_role("link", name="Lobby").click()
    press(page, "More: Older")
    page.get_by_label("Name", exact=True).fill("Old times")
    with page.expect_download() as started:
        button(page, "Download").click()
    assert started.value.suggested_filename == "old-times.cinecore"
    with cinecore.open(started.value.path()) as copy:
        assert copy.name == "Old times"
    expect(page.locator(".save h2")).to_have_text(["Newer", "Old times"])
    page.get_by_role("button", name="Restore as of").dblclick(delay=100)
    expect(page.get_by_role("button", name="Resume Older, as of")).to_be_visible()
    settle(page)
    assert len(list(data.glob("*.cinecore"))) == 3


def test_a_stale_lobby_and_a_reload_never_take_another_save_for_its_namesake(page, relay, data):
    path = data / "friday.cinecore"
    on_set(path=path, name="Friday").close()
    page.goto(f"{relay.url}/stats")
    expect(page).to_have_url(address(relay, "stats", path.name))
    stats = page.url
    page.goto(relay.url)
    press(page, "More: Friday")
    relay.stall()
    path.unlink()
    with on_set(path=path, name="Friday") as namesake:
        page.get_by_label("Name", exact=True).fill("Mine")
        page.keyboard.press("Enter")
        relay.mend()
        expect(page.locator(".board-signs")).not_to_have_text("")
        settle(page)
        assert namesake.name == "Friday"
    page.goto(stats)
    expect(page.get_by_text("That save is no longer here.")).to_be_visible()


def test_what_is_typed_outlasts_a_change_of_game_and_a_double_click_starts_one_save(page, server, data):
    page.goto(server.url)
    button(page, "Play Cinemania!").click()
    expect(page.get_by_text("Who is here tonight?")).to_be_visible()
    page.go_back()
    button(page, "Play Cinemania!").press("Enter")
    page.get_by_label("Players, in seating order").fill("Ana, Bo, Cy")
    page.get_by_label("Name of the save").fill("Friday")
    page.get_by_role("radio", name="Cineplexity").click()
    expect(page.get_by_text("Keep score only")).to_be_visible()
    finish(page)
    button(page, "Start").dblclick(delay=20)
    settle(page)
    finish(page)
    assert [path.name for path in data.glob("*.cinecore")] == ["friday.cinecore"]


def test_a_tab_whose_save_is_gone_says_so_and_becomes_no_other(page, server, data):
    for name in ("tonight", "other"):
        cinecore.new("cineplexity", ["Ana", "Bo", "Cy"], path=data / f"{name}.cinecore", name=name).close()
    before = (data / "other.cinecore").read_bytes()
    page.goto(f"{server.url}/score?save=tonight.cinecore")
    settle(page)
    for link in ("Rules", "Phones", "Settings"):
        menu(page, link)
        expect(page).to_have_url(address(server, link.lower(), "tonight.cinecore"))
        expect(page.get_by_test_id("stMain")).to_contain_text("tonight")
    finish(page)
    page.get_by_text("Pause after each point").click()
    (data / "tonight.cinecore").rename(data / "moved")
    button(page, "Apply to this game").click()
    expect(page.get_by_text("That save is no longer here. Nothing has been changed.")).to_be_visible()

    (data / "moved").rename(data / "tonight.cinecore")
    page.goto(f"{server.url}/score?save=tonight.cinecore")
    settle(page)
    shutil.copyfile(data / "other.cinecore", data / "tonight.cinecore")
    expect(page.get_by_text("That save is no longer here.")).to_be_visible()
    assert (data / "other.cinecore").read_bytes() == (data / "tonight.cinecore").read_bytes() == before


def test_in_a_narrow_window_the_menu_closes_once_a_page_is_chosen(page, server):
    page.set_viewport_size(PHONE)
    page.goto(server.url)
    page.get_by_test_id("stExpandSidebarButton").click()
    page.get_by_role("link", name="Rules").click()
    expect(page).to_have_url(re.compile("/rules"))
    expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
