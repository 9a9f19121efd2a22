"""Saves of 10,000 moves, made by the last release of format 1: how long each takes to upgrade, and that it is whole."""

import io
import json
import shutil
import subprocess
import sys
import tarfile
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import cinecore
from cinecore.basics.chance import Random
from cinecore.core.catalogue import NAMES, find_game
from cinecore.script.export import FORMATS
from tests.bench.measure import report
from tests.bench.stands import medians
from tests.browser.harness import ROOT
from tests.support import state_of

RELEASE = "19fdd0e"
# Run in that release's own tree.
MAKE = """
import sys, json, pathlib, cinecore
from tests.bench.stands import played
save = played(sys.argv[1], 10_000, pathlib.Path("old.cinecore"))
script = cinecore.open(save).script("directors", totals=True)
save.with_suffix(".json").write_text(json.dumps([line.model_dump() for line in script]))
"""


def timed(save, work):
    def trial(number):
        copy = shutil.copy(save, save.with_name(f"{work.__name__}-{number}.cinecore"))
        start = time.perf_counter()
        with cinecore.open(copy) as table:
            work(table)
            return time.perf_counter() - start

    return trial


def listing(table):
    return table.players


def upgrading(table):
    table.mark()


def exporting(table):
    table.script("directors").export()


def check_its_lines(script, old_lines):
    """Each field of every line that the old release read. An export would not do, since its layout may improve."""
    for line, old in zip(script, old_lines, strict=True):
        del old["facts"]  # which are now an event, as tests/test_upgrade.py checks
        assert {field: getattr(line, field) for field in old} == old


def check_that_it_is_whole(name, save):
    with cinecore.open(save) as table:
        end, moves, rng = state_of(table), 0, Random(1)
        while table.next_undo:
            table.undo()
            moves += 1
        while table.next_redo:
            table.redo()
        assert moves >= 10_000 and state_of(table) == end
        check_its_lines(table.script("directors", totals=True), json.loads(save.with_suffix(".json").read_bytes()))
        table.play(find_game(name).bot(table.view, rng))
        assert all(table.script("directors").export(format) for format in FORMATS)
    print(f"{name}: {moves:,} moves undone and redone, the same script, and every format exported after one more")


def main(games):
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    for name in games:
        with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as release:
            release.extractall(folder, filter="data")
            subprocess.run([sys.executable, "-c", MAKE, name], cwd=folder, check=True)
            save = Path(folder, "old.cinecore")
            trials = (timed(save, work) for work in (listing, upgrading, exporting))
            listed, upgraded, exported = medians(*trials, rounds=5, warm_up=1)
            report(f"{name}: listing an old save against exporting it", listed, exported)
            report(f"{name}: opening and upgrading it against exporting it", upgraded, exported)
            check_that_it_is_whole(name, save)


if __name__ == "__main__":
    main(sys.argv[1:] or NAMES)
