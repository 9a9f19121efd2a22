"""The film's speed: each game's trailer and keepsake, a film ten times as long, and the Premiere."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import psutil

import cinecore
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.keepsakes import keepsake_of
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.core.table import save_as
from cinecore.media.film.keepsake import keepsake_png
from cinecore.media.film.poster import poster_png
from cinecore.script.screenplay import CutOptions
from tests.bench.measure import report
from tests.bench.stands import medians, played
from tests.browser.harness import LAPTOP, Server, button, chromium, press, settle
from tests.film.stage import film_of, two_hander
from tests.speech import need_the_voices

SHOWING = "document.querySelector('.film-shot.now img')?.naturalWidth"


def export(save, *flags):
    """The seconds taken and the seconds made, and the megabytes of the file and of the command with its worker."""
    video, peak, start = save.with_suffix(".mp4"), 0, time.perf_counter()
    command = [sys.executable, "-m", "cinecore", "export", save, "-o", video, "--voices", need_the_voices(), *flags]
    with psutil.Popen(command, stderr=subprocess.DEVNULL) as run:
        while run.poll() is None:
            try:
                peak = max(peak, sum(process.memory_info().rss for process in (run, *run.children())))
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.05)
    with av.open(video) as file:
        return time.perf_counter() - start, file.duration / av.time_base, video.stat().st_size / 1e6, peak / 1e6


def trailers(folder):
    for name in NAMES:
        game, save = find_game(name), folder / f"{name}.cinecore"
        save_as(played_by_bots(game, bot_names(game.usual_players), 3, {}), save).close()
        taken, made, size, peak = export(save)
        print(
            f"{name}: {made:.0f} s of trailer at {made / taken:.1f} times its speed, {size:.1f} MB, peak {peak:.0f} MB"
        )


def keepsakes(folder):
    """Each from its save, through to the PNG."""
    for name in NAMES:
        table = played_by_bots(find_game(name), bot_names(find_game(name).usual_players), 3, {})
        keepsake, poster = medians(
            timed(lambda table=table: keepsake_png(keepsake_of(table, CutOptions()))),
            timed(lambda table=table: poster_png(film_of(table))),
            rounds=5,
            warm_up=1,
        )
        report(f"{name}: the keepsake against the poster", keepsake, poster)


def timed(job):
    def trial(number):
        start = time.perf_counter()
        job()
        return time.perf_counter() - start

    return trial


def ten_times(folder):
    """Eight paragraphs of a game, and ten times as many, spoken by turns in both of the voices' models."""
    lines = [
        line.text
        for line in played_by_bots(find_game("hidden-roles"), bot_names(8), 2, {}).script()
        if line.kind == "action"
    ]
    figures = []
    for times in (1, 10):
        save = folder / f"{times}.cinecore"
        two_hander(*zip(["Ana", "Bo"] * 60, lines[:8] * times, strict=False), path=save).close()
        figures.append(export(save, "--length", "full"))
    (short_time, short, _, short_peak), (long_time, long, _, long_peak) = figures
    print(f"{long / short:.1f} times the film ({long:.0f} s) takes {long_time / short_time:.1f} times the time,")
    print(f"and {long_peak / short_peak:.2f} times the memory ({long_peak:.0f} MB)")


def first_picture(page, *buttons):
    """Seconds from the first of these clicks to the film's first picture."""
    start = time.perf_counter()
    for name in buttons:
        button(page, name).click()
    page.wait_for_function(SHOWING, polling=10)
    return time.perf_counter() - start


def whole_premiere(page, address):
    """A trial that opens the Premiere afresh, chooses the Director's Cut of a whole save, and starts it in full."""

    def trial(number):
        page.goto(address)
        press(page, "Cut: Theatrical Cut", "Length: Full")
        if page.get_by_label("Part", exact=True).count():
            page.get_by_label("Part", exact=True).select_option(index=0)
        settle(page)
        seconds = first_picture(page, "Cut: Director's Cut", "Play here")  # no other cut's work is any use for it
        press(page, "Skip a Scene", "Stop the film")  # which waits for the rest to be staged
        return seconds

    return trial


def premieres(folder):
    (folder / "data").mkdir()
    with Server(folder / "data") as server, chromium() as browser:
        page = browser.new_page(viewport=LAPTOP)
        for name in NAMES:
            saves = [played(name, moves, server.data / f"{name}-{moves}.cinecore") for moves in (100, 10_000)]
            for save in saves:  # so that each has a Director's Cut to choose
                with cinecore.open(save) as table:
                    table.editor.make_secret(table.say("Ana", "I did it."))
            trials = [whole_premiere(page, f"{server.url}/premiere?save={save.name}") for save in saves]
            short, long = medians(*trials, rounds=5, warm_up=1)
            report(f"{name}: starting the full Premiere of 10,000 moves against 100", long, short)


def main():
    with TemporaryDirectory() as folder:
        os.environ["CINECORE_DATA"] = str(Path(folder, "data"))
        for measure in (trailers, keepsakes, ten_times, premieres):
            measure(Path(folder))


if __name__ == "__main__":
    main()
