"""Real processes and real files, going wrong."""

import os
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

import pytest

import cinecore
from cinecore.app.server import tables
from cinecore.basics.chance import Random
from cinecore.files.paths import free_path, write_whole
from cinecore.games.cinemania import Chips, Movie, NextScene
from cinecore.storage import trash
from cinecore.storage.folder import save_files
from cinecore.storage.shelf import Shelf
from tests.games.cinemania.stage import actor, on_set
from tests.support import NOSFERATU

posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs fork, limits or users.")

# Forks a writer for each line of input, so that the imports are paid for once. A writer prints its process id,
# and then Ana's chips after each move that has been confirmed.
WRITERS = """
import os, sys, cinecore
from cinecore.games.cinemania import Chips
for _ in sys.stdin:
    if not os.fork():
        table = cinecore.open(sys.argv[1])
        os.write(1, b"%d\\n" % os.getpid())
        while True:
            table.play(Chips(to="Ana", white=1))
            ana = table.view().players[0]
            os.write(1, b"%d\\n" % (ana.white + ana.bank))
    os.wait()
    print("dead", flush=True)
"""
CRAMPED = """
import os, resource, signal, sys, cinecore
from cinecore.games.cinemania import Chips
os.chdir(os.path.dirname(sys.argv[1]))
table = cinecore.open(sys.argv[1])
table.play(Chips(to="Ana", white=1))
{trouble}
try:
    for _ in range(2000):
        table.play(Chips(to="Ana", white=1))
except cinecore.Refused as refused:
    ana = table.view().players[0]
    print(ana.white + ana.bank, refused)
"""


@pytest.fixture
def save(data):
    on_set(path=data / "friday.cinecore").close()
    return data / "friday.cinecore"


def chips(table):
    return actor(table, "Ana").white + actor(table, "Ana").bank


@posix_only
@pytest.mark.slow
def test_every_confirmed_move_survives_a_hundred_kills(save):
    rng, confirmed = Random(1), 3
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", WRITERS, save], **pipes) as writers:
        for _ in range(100):
            print(file=writers.stdin, flush=True)
            writer = int(writers.stdout.readline())
            time.sleep(rng.uniform(0, 0.06))
            os.kill(writer, 9)
            confirmed = max([confirmed, *map(int, iter(writers.stdout.readline, "dead\n"))])
            with cinecore.open(save) as table:
                assert chips(table) - confirmed in (0, 1)  # the last may be saved, and not yet confirmed
                confirmed = chips(table)
                logged = Counter(entry.line.text for entry in table.script().log)
                assert logged["Ana takes 1 white"] + logged["Ana banks 1 white"] == confirmed - 3
    assert confirmed > 50


@posix_only
@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (
            "signal.signal(signal.SIGXFSZ, signal.SIG_IGN)\n"
            "resource.setrlimit(resource.RLIMIT_FSIZE, (os.path.getsize(sys.argv[1]),) * 2)",
            "the disk is full",
        ),
        ("os.chmod('.', 0o555)\nif not os.geteuid(): os.setuid(65534)", "folder"),  # root can write anywhere
    ],
)
def test_a_full_disk_or_a_read_only_folder_refuses_the_move_and_screen_and_file_agree(trouble, cause):
    with TemporaryDirectory() as folder:
        save = Path(folder, "friday.cinecore")
        on_set(path=save).close()
        said = subprocess.check_output([sys.executable, "-c", CRAMPED.format(trouble=trouble), save], text=True)
        Path(folder).chmod(0o700)
        with cinecore.open(save) as table:
            assert said.startswith(f"{chips(table)} Nothing was saved, because")
        assert cause in said


