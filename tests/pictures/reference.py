"""Take the pictures of the README and of the pages for looking things up."""

import io
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image

import cinecore
from cinecore.app.server import members, tables
from cinecore.core.catalogue import find_game
from cinecore.core.simulation import bot_names, played_by_bots, rehearse
from cinecore.core.table import save_as
from cinecore.core.take import NewLook
from cinecore.files.paths import shipped
from cinecore.games.cinemania import CloseBallot, OpenBallot, Vote
from cinecore.games.hidden_roles import Unmask
from cinecore.games.hidden_roles.events.claims import Claimed
from cinecore.media.film.drawing import HEIGHT, WIDTH, draw
from cinecore.media.film.stills import Still, as_pngs
from cinecore.script.looks.kept import stock_looks
from cinecore.storage.club import Member
from tests.browser.harness import LAPTOP, Server, chromium, find_browser, finish, press, settle
from tests.film.stage import film_of
from tests.pictures.camera import PICTURES, TELEVISION, keep, shot, shot_at_rest
from tests.script.nights import play, the_marrow_job
from tests.speech import as_wav, need_the_model, quiet, spoken

DRY_THUNDER = {"movie": shipped("cinemania", "movies", "dry-thunder.yaml")}
# The game, how far the bots play it, its page, the colour scheme, and what is clicked first.
LIVE_SCREENS = [
    ("hidden-roles", 60, {}, "table", "dark", []),
    ("cineplexity", 14, {}, "score", "light", []),
    ("studio13", 5, {}, "conflicts", "dark", ["Pick Ana", "Pick Bo"]),
    (
        "cinemania",
        39,
        DRY_THUNDER,
        "on-set",
        "light",
        [re.compile("^Try to"), re.compile("^Against: "), "Flo: no Ability"],
    ),
]


def is_in_the_saloon(table):
    view, [line] = table.view(), table.save.public_lines(1)
    return view.scene_number == 2 and view.progress.goals_told and line.kind == "dialogue"


# The picture, the game, and when the bots stop.
BIG_SCREENS = [
    ("claim", "hidden-roles", {}, lambda table: table.view().turns > 5 and table.view().turn.step == "challenge"),
    ("big-screen", "cinemania", DRY_THUNDER, is_in_the_saloon),
]


def big_screen(page, server, picture, name, options, ready):
    names = bot_names(5)
    with cinecore.new(name, names, seed=5, path=server.data / f"{picture}.cinecore", **options) as table:
        for bot in names:
            table.save.give_look(NewLook(stock_looks()[bot], bot))
        for move in rehearse(find_game(name), names, 5, options).moves:
            table.play(move)
            if ready(table):
                break
    page.goto(f"{server.url}/big-screen?save={picture}.cinecore")
    keep(picture, shot_at_rest(page))


def boom_mic(browser, server):
    """Some made-up talk is kept, by way of the real model."""
    talk = ("I am not a thief.", "I was in the kitchen all night.", "Where is the money?")
    room = server.data.parent / "room.wav"
    room.write_bytes(as_wav(quiet(1), *(spoken(words) + quiet(0.9) for words in talk), quiet(30)))
    flags = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    flags += ["--disable-quic", f"--use-file-for-fake-audio-capture={room}"]
    save_as(played_by_bots(find_game("hidden-roles"), bot_names(5), 3, {}, 9), server.data / "boom.cinecore").close()
    with browser.browser_type.launch(executable_path=find_browser(), args=flags) as hearing:
        page = hearing.new_page(viewport=LAPTOP)
        page.goto(f"{server.url}/table?save=boom.cinecore")
        press(page, "Listen with the boom mic")
        page.wait_for_timeout(6200)
        press(page, "Keep a line for Bo")
        page.wait_for_timeout(3500)
        press(page, "Keep a line for Cy", re.compile("^Fix: .*money"))
        keep("boom-mic", shot(page))
        press(page, "Stop listening")
    (server.data / "boom.cinecore").unlink()


