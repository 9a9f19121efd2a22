"""Saves of format 1 open whole. Beside each lies a .read.json, with what the release that wrote it read in it."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from click.testing import CliRunner

import cinecore
from cinecore.app.server import access, keys, tables
from cinecore.basics.chance import Random
from cinecore.cli import main
from cinecore.core.catalogue import NAMES, find_game
from cinecore.script import figures
from cinecore.script.export import FORMATS
from cinecore.script.screenplay import CastMember
from tests.boards import guest
from tests.support import DATA, figures_in, state_of, within

posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs signals, limits or users.")
SAVES = sorted(path.stem for path in (DATA / "format-1").glob("*.cinecore"))


def old_save(name, folder):
    return Path(shutil.copy(DATA / "format-1" / f"{name}.cinecore", folder))


def stored(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchone()[0]


@pytest.mark.parametrize("name", NAMES)
def test_a_save_of_format_1_opens_whole_plays_on_and_exports(name, tmp_path):
    path = old_save(name, tmp_path)
    assert stored(path, "PRAGMA user_version") == 1
    state = json.loads(stored(path, "SELECT data FROM state"))
    with cinecore.open(path) as table:
        assert within(state, state_of(table).model_dump(mode="json"))
        assert "Kept for ever." in str(table.script("directors"))
        rng = Random(1)
        for _ in range(5):
            table.play(find_game(name).bot(table.view, rng))
        assert all(table.script("directors").export(format) for format in FORMATS)
        undone = 0
        while table.next_undo:
            table.undo()
            undone += bool(table.view(cinecore.DIRECTOR).players)
        assert undone > 10
        assert table.editor.undo() == "set the Director"
    assert stored(path, "PRAGMA user_version") == 3


@pytest.mark.parametrize("name", SAVES)
def test_its_script_and_its_history_are_what_its_release_read(name, tmp_path):
    expected = json.loads((DATA / "format-1" / f"{name}.read.json").read_bytes())
    with cinecore.open(old_save(name, tmp_path)) as table:
        script = table.script("directors", totals=True, bloopers=True)
        assert [[line.kind, line.speaker, line.text, figures_in(line)] for line in script] == expected["lines"]
        while table.next_redo:
            table.redo()
        end, casts, labels = state_of(table), [], []
        while table.next_undo:
            if (cast := table.script().cast) not in casts[-1:]:
                casts.append(cast)
            labels.append(table.undo())
        assert (casts, labels) == (expected["casts"], expected["undo"])
        while table.next_redo:
            table.redo()
        assert state_of(table) == end
        while table.editor.next_undo:
            table.editor.undo()
        assert table.script("directors").lines


@pytest.mark.parametrize("name", SAVES)
def test_its_big_screen_and_its_phones_have_faces_and_one_can_be_changed(name, tmp_path):
    with cinecore.open(old_save(name, tmp_path)) as table:
        assert guest(table).board.styled("face")
        player = table.players[0]
        before = table.save.looks().of(table.seats[player])
        guest(table, player).press(f"Change {player}'s face", "Change one feature", "Next hair")
        assert table.save.looks().of(table.seats[player]).hair != before.hair


def test_casts_and_facts_find_their_seats_through_renames_and_a_name_with_as_in_it(tmp_path):
    with cinecore.open(old_save("cinemania-tangled", tmp_path)) as table:
        assert table.script(reel=1).cast_members == [
            CastMember(seat="Ana as Herself", player="Bo", role="Man as Machine"),
            CastMember(seat="Bo", player="Beau", role="Cook"),
        ]
        rows = figures.against_the_odds(table.save.record())
        assert {row["Player"]: row["Tries"] for row in rows} == {"Bo": 2, "Beau": 2}
        number = table.editor.insert(table.editor.lines()[0].number, "Beep.", speaker="bo")
        assert [line.speaker for line in table.script() if line.id == number] == ["Man as Machine"]


def test_a_whisper_stays_with_its_seat(tmp_path):
    with cinecore.open(old_save("hidden-roles-tangled", tmp_path)) as table:
        assert [name for name in table.players if any(line.secret for line in table.latest_lines(name))] == ["Marlowe"]


def test_listing_and_exporting_change_no_byte_and_the_first_move_puts_a_copy_aside(data):
    path = old_save("cinemania", data)
    before = path.read_bytes()
    table = tables.latest()
    assert table.players and table.to_bytes() and table.history("white")
    assert CliRunner().invoke(main, ["export", str(path)]).exit_code == 0
    assert (path.read_bytes(), list(data.iterdir())) == (before, [path])

    with cinecore.open(path) as other:
        other.say("Ana", "From a notebook.")
        assert (other.id, other.revision) == (table.id, table.revision)
    table.say("Bo", "From the app.")
    assert [line.text for line in table.latest_lines(count=2)] == ["From a notebook.", "From the app."]
    assert {file.name: file.read_bytes() for file in data.iterdir() if file != path} == {
        "cinemania.cinecore.format-1": before
    }


def test_an_earlier_copy_is_never_written_over(tmp_path):
    path, earlier = old_save("studio13", tmp_path), tmp_path / "studio13.cinecore.format-1"
    earlier.write_bytes(b"another night")
    before = path.read_bytes()
    with cinecore.open(path) as table:
        table.mark()
    assert (earlier.read_bytes(), Path(f"{earlier}-2").read_bytes()) == (b"another night", before)


def test_a_save_of_the_first_format_is_found_by_its_reference(data):
    table = tables.find(old_save("cineplexity", data).name)
    assert tables.find(tables.reference(table)) is table


def test_a_phones_link_outlasts_the_upgrade_and_opens_no_new_save(data):
    path = old_save("cineplexity", data)
    token = keys.token_for(keys.Seat(path.name, "Bo"))
    tables.find(path.name).mark()
    assert access.admit(token).viewer == "Bo"
    path.unlink()
    cinecore.new("cineplexity", ["Ana", "Bo", "Cy"], path=path).close()
    assert keys.seat_for(token) is None


# Upgrades the save in a process of its own, and prints what it was told and whether the script can still be read.
UPGRADING = """
import os, resource, signal, sys, cinecore
from cinecore.storage.journal import database
table = cinecore.open(sys.argv[1])
{trouble}
try:
    table.mark()
