"""Three weeks with a changing crowd. No name is typed twice, and no phone scans twice."""

import re
import shutil

import pytest
from playwright.sync_api import expect

import cinecore
from cinecore.app.server import keys
from cinecore.games import cinemania
from tests.browser.harness import PHONE, Server, button, fill, finish, free_port, menu, press, settle
from tests.browser.proxy import nginx
from tests.support import NOSFERATU, state_of

pytestmark = pytest.mark.slow

BRISK = "starting_coins: 7\nsmite_cost: 7\nmust_smite_at: 7\nbot_seconds: 0\n"


def scan(laptop, name, site, page):
    laptop.get_by_role("radiogroup", name="Show the code for").get_by_text(name).click()
    expect(laptop.get_by_alt_text(re.compile(f"QR code for .*{name}"))).to_be_visible()
    finish(laptop)
    page.goto(site + re.search(r"/(seat|big-screen)\?token=\S+", laptop.get_by_test_id("stCode").inner_text())[0])
    settle(page)


def is_at(game, *pages):
    for page in pages:
        expect(page.locator(f".board.{game}")).to_be_visible()


def start(laptop, name):
    laptop.get_by_label("Name of the save").fill(name)
    button(laptop, "Start").click()
    expect(laptop.locator(".board .bar")).to_contain_text(name)


def play_to_the_end(table, phones):
    """Everyone passes, and smites the next player as soon as they can. The server's bots do the rest."""
    while not (state := state_of(table)).ending:
        turn, revision = state.turn, table.revision
        name = next((name for name in turn.waiting if name in phones), None)
        if name and not set(turn.waiting) & set(state.bots):
            expect(phones[name].locator(".board")).to_have_attribute("data-revision", str(revision))
            if turn.step == "action" and state.player(name).coins >= 7:
                press(phones[name], "Smite", f"Smite {state.others_in(name)[-1]}")
            else:
                press(phones[name], {"action": "Income", "comeback": "Stay out"}.get(turn.step, re.compile("^Pass")))
        phones["Ana"].wait_for_timeout(50)


def test_three_weeks(new_page, tmp_path, monkeypatch):
    data, port = tmp_path / "own", free_port()
    (data / "hidden-roles").mkdir(parents=True)
    (data / "hidden-roles" / "settings.yaml").write_text(BRISK)
    (data / "cinemania" / "movies").mkdir(parents=True)
    shutil.copy(NOSFERATU, data / "cinemania" / "movies")
    monkeypatch.setenv("CINECORE_DATA", str(data))
    public = f"https://127.0.0.1:{port}"
    laptop, wall = new_page(), new_page()
    ana, bo, cy, di = (new_page(PHONE, ignore_https_errors=True) for _ in range(4))
    with Server(data, "--public-url", public) as server, nginx(tmp_path, port, server):
        # The first week: a warm-up, and the start of a Movie.
        laptop.goto(f"{server.url}/?key={keys.director_key()}")
        button(laptop, "Play Cineplexity").click()
        laptop.get_by_label("Players, in seating order").fill("Ana, Bo, Cy")
        start(laptop, "Warm-up")
        menu(laptop, "Phones")
        for name, site, page in [("Ana", server.url, ana), ("Bo", server.url, bo), ("big screen", server.url, wall)]:
            scan(laptop, name, site, page)
        scan(laptop, "Cy", public, cy)
        expect(laptop.get_by_test_id("stCode")).to_contain_text(f"{public}/seat?token=")
        press(ana, "Choose your face", re.compile("^Face 3:"))
        menu(laptop, "Play")
        press(laptop, "Bo scores", "Panel: Game", "Call it a night", "Next game, same people")
        laptop.get_by_role("radio", name="Cinemania!").click()
        laptop.get_by_role("radiogroup", name="Movie").get_by_text("Nosferatu").click()
        laptop.locator(".st-key-who-is-here").get_by_text("Cy").click()  # who has to go
        start(laptop, "The Movie")
        is_at("cinemania", ana, bo, wall)
        is_at("cineplexity", cy)
        expect(button(ana, "Choose your face")).to_have_count(0)
        with cinecore.open(data / "the-movie.cinecore") as movie:
            for name, role in (("Ana", "Ellen Hutter"), ("Bo", "Knock")):
                movie.play(cinemania.Cast(name=name, role=role, chips=1))
            movie.play(cinemania.StartShooting())
        server.kill()

        # The second week: somebody new, and the end of the Movie.
        server.start()
        laptop.goto(f"{server.url}/members")
        fill(laptop, "New member", "Di")
        press(laptop, "Add")
        menu(laptop, "Lobby")
        button(laptop, "Resume The Movie").click()
        press(laptop, "More panels", "Panel: People")
        fill(laptop, "A member arrives", "Di")
        menu(laptop, "Phones")
        scan(laptop, "Di", server.url, di)
        is_at("cinemania", ana, bo, di, wall)
        with cinecore.open(data / "the-movie.cinecore") as movie:
            for move in (cinemania.EndMovie(), cinemania.OpenBallot()):
                movie.play(move)
            press(di, "Di votes for Ana")
            movie.play(cinemania.CloseBallot())

        # The third week: two at the table, one far away, and two bots.
        menu(laptop, "Lobby")
        button(laptop, "Play Hidden Roles").click()
        expect(laptop.get_by_text("I am playing too")).to_be_visible()
        for name in ("Ana", "Di", "Cy"):
            laptop.locator(".st-key-who-is-here").get_by_text(name).click()
        laptop.get_by_text("I am playing too").click()
        start(laptop, "Bluffs")
        is_at("hidden-roles", ana, di, cy, wall, cy.frame_locator("#from-afar"))
        is_at("cinemania", bo)
        expect(cy.frame_locator("#from-afar").locator(".lineup").first).to_contain_text("Cog Bot")
        expect(ana.locator("#from-afar")).to_have_count(0)
        expect(button(laptop, "Show secrets")).to_have_count(0)
        for page in ("", "table", f"?key={keys.director_key()}"):
            assert cy.request.get(f"{public}/{page}").status == 403
        wall.goto("about:blank")  # or the bots would wait for all that it shows
        server.kill()
        server.start()
        with cinecore.open(data / "bluffs.cinecore") as bluffs:
            assert bluffs.players == ["Ana", "Di", "Cy", "Bolt Bot", "Cog Bot"]
            play_to_the_end(bluffs, {"Ana": ana, "Di": di, "Cy": cy})
        press(laptop, "Turn the Roles up")

        wall.go_back()
        menu(laptop, "Club")
        expect(laptop.locator(".night")).to_have_count(3)
        expect(laptop.get_by_role("group", name="Ana", exact=True)).to_contain_text("in 3 games")
        expect(laptop.get_by_role("group", name="Awards")).to_contain_text("Best ActorAna")
        press(laptop, "On the big screen")
        expect(wall.get_by_text("The season: 1 night, 3 games")).to_be_visible()
        assert "Traceback" not in server.output
