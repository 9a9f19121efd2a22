"""Opening the lobby and the season with 300 saves, against three."""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from cinecore.app.server import members, tables
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.simulation import rehearse
from cinecore.core.table import new
from cinecore.storage.club import Member
from tests.bench.measure import report
from tests.bench.stands import medians
from tests.browser.harness import Server, chromium

PEOPLE = ("Priya", "Marcus", "Jo", "Tom", "Hannah")


def club_with(count, data):
    """Whole games of each kind in turn, a week apart. Every save is a copy of one of four, under an id of its own."""
    data.mkdir()
    os.environ["CINECORE_DATA"] = str(data)
    people, games = [Member(name=name) for name in PEOPLE], []
    members.add(people)
    for name in NAMES:
        games.append(new(name, PEOPLE, seed=1))
        for move in rehearse(find_game(name), PEOPLE, 1, {}).moves:
            games[-1].play(move)
    for number in range(count):
        game = games[number % len(games)]
        game.save.file.run("UPDATE header SET id = ?", f"{number:012}")
        game.save.file.run("UPDATE lines SET at = datetime('now', ?)", f"-{7 * number} days")
        game.save.copy_to(data / f"{number}.cinecore")
        members.seat(tables.find(f"{number}.cinecore"), {one.name: one.id for one in people})
    return data


def opening(page, server, address, shown):
    def trial(number):
        page.goto("about:blank")
        start = time.perf_counter()
        page.goto(f"{server.url}/{address}")
        page.wait_for_function("(shown) => document.querySelector(shown)", arg=shown, timeout=0)
        return time.perf_counter() - start

    return trial


def main():
    with TemporaryDirectory() as folder, chromium() as browser:
        many, few = Server(club_with(300, Path(folder, "many"))), Server(club_with(3, Path(folder, "few")))
        page = browser.new_page()
        with many, few:
            print(f"Reading 300 saves for the first time: {opening(page, many, 'club', '.night')(0):.1f} s")
            for what, address, shown in (("lobby", "", ".save"), ("season", "club", ".night")):
                trials = (opening(page, server, address, shown) for server in (many, few))
                report(f"The {what} with 300 saves against 3", *medians(*trials, rounds=11, warm_up=1))

        def after_a_start(server):
            def trial(number):
                with server:
                    return opening(page, server, "club", ".night")(number)

            return trial

        trials = after_a_start(many), after_a_start(few)
        report("The season straight after a start, likewise", *medians(*trials, rounds=5, warm_up=0))


if __name__ == "__main__":
    main()
