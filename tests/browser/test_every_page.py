"""Every page of every game's demo opens cleanly, and axe-core finds no fault in what is ours.

Between them, the pages hold the parts of Streamlit's that we restyle.
"""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import cinecore
from app import COMMON, SCRIPTS, address
from cinecore.app.screens import screens
from cinecore.app.server import keys, tables
from cinecore.app.server.internals import SELECTORS
from cinecore.core.catalogue import NAMES, find_game
from tests.browser.harness import button, finish, press, settle

pytestmark = pytest.mark.slow

# Streamlit's file uploader has this fault, and we cannot mend it.
NOT_OURS = {"rules": {"presentation-role-conflict": {"enabled": False}}}
FAULTS_ONLY = {"resultTypes": ["violations"]}

PARTS = SELECTORS | {"primary_in_a_form": f"[data-testid=stFormSubmitButton] {SELECTORS['primary_button']}"}
OWN_PARTS = {"cinemania": {"dropzone"}, "cineplexity": {"tag", "page_link"}}
ONLY_IN_SOME_GAMES = set().union(*OWN_PARTS.values())
# test_lobby.py brings these about, and test_other_browsers.py the last.
NARROW_MENU = {"narrow_menu_list", "narrow_menu_link", "narrow_menu_closer"}
ONLY_AFTER_SOMETHING = {"dialog", "toasts", "error", *NARROW_MENU, "running_sign"}


def faults(page):
    page.mouse.move(0, 0)  # or it may rest on something with a tooltip
    expect(page.get_by_test_id("stMain")).not_to_be_empty()
    finish(page)
    expect(page.get_by_test_id("stTooltipContent")).to_have_count(0)
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
    expect(page.locator("[data-testid^=stBidiComponent]:not(:has(.board))")).to_have_count(0)
    assert page.locator("[data-testid=stException], [data-testid=stAlertContentError]").count() == 0
    return faults_for_axe(page)


def faults_for_axe(page):
    if page.evaluate("!window.axe"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate("async options => (await axe.run(options)).violations", NOT_OURS | FAULTS_ONLY)
    return [f"{page.url} {fault['id']}: {node['html'][:120]}" for fault in found for node in fault["nodes"]]


def parts_on(page):
    """Those of Streamlit's parts that our stylesheets and scripts can find on this page."""
    return set(page.evaluate("all => Object.keys(all).filter(part => document.querySelector(all[part]))", PARTS))


def turn_to(page, path):
    """Go to an address as Back and Forward do, which is far quicker than loading Streamlit again."""
    before = page.get_by_test_id("stMain").inner_text()
    page.evaluate("path => { history.pushState({}, '', path); dispatchEvent(new PopStateEvent('popstate')) }", path)
    expect(page.get_by_test_id("stMain")).not_to_have_text(before, use_inner_text=True)


@pytest.mark.parametrize(("name", "scheme"), list(zip(NAMES, ["light", "dark"] * 2, strict=False)))
def test_a_demo_and_all_its_pages(new_page, server, name, scheme):
    page, title = new_page(color_scheme=scheme, bypass_csp=True), find_game(name).title
    page.goto(server.url)
    button(page, f"Play {title}").click()
    expect(page.get_by_text("How it goes")).to_be_visible()
    found, parts = faults(page), parts_on(page)
    button(page, f"{title} demo").click()
    settle(page)
    found += faults(page)
    own = screens(name)
    listed = ["Lobby", "Club", *own.in_the_menu.values(), "Play", "Script", "Premiere", "Phones"]
    expect(page.get_by_test_id("stTopNavLink")).to_have_text(listed)
    page.get_by_test_id("stTopNav").get_by_role("button", name="More").click()
    expect(page.locator("a[data-testid=stTopNavDropdownLink]")).to_have_text(
        ["Stats", "Rules", "Settings", *own.under_more.values()]
    )
    page.keyboard.press("Escape")
    press(page, "How to play")
    found += faults(page)
    press(page, "On with the game")
    table = tables.latest()
    for other in [*COMMON, *SCRIPTS[name]]:
        if other not in ("lobby", "play"):
            turn_to(page, address(other))
            found += faults(page)
            parts |= parts_on(page)
    turn_to(page, "/")
    expect(page.get_by_text("Now showing")).to_be_visible()
    found += faults(page)
    token = keys.token_for(keys.Seat(table.path.name, table.players[0]))
    page.goto(f"{server.url}/seat?token={token}")
    settle(page)
    found += faults_for_axe(page)
    assert found == []
    assert PARTS.keys() - parts - ONLY_AFTER_SOMETHING - ONLY_IN_SOME_GAMES == set()
    assert OWN_PARTS.get(name, set()) - parts == set()


def test_a_page_opened_too_early_says_what_comes_first(page, server):
    page.goto(f"{server.url}/on-set")
    expect(page.get_by_text("Start a game of Cinemania! first.")).to_be_visible()
    expect(page.get_by_test_id("stTopNavLink")).to_have_text(["Lobby", "Club", "Movies"])
    page.get_by_role("link", name="Go to the Lobby").click()
    expect(page.get_by_text("Start something new")).to_be_visible()


def test_a_deep_link_to_another_games_page_brings_that_games_menu(page, server, data):
    for name in ("cineplexity", "studio13"):
        cinecore.new(name, ["Ana", "Bo", "Cy"], path=data / f"{name}.cinecore").close()
    page.goto(f"{server.url}/score?save=studio13.cinecore")
    expect(page).to_have_url(f"{server.url}/score?save={tables.reference(tables.find('cineplexity.cinecore'))}")
    expect(page.get_by_test_id("stTopNavLink").nth(2)).to_have_text("Play")  # and not Studio 13's Characters
    icon = page.locator("link[rel~=icon]").evaluate("link => link.href")
    assert page.request.get(icon).headers["content-type"] == "image/svg+xml"
