"""Click through docs/own-notes.md with the notes that it prints, and take its pictures."""

import io
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

import cinecore
from cinecore.script.looks.kept import key_of_face, stock_looks
from tests.browser.harness import LAPTOP, ROOT, button, chromium, download, enter, fill, press, settle
from tests.games.cinemania.stage import give
from tests.pictures.camera import SeededServer, catch_up, keep, open_the_big_screen, shot, shot_at_rest
from tests.test_docs import blocks

PLAYERS = ("Ana", "Bo", "Cy")


def mark_up(laptop, server):
    laptop.goto(server.url)
    laptop.get_by_role("link", name="Write a Movie").click()
    button(laptop, "Paste or upload").click()
    laptop.get_by_label("Your notes").fill(blocks(ROOT / "docs" / "own-notes.md", "markdown")[0])
    button(laptop, "Read my notes").click()
    press(laptop, "My quotations are read aloud", re.compile("^Only for me: One of the"), "Mark as Pitch", "Horror")
    press(laptop, re.compile("^Only for me: Restart"), "Mark as Goal")
    laptop.mouse.move(0, 0)
    keep("own-notes-marking", shot(laptop))
    button(laptop, "Shelve it and play").click()
    laptop.get_by_label("Players, in seating order").fill(", ".join(PLAYERS))
    button(laptop, "Start").click()
    settle(laptop)


def audition(table, laptop):
    for name, role in zip(PLAYERS, table.view().open_roles, strict=False):
        table.save.change_look(key_of_face(name), stock_looks()[name])
        catch_up(table, laptop)
        press(laptop, "Take Stage Combat")
        fill(laptop, f"{name}'s Role", role.name)
        press(laptop, f"Seal {name}'s bid")
    press(laptop, "Reveal the bids", "Start shooting")


def shoot(table, laptop, wall):
    give(table, "Ana", hand=["9♠", "2♥", "J♦"])
    catch_up(table, laptop)
    press(laptop, "Tell the table: Restart the engine", "Enter The Stranger")
    for line in ("bo: Does anyone else hear a hatch?", "stranger: Fares, please.", "cy: I have a season ticket."):
        enter(laptop, line)
    press(laptop, "Mark this moment", "Against: The Stranger's coat is dry")
    press(laptop, f"Ana: {table.view().actor('Ana').abilities[0].name}")
    fill(laptop, "Trying to", "sneak a look at his coat")
    laptop.mouse.move(0, 0)
    keep("own-notes-on-set", shot(laptop))
    press(laptop, "Ana plays 9♠", "Reveal it to all")
    enter(laptop, "ana: You have been on deck all night, in this?")
    enter(laptop, "stranger: The weather and I have an understanding.")
    catch_up(table, wall)
    keep("own-notes-big-screen", shot_at_rest(wall))


def wrap(laptop):
    press(laptop, "Next Scene")
    enter(laptop, "cy: It says here that I paid in 1911.")
    press(laptop, "That's a wrap")
    enter(laptop, "The ferry docks at dawn, on time and empty.", "What is the Movie's last line?")
    press(laptop, "Ballot for Best Actor", "Ana votes for Cy", "Bo votes for Cy", "Count the votes", "Pay Experience")
    whole = Image.open(io.BytesIO(download(laptop, "Keepsake"))).convert("RGB")
    poster = whole.width * 3 // 2
    parts = whole.crop((0, 0, whole.width, poster)), whole.crop((0, poster, whole.width, whole.height))
    keep("own-notes-keepsake", *(part.reduce(2) for part in parts))


def main():
    with TemporaryDirectory() as folder, chromium() as browser, SeededServer(Path(folder, "data")) as server:
        laptop = browser.new_page(viewport=LAPTOP, color_scheme="dark")
        mark_up(laptop, server)
        [save] = server.data.glob("*.cinecore")
        with cinecore.open(save) as table:
            audition(table, laptop)
            shoot(table, laptop, open_the_big_screen(laptop))
        wrap(laptop)
