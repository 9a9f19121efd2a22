"""Every page of every game's demo opens cleanly, and axe-core finds no fault in what is ours."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app import COMMON, GAMES, UNLISTED, address
from cinecore.games import NAMES, find_game
from cinecore.ui.server import keys, tables
from tests.browser.harness import button, finish, settle

# Streamlit's file uploader has this fault, and we cannot mend it.
NOT_OURS = {"rules": {"presentation-role-conflict": {"enabled": False}}}
FAULTS_ONLY = {"resultTypes": ["violations"]}


def faults(page):
    expect(page.get_by_test_id("stMain")).not_to_be_empty()
    finish(page)
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
    expect(page.locator("[data-testid^=stBidiComponent]:not(:has(.board))")).to_have_count(0)
    assert page.locator("[data-testid=stException], [data-testid=stAlertContentError]").count() == 0
    if page.evaluate("!window.axe"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate("async options => (await axe.run(options)).violations", NOT_OURS | FAULTS_ONLY)
    return [f"{page.url} {fault['id']}: {node['html'][:120]}" for fault in found for node in fault["nodes"]]


def turn_to(page, path):
    """Go to an address as Back and Forward do, which is far quicker than loading Streamlit again."""
    before = page.get_by_test_id("stMain").inner_text()
    page.evaluate("path => { history.pushState({}, '', path); dispatchEvent(new PopStateEvent('popstate')) }", path)
    expect(page.get_by_test_id("stMain")).not_to_have_text(before, use_inner_text=True)


@pytest.mark.parametrize(("name", "scheme"), list(zip(NAMES, ["light", "dark"] * 2, strict=False)))
def test_a_demo_and_all_its_pages(new_page, server, name, scheme):
    page, title = new_page(color_scheme=scheme, bypass_csp=True), find_game(name).title
    page.goto(server.url)
    button(page, f"{title} demo").click()
    settle(page)
    found = faults(page)
    table = tables.latest()
    for other in COMMON | GAMES[title][1] | UNLISTED:
        if other not in ("lobby", "seat"):
            turn_to(page, address(other))
            found += faults(page)
    token = keys.token_for(keys.Seat(table.path.name, table.players[0]))
    page.goto(f"{server.url}/seat?token={token}")
    found += faults(page)
    assert found == []


def test_a_page_opened_too_early_says_what_comes_first(page, server):
    page.goto(f"{server.url}/on-set")
    expect(page.get_by_text("Start a game of Cinemania! first.")).to_be_visible()
    page.get_by_role("link", name="Go to the Lobby").click()
    expect(page.get_by_text("New game")).to_be_visible()
