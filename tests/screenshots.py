"""Take the pictures in docs/: `python -m tests.screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from cinecore.content.paths import shipped
from cinecore.games import find_game
from cinecore.playtest.simulation import bot_names, stage
from cinecore.table import save_as
from tests.browser.harness import LAPTOP, ROOT, Server, chromium, press, settle

DRY_THUNDER = {"movie": shipped("cinemania", "movies", "dry-thunder.yaml")}
# The game, how far the bots play it, its page, the colour scheme, and what is clicked first.
SHOTS = [
    ("cinemania", 39, DRY_THUNDER, "on-set", "light", ["Flo: Sales patter"]),
    ("hidden-roles", 60, {}, "table", "dark", []),
    ("cineplexity", 14, {}, "score", "light", []),
    ("studio13", 5, {}, "conflicts", "dark", ["Pick Ana", "Pick Bo"]),
]


def main():
    with TemporaryDirectory() as folder, chromium() as browser, Server(Path(folder, "data")) as server:
        for name, moves, options, address, scheme, clicks in SHOTS:
            save_as(stage(find_game(name), bot_names(6), 5, options, moves), server.data / f"{name}.cinecore").close()
            page = browser.new_page(viewport=LAPTOP, color_scheme=scheme)
            page.goto(f"{server.url}/{address}")
            settle(page)
            press(page, *clicks)
            page.mouse.move(0, 0)
            page.screenshot(path=ROOT / "docs" / "pictures" / f"{name}.png")


if __name__ == "__main__":
    main()
