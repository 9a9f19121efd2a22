"""The data folder over weeks: crashes, copies, damage, and other systems' ways."""

import errno
import os
import shutil
import signal
import socket
import sqlite3
import time
import tomllib
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path, PureWindowsPath
from unittest.mock import Mock

import psutil
import pytest

import cinecore
from cinecore.app.common import startup
from cinecore.app.server import keys, launch, tables
from cinecore.basics.chance import Random
from cinecore.files import paths
from cinecore.games.cinemania import Chips
from cinecore.storage import backups, trash
from cinecore.storage.folder import save_files
from cinecore.storage.journal import file
from cinecore.storage.journal.database import address_of
from tests.browser.harness import Server
from tests.games.cinemania.stage import act, actor, on_set
from tests.speech import as_wav, tone
from tests.support import DATA

posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs signals.")
A_DAY = 24 * 60 * 60


@pytest.fixture
def save(data):
    on_set(path=data / "friday.cinecore", name="Friday").close()
    return data / "friday.cinecore"


def last_played(path, days_ago):
    os.utime(path, (time.time() - days_ago * A_DAY,) * 2)


def test_no_save_takes_the_name_of_a_leftover_journal(data, save):
    tables.delete(save)
    journal = data / "friday.cinecore-journal"
    journal.write_bytes(b"half a move")
    with pytest.raises(cinecore.CinecoreError, match="left from a crash"):
        cinecore.new("studio13", path=save)
    assert tables.keep(cinecore.new("studio13", name="Friday")).path.name == "friday-2.cinecore"
    assert trash.restore(*trash.discarded()).name == "friday-3.cinecore"


def test_a_crashed_save_takes_its_journal_to_the_trash_and_back(data, save):
    paths.journal_of(save).write_bytes(b"half a move")
    trash.discard(save)
    assert not paths.journal_of(save).exists()
    assert paths.journal_of(trash.restore(*trash.discarded())).read_bytes() == b"half a move"


def test_a_copy_is_kept_from_before_each_of_the_last_three_nights_and_can_be_restored(save):
    for night in range(5):
        last_played(save, days_ago=35 - 7 * night)
        for _ in range(2):
            tables.find_to_play(save.name).play(Chips(to="Ana", white=1))
    kept = backups.backups_of(save)
    save.write_bytes(b"ruined")
    restored = [tables.restore(path, played) for path, played in kept.items()]
    assert [actor(table, "Ana").white + actor(table, "Ana").bank for table in restored] == [11, 9, 7]
    assert restored[0].name.startswith("Friday, as of ")
    assert save.read_bytes() == b"ruined"


def test_a_game_goes_on_where_no_copy_can_be_kept_and_the_copy_is_tried_again(data, save, monkeypatch):
    (data / "backups").write_bytes(b"in the way")
    last_played(save, days_ago=7)
    table = tables.find_to_play(save.name)
    table.play(Chips(to="Ana", white=1))
    assert "backup of Friday has failed" in tables.backup_trouble(table)
    (data / "backups").unlink()
    tables.find_to_play(save.name)
    assert not backups.backups_of(save)
    monkeypatch.setattr(tables, "BETWEEN_TRIES", 0)
    tables.find_to_play(save.name)
    assert (len(backups.backups_of(save)), tables.backup_trouble(table)) == (1, "")


def test_an_upgraded_saves_old_copy_goes_to_the_trash_and_back_with_it(data):
    save = Path(shutil.copy(DATA / "format-1" / "cineplexity.cinecore", data))
    tables.find(save.name).say("", "Upgraded.")
    tables.delete(save)
    assert list(data.glob("*.cinecore*")) == []
    save.write_bytes(b"another of that name")
    [deleted] = trash.discarded()
    back = trash.restore(deleted)
    assert Path(f"{back}.format-1").read_bytes() == (DATA / "format-1" / "cineplexity.cinecore").read_bytes()


def test_an_uploaded_save_was_last_played_when_its_last_line_was_written():
    table = tables.take_in("old.cinecore", (DATA / "format-2" / "studio13.cinecore").read_bytes())
    written = datetime.fromisoformat(max(entry.at for entry in table.script("directors").log))
    assert abs(table.path.stat().st_mtime - written.timestamp()) < 1


