"""Clicks and openings in a real browser: against a one-button app, and late in the night against early."""

import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import cinecore
from cinecore.games.cinemania import Act
from cinecore.games.cinemania.rules import chances
from tests.bench.measure import report
from tests.bench.stands import LIVE, OneButton, clicking, medians, played, watched
from tests.browser.harness import Server, chromium, press


def opening(page, server, save, address):
    def trial(number):
        copy = shutil.copy(save, server.data / f"{number}-{save.name}")  # one that the server has never opened
        start = time.time()
        page.goto(f"{server.url}/{address}?save={Path(copy).name}")
        page.wait_for_function("painted.length")
        return page.evaluate("painted[0] / 1000") - start

    return trial


def odds_of_six_hands(save):
    with cinecore.open(save) as table:
        view = table.view(cinecore.DIRECTOR)

    def trial(number):
        chances._ways.cache_clear()
        start = time.perf_counter()
        for actor in view.players:
            for card in actor.hand:
                for chips in (0, 1):
                    Act(by=actor.name, ability=actor.abilities[0].name, chips=chips).chance(card, view, actor.hand)
        return time.perf_counter() - start

    return medians(trial, rounds=30)[0]


def main(games=LIVE):
    with TemporaryDirectory() as folder, chromium() as browser:
        data = Path(folder, "data")
        data.mkdir()
        with Server(data) as server, OneButton(data) as yardstick:
            for name in games:
                live = LIVE[name]
                saves = [played(name, moves, data / f"{name}-{moves}.cinecore") for moves in (10, 10_000)]
                print(f"{name}: a save of 10,000 moves is {saves[1].stat().st_size / 1e6:.1f} MB")
                if name == "studio13":
                    saves += [played(name, 10, data / f"cast-{size}.cinecore", size) for size in (20, 200)]
                pages = [watched(browser, f"{server.url}/{live.page}?save={save.name}") for save in saves]
                for page in pages:
                    press(page, *live.first)
                plain = watched(browser, yardstick.url)
                trials = [clicking(plain, ["Click"]), *(clicking(page, live.clicks) for page in pages)]
                baseline, early, late, *casts = medians(*trials, rounds=40)
                report(f"{name}: a click against the one-button app", early, baseline)
                report(f"{name}: a click after 10,000 moves against 10", late, early)
                if casts:
                    report(f"{name}: a click with 200 characters against 20", casts[1], casts[0])
                if name == "cinemania":
                    report(f"{name}: six hands' odds against a click", odds_of_six_hands(saves[0]), early)
                short, long = medians(*(opening(pages[0], server, save, live.page) for save in saves[:2]), rounds=9)
                report(f"{name}: opening 10,000 moves against 10", long, short)
                for page in (plain, *pages):
                    page.context.close()


if __name__ == "__main__":
    main(sys.argv[1:] or LIVE)