def casting(page, server):
    page.goto(f"{server.url}/movies?movie=the-marzipan-job.yaml")
    page.get_by_role("button", name="Casting").click()
    press(page, "Cast Swans", "Hat: top hat")
    page.mouse.move(0, 0)
    keep("casting", shot(page))
    press(page, "No hat")


def a_few_seconds_of_film():
    """A claim, its challenge and its exposure, from the Director's Cut of a game that bots have played."""
    film = film_of(played_by_bots(find_game("hidden-roles"), bot_names(5), 3, {}), "directors")
    lie = next(place for place, one in enumerate(film.shots) if "It was a lie." in one.frame.words)
    claim = max(place for place, one in enumerate(film.shots[:lie]) if one.line and isinstance(one.line.event, Claimed))
    pictures, milliseconds = [], []
    for one in film.shots[claim : lie + 1]:
        pngs = as_pngs([Still(draw(still, film.wardrobe), WIDTH, HEIGHT, one.caption) for still in one.stills])
        pictures += [Image.open(io.BytesIO(png)).convert("RGB").resize((800, 450), Image.LANCZOS) for png in pngs]
        milliseconds += [900] * (len(pngs) - 1) + [2400]
    path = PICTURES / "premiere.gif"
    pictures[0].save(path, save_all=True, append_images=pictures[1:], duration=milliseconds, loop=0)


def club(browser, folder):
    """Six weeks of six friends. Bots play for them, but for one Movie with a story."""
    data, names = Path(folder, "club"), ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]
    data.mkdir()
    with patch.dict(os.environ, CINECORE_DATA=str(data)):
        people = {name: Member(name=name, face=stock_looks()[name]) for name in names}
        members.add(people.values())
        for week, game in enumerate(["cineplexity", "hidden-roles"] * 2 + ["hidden-roles", "cinemania"]):
            if game == "cinemania":
                table = play(the_marrow_job(), OpenBallot(), Vote(by="Ana", choice="Cy"), CloseBallot())
            else:
                table = cinecore.new(game, names[week % 2 :], seed=week)
                play(table, *rehearse(find_game(game), names[week % 2 :], week, {}).moves)
                play(table, *([Unmask()] if game == "hidden-roles" else []))
            table.save.file.run("UPDATE lines SET at = datetime('now', ?)", f"{7 * (week - 5)} days")
            table = tables.keep(table)
            members.seat(table, {name: people[name].id for name in table.players})
    with Server(data) as server:
        page = browser.new_page(viewport={"width": 1366, "height": 1000})
        page.goto(f"{server.url}/club")
        settle(page)
        page.wait_for_function("[...document.images].every((image) => image.complete)")
        keep("club", shot(page))


def main():
    a_few_seconds_of_film()
    model = ["--speech-model", str(need_the_model())]
    with TemporaryDirectory() as folder, chromium() as browser, Server(Path(folder, "data"), *model) as server:
        club(browser, folder)
        boom_mic(browser, server)
        for picture in BIG_SCREENS:
            big_screen(browser.new_page(viewport=TELEVISION), server, *picture)
        for name, moves, options, address, scheme, clicks in LIVE_SCREENS:
            save_as(
                played_by_bots(find_game(name), bot_names(6), 5, options, moves), server.data / f"{name}.cinecore"
            ).close()
            page = browser.new_page(viewport=LAPTOP, color_scheme=scheme)
            page.goto(f"{server.url}/{address}")
            settle(page)
            press(page, *clicks)
            page.mouse.move(0, 0)
            keep(name, shot(page))
        casting(browser.new_page(viewport=LAPTOP), server)
        page = browser.new_page(viewport=LAPTOP, color_scheme="dark")
        page.goto(server.url)
        page.get_by_role("button", name="Resume").wait_for()
        finish(page)
        keep("lobby", shot(page))