def test_a_full_disk_is_named_when_a_save_is_uploaded(save, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    contents = save.read_bytes()
    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(cinecore.CinecoreError, match="No space left"):
        tables.take_in("friday.cinecore", contents)


def test_a_new_file_has_no_name_until_it_is_whole_and_never_takes_anothers(tmp_path, monkeypatch):
    def killed(draft, path):
        raise KeyboardInterrupt

    paths.write_whole(tmp_path / "map.jpg", b"first", replace=False)
    with pytest.raises(cinecore.CinecoreError, match="exists"):
        paths.write_whole(tmp_path / "map.jpg", b"second", replace=False)
    monkeypatch.setattr(Path, "replace", killed)
    with pytest.raises(KeyboardInterrupt):
        paths.write_whole(tmp_path / "inn.jpg", b"third", replace=False)
    assert {path.name: path.read_bytes() for path in tmp_path.glob("*.jpg")} == {"map.jpg": b"first"}


def test_a_save_takes_no_more_sound_well_before_it_is_too_large_to_upload(save, monkeypatch):
    config = tomllib.loads((paths.app_folder() / ".streamlit" / "config.toml").read_text(encoding="utf-8"))
    assert config["server"]["maxUploadSize"] >= file.FULL_MEGABYTES + 400
    monkeypatch.setattr(file, "FULL_MEGABYTES", 0)
    with cinecore.open(save) as table:
        with pytest.raises(cinecore.Refused, match="Delete some recordings"):
            table.record("Ana", as_wav(tone(1)))
        table.play(Chips(to="Ana", white=1))


def test_renaming_is_not_playing(data, save):
    last_played(save, days_ago=7)
    played = save.stat().st_mtime_ns
    tables.rename(save.name, "Saturday")
    assert (tables.find(save.name).name, save.stat().st_mtime_ns) == ("Saturday", played)


def test_any_flipped_bit_gives_a_plain_message_at_worst(save):
    with cinecore.open(save) as table:
        act(table, "Ana", "9S")
        table.editor.strike(table.say("Bo", "Hello."))
    whole, rng, damaged = save.read_bytes(), Random(1), 0
    used = [place for place, byte in enumerate(whole) if byte]
    uses = [
        lambda table: (table.name, table.players, table.view(), table.latest_lines(), table.editor.next_undo),
        lambda table: table.script("directors", bloopers=True).export("csv"),
        lambda table: table.history("white"),
        lambda table: (table.undo(), table.undo(), table.view(), table.redo(), table.editor.undo()),
        lambda table: (table.jot("ana: Hello."), table.play(Chips(to="Ana", white=1))),
    ]
    for place in [*rng.sample(used, 150), *rng.sample(range(3000, 4096), 50)]:  # the first page holds the schema
        save.write_bytes(whole[:place] + bytes([whole[place] ^ rng.choice([1, 16, 128])]) + whole[place + 1 :])
        try:
            with cinecore.open(save) as table:
                for use in uses:
                    with suppress(cinecore.CinecoreError):
                        use(table)
        except cinecore.CinecoreError:
            damaged += 1
    assert 20 < damaged < 200


@pytest.mark.parametrize("changes", ["7", "[7]", '[[["players"],7,7]]', '[[["players",0],[],[]]]', "[[[],7,7]]"])
def test_a_move_of_the_wrong_shape_is_called_damaged_and_spoils_nothing_else(save, changes):
    with closing(sqlite3.connect(save)) as db, db:
        db.execute("UPDATE moves SET changes = ?", (changes,))
    with cinecore.open(save) as table:
        for use in (table.undo, lambda: table.history("white")):
            with pytest.raises(cinecore.CinecoreError, match="damaged"):
                use()
        table.play(Chips(to="Ana", white=1))


def test_looking_through_many_saves_leaves_few_open_and_closes_none_in_use(data, save):
    in_use = tables.find(save.name)
    for number in range(3 * tables.KEPT_OPEN):
        (data / f"{number}.cinecore").write_bytes(save.read_bytes())
    assert tables.latest("studio13") is None
    assert sum(str(data) in file.path for file in psutil.Process().open_files()) <= tables.KEPT_OPEN + 1
    assert tables.find(save.name) is in_use and in_use.name == "Friday"


def test_a_failed_read_of_the_keys_wipes_none(save, monkeypatch):
    def too_many(path):
        raise OSError(24, "Too many open files")

    seat = keys.Seat(save.name, "Ana")
    key, token = keys.director_key(), keys.token_for(seat)
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(Path, "read_bytes", too_many)
        assert not keys.is_director_key(key)
        with pytest.raises(cinecore.CinecoreError, match="Too many open files"):
            keys.token_for(keys.Seat(save.name, "Bo"))
    assert (keys.is_director_key(key), keys.seat_for(token)) == (True, seat)


def test_a_move_is_flushed_right_to_the_disk(save):
    with cinecore.open(save) as table:
        assert [table.save.file.run(f"PRAGMA {name}") for name in ("synchronous", "fullfsync")] == [[(3,)], [(1,)]]


def test_only_our_own_old_drafts_are_cleared_up(data):
    (data / "movies").mkdir()
    left, fresh, theirs = (data / name for name in (f"movies/.{'a' * 16}.tmp", f".{'b' * 16}.tmp", ".notes.tmp"))
    for path in (left, fresh, theirs):
        path.touch()
    last_played(left, days_ago=1)
    last_played(theirs, days_ago=1)
    paths.clear_drafts(data)
    assert [path.exists() for path in (left, fresh, theirs)] == [False, True, True]


def test_a_file_that_a_reader_holds_is_replaced_once_it_lets_go(tmp_path, monkeypatch):
    def held_twice(draft, path):
        tries.append(path)
        if len(tries) < 3:
            raise PermissionError(13, "Access is denied")
        return replace(draft, path)

    tries, replace = [], Path.replace
    monkeypatch.setattr(Path, "replace", held_twice)
    paths.write_whole(tmp_path / "keys.json", b"new")
    assert (tmp_path / "keys.json").read_bytes() == b"new"


def test_a_windows_share_is_a_path_to_sqlite_and_not_a_host():
    assert address_of(PureWindowsPath(r"\\server\share\a b.cinecore")) == "file:////server/share/a%20b.cinecore"
    assert address_of(PureWindowsPath(r"C:\a.cinecore")) == "file:///C:/a.cinecore"


def test_a_macs_own_files_are_neither_saves_nor_trash(data, save):
    (data / "trash").mkdir()
    for name in ("._friday.cinecore", "trash/.DS_Store", "trash/._old.cinecore"):
        (data / name).write_bytes(b"Mac OS X")
    assert (save_files(), trash.discarded()) == ([save], [])


def test_an_old_sqlite_is_named_as_the_cause(save, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(cinecore.CinecoreError, match=r"needs SQLite 3\.35 or later"):
        cinecore.open(save)


def test_a_port_that_answers_is_not_free_even_where_it_can_be_bound(monkeypatch):
    monkeypatch.setattr(launch, "_can_bind", lambda address, port: True)
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(cinecore.CinecoreError, match="not free"):
        launch._free_port("127.0.0.1", other.getsockname()[1])


@posix_only
def test_the_server_starts_in_any_terminal_and_ctrl_c_is_a_normal_way_to_stop(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with Server(tmp_path / "Кино") as server:
        while "Ctrl+C" not in server.output:
            assert server.process.poll() is None, server.output
            time.sleep(0.05)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
    assert "Traceback" not in server.output and "Aborted" not in server.output


def test_a_saves_copies_go_to_the_trash_and_back_with_it(save):
    last_played(save, days_ago=7)
    tables.find_to_play(save.name)
    [played] = backups.backups_of(save).values()
    tables.delete(save)
    assert tables.keep(cinecore.new("studio13", name="Friday")).path == save
    assert not backups.backups_of(save)
    assert list(backups.backups_of(trash.restore(*trash.discarded())).values()) == [played]


def test_words_that_are_written_at_launch_do_not_cost_the_save_its_copy(save, monkeypatch):
    with cinecore.open(save) as table:
        table.record("Ana", as_wav(tone(1)))
    last_played(save, days_ago=7)
    copies_when_woken = []
    monkeypatch.setattr(startup, "garbage", Mock())
    monkeypatch.setattr(startup.transcriber, "wake", lambda _: copies_when_woken.append(len(backups.backups_of(save))))
    startup._warm_up()
    assert copies_when_woken == [1]
