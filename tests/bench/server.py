"""Launching, checking a file, and memory over a long night."""

import compileall
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from cinecore.core.catalogue import NAMES
from tests.bench.measure import report
from tests.bench.stands import OneButton, click, medians, played, watched
from tests.browser.harness import ROOT, Server, chromium
from tests.support import NOSFERATU

PLAIN_CHECK = """
import sys, pydantic, yaml
class Movie(pydantic.BaseModel):
    title: str
    roles: list[dict]
    scenes: list[dict]
Movie(**yaml.safe_load(open(sys.argv[1])))
"""


def launching(page, server, name):
    def trial(number):
        start = time.perf_counter()
        with server:
            page.goto(server.url)
            # Checked at every frame: Playwright's usual waiting backs off to half a second.
            shown = "(name) => [...document.querySelectorAll('button')].some((it) => it.textContent.startsWith(name))"
            page.wait_for_function(shown, arg=name)
            seconds = time.perf_counter() - start
            page.goto("about:blank")
        return seconds

    return trial


def running(*arguments):
    def trial(number):
        start = time.perf_counter()
        subprocess.run([sys.executable, *arguments, NOSFERATU], check=True, capture_output=True)
        return time.perf_counter() - start

    return trial


def main():
    compileall.compile_dir(ROOT / "cinecore", quiet=1)  # as pip does when it installs
    check, plain = medians(running("-m", "cinecore", "check"), running("-c", PLAIN_CHECK), rounds=21)
    report("cinecore check against PyYAML and one model", check, plain)
    with TemporaryDirectory() as folder, chromium() as browser:
        data = Path(folder, "data")
        for name in NAMES:
            played(name, 10, data / f"{name}.cinecore")
        page = browser.new_page()
        trials = launching(page, Server(data), "Upload a save"), launching(page, OneButton(data), "Click")
        report("Launch to a whole lobby against the one-button app", *medians(*trials, rounds=31, warm_up=1))
        with Server(data) as server:
            page, megabytes = watched(browser, f"{server.url}/on-set"), []
            for clicks in (100, 1900):
                for _ in range(clicks):
                    click(page, "Ana takes a white chip", rest=0)
                megabytes.append(psutil.Process(server.process.pid).memory_info().rss / 1e6)
        early, late = megabytes
        print(f"Memory after 2,000 clicks against 100: {late / early:.2f} ({late:.0f} MB against {early:.0f} MB)")


if __name__ == "__main__":
    main()
