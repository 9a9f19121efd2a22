"""What is erased is gone from the save and from every copy that the app has made, or else is still on offer."""

import os
import shutil
import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import cinecore
from cinecore import DIRECTOR
from cinecore.basics.errors import CannotWrite
from cinecore.core.boom import Boom
from cinecore.files.photos import headshot
from cinecore.script.looks.appearance import NO_HEAD
from cinecore.script.looks.kept import key_of_face
from cinecore.storage import backups
from cinecore.storage.journal.database import Database
from cinecore.storage.journal.media import Media
from cinecore.storage.journal.schema import SCHEMAS
from tests.games.hidden_roles.stage import dealt
from tests.sound.stage import keep, overheard, packet_at


def back_up(table, night):
    os.utime(table.path, (1e9 + night * 1e5,) * 2)
    backups.back_up(table.path, table.save.copy_to)


def holders(data, wanted):
    return [path.name for path in data.rglob("*") if path.is_file() and wanted in path.read_bytes()]


def to_format_2(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as save:
        [(state,)] = save.execute("SELECT json_group_object(field, json(data)) FROM state").fetchall()
        save.executescript(f"DROP TABLE state; DROP TABLE receipts; {SCHEMAS[2][0]}; PRAGMA user_version = 2")
        save.execute("INSERT INTO state VALUES (?)", [state])


@pytest.fixture
def said(data):
    """Some of the sound that is in friday.cinecore and its two backups."""
    recording = overheard()
    with dealt(path=data / "friday.cinecore") as table:
        keep(table, "Ana", recording)
        back_up(table, 1)
        back_up(table, 2)
    assert len(holders(data, packet_at(recording.began + 27))) == 3
    return packet_at(recording.began + 27)


@pytest.mark.skipif(os.name != "posix", reason="It needs fork.")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.slow
def test_after_a_kill_at_any_step_the_sound_is_either_nowhere_or_still_on_offer(data, said, tmp_path):
    def erase_until(statements):
        def run_or_die(database, sql, *values):
            if not sql.startswith(("SELECT", "PRAGMA")) and next(left) == 0:
                os._exit(9)
            return run(database, sql, *values)

        left, run = iter(range(statements, -1000, -1)), Database.run
        Database.run = run_or_die
        try:
            Boom(cinecore.open(data / "friday.cinecore").save).erase_all()
        finally:
            os._exit(0)

    before, outcomes = shutil.copytree(data, tmp_path / "before"), []
    for statements in range(100):
        shutil.rmtree(data)
        shutil.copytree(before, data)
        was_killed = os.waitpid(os.fork() or erase_until(statements), 0)[1] != 0
        with cinecore.open(data / "friday.cinecore") as table:
            outcomes.append(Boom(table.save).has_sound())
            if outcomes[-1]:
                Boom(table.save).erase_all()
        assert holders(data, said) == [], statements
        if not was_killed:
            break
    assert outcomes.count(True) > 15 and outcomes[-2:] == [False, False]


def test_a_full_disk_leaves_the_sound_on_offer_and_says_so(data, said, monkeypatch):
    def full_in_a_backup(database, sql, *values):
        if sql == "COMMIT" and database._name != "friday.cinecore":
            raise CannotWrite("the disk is full")
        return run(database, sql, *values)

    run = Database.run
    with cinecore.open(data / "friday.cinecore") as table:
        with monkeypatch.context() as patch, pytest.raises(cinecore.Refused, match="still there, because the disk is"):
            patch.setattr(Database, "run", full_in_a_backup)
            Boom(table.save).erase_all()
        [line] = Boom(table.save).lines()
        Boom(table.save).erase(line.id)
    assert holders(data, said) == []


def test_a_damaged_copy_is_named(data, said):
    copy = next(iter(backups.backups_of(data / "friday.cinecore")))
    copy.write_bytes(copy.read_bytes()[:-100])
    with cinecore.open(data / "friday.cinecore") as table, pytest.raises(cinecore.Refused, match=copy.name):
        Boom(table.save).erase_all()


def test_sound_is_erased_from_a_save_of_format_2_its_backups_and_the_copy_that_its_upgrade_leaves(data, said):
    for path in filter(Path.is_file, data.rglob("*.cinecore")):
        to_format_2(path)
    with cinecore.open(data / "friday.cinecore") as table:
        Boom(table.save).erase_all()
    assert holders(data, said) == []
    [aside] = data.rglob("*.format-2")
    with closing(Database.at(aside)) as old:
        assert old.format == 2


def test_a_removed_photo_is_gone_from_the_backups_which_still_open(data):
    Image.effect_noise((64, 64), 99).save(png := BytesIO(), "PNG")
    with dealt(path=data / "friday.cinecore") as table:
        key, drawn = key_of_face("Ana"), table.save.looks().of("Ana")
        table.save.change_look(key, {}, Media("image/jpeg", headshot(png.getvalue())))
        jpeg = table.save.media_for(table.save.looks().of("Ana").photo, DIRECTOR).data
        back_up(table, 1)
        assert len(holders(data, jpeg[700:740])) == 2
        table.save.change_look(key, NO_HEAD)
    assert holders(data, jpeg[700:740]) == []
    with cinecore.open(Path(*backups.backups_of(data / "friday.cinecore"))) as copy:
        assert copy.save.looks().of("Ana") == drawn
