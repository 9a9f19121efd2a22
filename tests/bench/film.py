"""The film's speed: a trailer of each game against its running time, a film ten times as long, and the Premiere."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import psutil

from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.core.table import save_as
from tests.bench.stands import played
from tests.browser.harness import LAPTOP, Server, button, chromium, press
from tests.film.stage import two_hander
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


def premieres(folder):
    (folder / "data").mkdir()
    with Server(folder / "data") as server, chromium() as browser:
        for name in NAMES:
            played(name, 10_000, server.data / f"long-{name}.cinecore")
            page = browser.new_page(viewport=LAPTOP)
            page.goto(f"{server.url}/rules?save=long-{name}.cinecore")
            page.get_by_role("heading").first.wait_for()
            start = time.perf_counter()
            page.get_by_role("link", name="Premiere").click()
            button(page, "Play here").click()
            page.wait_for_function(SHOWING)
            usual = time.perf_counter() - start
            press(page, "Stop the film")
            press(page, "Cut: Director's Cut")
            start = time.perf_counter()
            if page.get_by_label("Part", exact=True).count():
                page.get_by_label("Part", exact=True).select_option(index=0)
            press(page, "Length: Full", "Play here")
            page.wait_for_function(SHOWING)
            print(
                f"{name}, 10,000 moves: starts in {usual:.2f} s, and all of it in {time.perf_counter() - start:.2f} s"
            )
            page.close()


def main():
    with TemporaryDirectory() as folder:
        os.environ["CINECORE_DATA"] = str(Path(folder, "data"))
        for measure in (trailers, ten_times, premieres):
            measure(Path(folder))


if __name__ == "__main__":
    main()
