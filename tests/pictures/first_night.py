"""Click through docs/first-night.md, and take its pictures.

The deal and the game are the same every time. Only Ana's link and the date on the poster differ.
"""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

import cinecore
from cinecore.basics.chance import seeded
from cinecore.games.hidden_roles import Act, Block, Challenge, ComeBack, EndSong, Pass, Show, StayOut
from cinecore.games.hidden_roles.cards import ACTIONS
from cinecore.games.hidden_roles.rules.bots import bot
from cinecore.games.hidden_roles.rules.turns import declared
from tests.browser.harness import LAPTOP, PHONE, button, chromium, enter, finish, press, settle
from tests.pictures.camera import (
    HOME_ADDRESS,
    SEED,
    SeededServer,
    catch_up,
    keep,
    open_the_big_screen,
    shot,
    shot_at_rest,
)


def start_a_game(laptop, server):
    while not (key := re.search(r"\?key=[\w-]+", server.output)):
        assert server.process.poll() is None, server.output
        laptop.wait_for_timeout(100)
    laptop.goto(f"{server.url}/{key[0]}")
    button(laptop, "Play Hidden Roles").wait_for()
    finish(laptop)

    button(laptop, "Play Hidden Roles").click()
    laptop.get_by_role("radiogroup", name="World").get_by_text("The Night Train").click()
    laptop.get_by_label("Players, in seating order").fill("Ana, Bo, Cy, Di, Ed")
    laptop.get_by_label("Name of the save").fill("Friday")
    finish(laptop)
    keep("first-night-new-game", shot(laptop))
    button(laptop, "Start").click()
    settle(laptop)


def join(laptop, phone):
    """Ana joins, and looks at her cards. The others look at theirs on the laptop."""
    laptop.get_by_role("link", name="Phones").click()
    laptop.get_by_role("radiogroup", name="Show the code for").get_by_text("Ana").click()
    link = laptop.get_by_text(re.compile(r"/seat\?token=")).inner_text()
    phone.goto(link.replace(HOME_ADDRESS, "127.0.0.1"))
    settle(phone)
    expect(laptop.get_by_text("Connected: Ana")).to_be_visible()
    phone.locator(".hold").hover()
    phone.mouse.down()
    keep("first-night-phone", shot(laptop), shot(phone))
    phone.mouse.up()
    laptop.get_by_role("link", name="Play", exact=True).click()
    press(laptop, "Bo looks", "I am Bo", "Hide, and pass to Cy", "Back to the table")


def bluff(table, laptop, phone, wall):
    catch_up(table, phone)
    press(phone, "Do business")
    catch_up(table, laptop, wall)
    keep("first-night-claim", shot_at_rest(wall))
    enter(laptop, "ana (smoothly): I own this railway.")
    enter(laptop, "bo: Then why are you in my seat?")
    laptop.mouse.move(0, 0)
    keep("first-night-table", shot(laptop))
    press(laptop, "Bo challenges")
    catch_up(table, phone)
    press(phone, "Concede")
    assert table.view().player("Ana").coins == 0


def buttons_for(move, turn):
    """Name the buttons with which the host enters what a bot has decided. One click says that all have passed."""
    match move:
        case Act(target=""):
            return [ACTIONS[move.action].title]
        case Act():
            return [ACTIONS[move.action].title, declared(move.action, move.target, move.guess)]
        case Pass():
            return [f"No {turn.step}"]
        case Challenge() | Block():
            return [f"{move.by} {turn.step}s"]
    simple = {Show: "Show the card", EndSong: "Applause", ComeBack: "Come back as the Doctor", StayOut: "Stay out"}
    return [simple[type(move)]]


def play_to_the_end(table, laptop, wall):
    rng = seeded(SEED, "bots")
    while not table.view().ending:
        catch_up(table, laptop)
        press(laptop, *buttons_for(bot(table.view, rng), table.view().turn))
    press(laptop, "Turn the Roles up")
    catch_up(table, wall)
    keep("first-night-ending", shot_at_rest(wall))


def premiere(laptop, wall):
    press(laptop, "The Premiere")
    button(laptop, "Play on the big screen").wait_for()
    finish(laptop)
    laptop.mouse.move(0, 0)
    foyer = shot(laptop)
    press(laptop, "Play on the big screen", "Speed", "Speed", "Speed")
    wall.locator(".picture").click()
    wall.locator(".caption").filter(has_text="I own this railway.").wait_for(timeout=120_000)
    keep("first-night-premiere", foyer, shot(wall))
    press(laptop, "Stop the film")
    laptop.get_by_role("link", name="Script").click()
    expect(laptop.get_by_role("article")).to_contain_text("I own this railway.")
    button(laptop, re.compile("PDF")).wait_for()


def main():
    with (
        TemporaryDirectory() as folder,
        chromium() as browser,
        SeededServer(Path(folder, "data"), "--phones") as server,
    ):
        laptop, phone = (browser.new_page(viewport=size, color_scheme="dark") for size in (LAPTOP, PHONE))
        start_a_game(laptop, server)
        wall = open_the_big_screen(laptop)
        join(laptop, phone)
        [save] = server.data.glob("*.cinecore")
        with cinecore.open(save) as table:
            bluff(table, laptop, phone, wall)
            play_to_the_end(table, laptop, wall)
        premiere(laptop, wall)
