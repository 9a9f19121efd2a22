import re

import psutil
import pytest
from playwright.sync_api import expect

from cinecore import lab
from tests.browser.harness import button, press
from tests.games.hidden_roles.stage import dealt

pytestmark = pytest.mark.slow


def run(page, games):
    page.get_by_label("Games of each").fill(str(games))
    button(page, "Run").click()


def test_two_sets_of_rules_are_compared_while_a_game_goes_on(new_page, server):
    dealt(path=server.data / "friday.cinecore").close()
    page, host = new_page(), new_page()
    page.goto(f"{server.url}/playtest-lab")
    run(page, 30)
    expect(page.get_by_role("heading", name="30 games of each")).to_be_visible()
    expect(page.get_by_text("Rules B. IDs have passive abilities: no; A Smite costs: 9.")).to_be_visible()
    for turns in lab.compare(games=30, seed=1).length.mean_turns:
        expect(page.get_by_role("row", name="Turns a game")).to_contain_text(f"{turns:.1f} (")

    run(page, 1_000_000)
    expect(page.get_by_text(re.compile(r"\d of 1,000,000 games"))).to_be_visible()
    assert psutil.Process(server.process.pid).children()
    host.goto(f"{server.url}/table")
    press(host, "Income")
    expect(host.get_by_role("heading", name="Bo's turn")).to_be_visible()
    button(page, "Stop").click()
    expect(page.get_by_role("heading", name=re.compile(r"Stopped after [\d,]+ games"))).to_be_visible()
    assert not psutil.Process(server.process.pid).children()