def test_threads_and_a_notebook_lose_no_move_and_apply_none_twice(save):
    notebook = "import cinecore, sys; from cinecore.games.cinemania import Chips\nt = cinecore.open(sys.argv[1])\n"
    notebook += "print(flush=True)\nfor _ in range(60): t.play(Chips(to='Ana', white=1))"
    with cinecore.open(save) as table, ThreadPoolExecutor(4) as threads:
        with subprocess.Popen([sys.executable, "-c", notebook, save], stdout=subprocess.PIPE) as other:
            other.stdout.readline()
            list(threads.map(table.play, [Chips(to="Ana", white=1)] * 60))
        assert (other.returncode, chips(table)) == (0, 123)
        seen = table.revision
        tries = [threads.submit(table.play, NextScene(), seen=seen) for _ in range(4)]
        assert sum(each.exception() is None for each in tries) == 1


def altered(sql):
    def alter(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(sql)

    return alter


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-100]), "cut short"),
        (lambda path: path.write_bytes(path.read_bytes()[:8192]), "damaged"),
        (lambda path: path.write_bytes(b""), "not a Cinecore save"),
        (lambda path: path.write_bytes(b"title: Nosferatu"), "not a Cinecore save"),
        (altered("PRAGMA application_id = 1"), "not a Cinecore save"),
        (altered("PRAGMA user_version = 4"), "newer Cinecore"),
        (altered("PRAGMA user_version = 1"), "damaged"),
        (altered("CREATE TRIGGER t AFTER UPDATE ON state BEGIN DELETE FROM lines; END"), "damaged"),
        (altered("UPDATE state SET data = '[1'"), "damaged"),
        (altered("UPDATE state SET data = '{}'"), "damaged"),
        (altered("UPDATE header SET name = NULL"), "damaged"),
        (altered("UPDATE header SET seed = '--1'"), "damaged"),
        (altered("UPDATE header SET game = 'os'"), 'no game called "os"'),
    ],
)
def test_a_bad_save_gets_a_plain_message_is_left_alone_and_hides_no_other(save, spoil, words):
    bad = save.with_name("bad.cinecore")
    bad.write_bytes(save.read_bytes())
    spoil(bad)
    before = bad.read_bytes()
    for attempt in (lambda: cinecore.open(bad), lambda: tables.take_in("upload.cinecore", before)):
        with pytest.raises(cinecore.CinecoreError, match=words):
            attempt()
    assert (bad.read_bytes(), tables.latest().path, len(save_files())) == (before, save, 2)


@pytest.mark.parametrize("sql", ["UPDATE lines SET at = 'soon'", "UPDATE lines SET data = '[]'"])
def test_an_upload_with_a_damaged_script_is_not_let_in(save, sql):
    altered(sql)(save)
    with pytest.raises(cinecore.CinecoreError, match="damaged"):
        tables.take_in("upload.cinecore", save.read_bytes())


def test_one_broken_movie_hides_no_other():
    shelf = Shelf(Movie, "cinemania/movies")
    shelf.add("Nosferatu", Movie.load(NOSFERATU))
    (shelf.own / "broken.YML").write_text("title: [", encoding="utf-8")
    good, bad = shelf.read()
    assert (len(good), len(bad)) == (5, 1)


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "movies" / "mine.yaml"
    write_whole(path, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(cinecore.CinecoreError, match="No space left"):
        write_whole(path, b"new")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]


def test_the_trash_gives_back_saves_and_movies(save):
    movie = Shelf(Movie, "cinemania/movies").add("Nosferatu", Movie.load(NOSFERATU))
    tables.find(save.name)
    tables.delete(save)
    trash.discard(movie)
    assert (save_files(), movie.exists()) == ([], False)
    assert {trash.restore(path) for path in trash.discarded()} == {save, movie}
    assert tables.find(save.name).players == ["Ana", "Bo", "Cy"]


@pytest.mark.parametrize("name", ["../../x", "CON", "nul.txt", "x" * 300, "龍" * 300, "C:\\x", "\0", ".", "/"])
def test_a_name_never_decides_where_a_file_goes(name, data):
    path = free_path(data, name, ".yaml")
    assert path.parent == data
    assert len(path.name.encode()) < 200
    assert not PureWindowsPath(path.name).is_reserved()
    with pytest.raises(cinecore.CinecoreError, match="no longer here"):
        tables.find(f"{name}.cinecore")