except cinecore.Refused as refused:
    print(refused, "Kept for ever." in str(table.script("directors")))
"""
KILLED = """
run, left = database.Database.run, [int(sys.argv[2])]
table.save.file._stored.run("PRAGMA cache_size = 1")  # so that half-made changes reach the file, as in a large save
def run_or_die(self, *statement):
    left[0] -= 1
    if not left[0]:
        os.kill(os.getpid(), signal.SIGKILL)
    return run(self, *statement)
database.Database.run = run_or_die
"""
CRAMPED = """
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (os.path.getsize(sys.argv[1]) - {less},) * 2)
"""


def upgrading(path, trouble, *arguments):
    command = [sys.executable, "-c", UPGRADING.format(trouble=trouble), path, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@posix_only
@pytest.mark.slow
def test_an_upgrade_that_is_killed_half_way_leaves_the_old_save_whole(tmp_path):
    path, torn = old_save("cinemania", tmp_path), 0
    before = path.read_bytes()
    for statements in (3, 9, 14, 22, 30):
        assert upgrading(path, KILLED, str(statements)).returncode == -9
        torn += path.read_bytes() != before
        with cinecore.open(path) as table:
            assert "Kept for ever." in str(table.script("directors"))
        assert path.read_bytes() == before
    assert torn
    with cinecore.open(path) as table:
        table.mark()
    assert [file.name for file in tmp_path.glob("*.format-*")] == ["cinemania.cinecore.format-1"]


@posix_only
@pytest.mark.parametrize(("less", "cause"), [(1, "must first be copied"), (0, "the disk is full")])
def test_an_upgrade_that_meets_a_full_disk_leaves_the_old_save_whole(tmp_path, less, cause):
    path = old_save("cinemania", tmp_path)
    before = path.read_bytes()
    said = upgrading(path, CRAMPED.format(less=less)).stdout
    assert said.startswith("Nothing was saved, because") and said.endswith("True\n")
    assert cause in said
    assert path.read_bytes() == before


READ_ONLY = """
import os, sys, cinecore
os.chdir(sys.argv[1])
cinecore.open("cinemania.cinecore").script().export()  # imports all that is needed while it can still be read
if not os.geteuid():  # root can write anywhere
    os.setuid(65534)
table = cinecore.open("cinemania.cinecore")
print("Kept for ever." in str(table.script("directors")))
try:
    table.mark()
except cinecore.Refused as refused:
    print(refused)
"""


@posix_only
def test_a_read_only_save_exports_and_says_why_it_cannot_be_played():
    with TemporaryDirectory() as folder:
        path = old_save("cinemania", folder)
        path.chmod(0o444)
        Path(folder).chmod(0o555)
        said = subprocess.check_output([sys.executable, "-c", READ_ONLY, folder], text=True)
        Path(folder).chmod(0o700)
    assert said.startswith("True\nNothing was saved, because") and "Permission denied" in said


@pytest.mark.parametrize("sql", ["UPDATE moves SET changes = '[[1]]'", "UPDATE state SET data = '[]'"])
def test_a_damaged_old_save_is_called_that_and_left_alone(tmp_path, sql):
    path = old_save("cinemania", tmp_path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(sql)
    before = path.read_bytes()
    with pytest.raises(cinecore.CinecoreError, match=r"cinemania\.cinecore is damaged"):
        cinecore.open(path)
    assert path.read_bytes() == before
