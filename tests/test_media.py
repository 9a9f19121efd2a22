"""Pictures in a save, and the routes that serve them and recordings."""

import sqlite3
from contextlib import closing
from hashlib import sha256
from threading import Thread

import pytest
from starlette.requests import Request

import cinecore
from cinecore.app.server import access, keys, media
from cinecore.games.cinemania import Chips
from cinecore.storage.journal.media import Media
from tests.boards import guest
from tests.games.cinemania.stage import actor, on_set
from tests.games.hidden_roles.stage import act, dealt
from tests.sound.stage import keep
from tests.support import attach, state_of

PHOTO = Media("image/jpeg", b"0123456789")
CLUE = Media("image/png", b"the top of the deck")


@pytest.fixture
def table(data):
    """Ed has peeked. What he saw has a picture, and so has the last public line."""
    with dealt(path=data / "friday.cinecore") as table:
        act(table, "Ed", "peek", coins=3)
        attach(table, table.latest_lines("Ed")[-1].id, CLUE)
        attach(table, table.latest_lines()[-1].id, PHOTO)
        yield table


def hashed(thing):
    return sha256(thing.data).hexdigest()


def who_may_have(table, thing):
    return [viewer for viewer in (None, *table.players) if table.save.media_for(hashed(thing), viewer)]


def get(thing, query, **headers):
    """Ask for a picture, or for the sound of the line with an id."""
    is_a_line = isinstance(thing, int)
    scope = {
        "type": "http",
        "path_params": {"line": thing} if is_a_line else {"content_hash": hashed(thing)},
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }
    answer = (media.serve_sound if is_a_line else media.serve)(Request(scope))
    return answer.status_code, answer.body, dict(answer.headers)


def test_media_goes_to_those_who_may_read_its_line(table):
    assert who_may_have(table, PHOTO) == [None, *table.players]
    assert who_may_have(table, CLUE) == ["Ed"]
    shown_by = table.latest_lines()[-1]
    table.play(cinecore.Rename(name="Ed", to="Eddie"))
    table.play(cinecore.Rename(name="Bo", to="Ed"))
    assert who_may_have(table, CLUE) == ["Eddie"]
    table.editor.strike(shown_by.id)
    assert who_may_have(table, PHOTO) == []
    for _ in range(3):
        table.undo()
    assert who_may_have(table, CLUE) == []
    assert table.save.media_for(hashed(CLUE), cinecore.DIRECTOR) == CLUE


def test_a_board_has_a_keyed_picture_and_no_trace_of_a_secret_one(table):
    [image] = [element for element in guest(table, "Bo").board.styled("lines")[0] if element.tag == "img"]
    assert image.attributes["src"] == image.attributes["data-keyed"] == f"stored/{hashed(PHOTO)}"
    assert hashed(CLUE) not in str(guest(table).nodes()) + repr(table.script().log)


def test_it_is_stored_once_outside_the_state_and_a_copy_of_the_file_has_it(table, tmp_path):
    state, big = state_of(table), Media("image/jpeg", bytes(range(256)) * 4000)
    for text in ("One.", "Two."):
        attach(table, table.say("Ana", text), big)
    copy = tmp_path / "copy.cinecore"
    copy.write_bytes(table.to_bytes())
    assert len(big.data) < copy.stat().st_size < 1.2 * len(big.data)
    with cinecore.open(copy) as again:
        assert (again.save.media_for(hashed(big), None), state_of(again)) == (big, state)
        assert again.script().lines[-1].attachments == ((hashed(big), "image/jpeg"),)


def test_moves_are_made_while_a_save_is_being_copied(tmp_path, monkeypatch):
    def play_in_another_thread(seconds):
        players.append(Thread(target=table.play, args=(Chips(to="Ana", white=1),)))
        players[-1].start()
        players[-1].join(timeout=10)
        assert not players[-1].is_alive()

    players = []
    with on_set(path=tmp_path / "friday.cinecore") as table:
        attach(table, table.say("Ana", "Look."), Media("image/png", bytes(4_000_000)))
        monkeypatch.setattr("cinecore.core.save.time.sleep", play_in_another_thread)
        (tmp_path / "copy.cinecore").write_bytes(table.to_bytes())
    assert len(players) > 3
    with cinecore.open(tmp_path / "copy.cinecore") as copy:
        assert actor(copy, "Ana").white + actor(copy, "Ana").bank == 3 + len(players) - 1


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        (Media("image/svg+xml", b"<svg/>"), 'but not "image/svg'),
        (Media("image/png", b""), "is empty"),
        (Media("image/png", bytes(20_000_001)), "larger than 20 MB"),
    ],
    ids=["kind", "empty", "size"],
)
def test_what_cannot_be_kept_is_refused_with_the_cause(table, thing, words):
    with pytest.raises(cinecore.Refused, match=words):
        table.save.choose_look("seat Ana", "{}", thing)


def test_what_one_may_not_have_is_answered_like_what_does_not_exist(table, monkeypatch):
    ed, bo, screen = (f"token={keys.token_for(keys.Seat(table.path.name, name))}" for name in ("Ed", "Bo", None))
    director = {"cookie": f"{access.cookie_name()}={keys.director_key()}"}
    monkeypatch.setattr(access, "locked", lambda: True)
    missing = get(Media("image/png", b"never stored"), ed)
    assert missing[0] == 404
    for query in (bo, screen, "token=wrong", "token=", "save=friday.cinecore", f"{bo}&save=friday.cinecore", ""):
        assert get(CLUE, query) == missing, query
    assert get(CLUE, bo, **director) == get(CLUE, "save=../friday.cinecore", **director) == missing
    assert get(CLUE, ed)[:2] == get(CLUE, "save=friday.cinecore", **director)[:2] == (200, CLUE.data)


def test_a_strangers_save_cannot_serve_a_page(table):
    screen = f"token={keys.token_for(keys.Seat(table.path.name, None))}"
    assert get(PHOTO, screen)[2]["x-content-type-options"] == "nosniff"
    with closing(sqlite3.connect(table.path)) as db, db:
        db.execute("UPDATE media SET media_type = 'text/html'")
    assert get(PHOTO, screen)[0] == 404


def test_a_part_of_a_sound_can_be_asked_for_and_a_secret_one_is_like_none(table):
    screen, line = f"token={keys.token_for(keys.Seat(table.path.name, None))}", keep(table, "Ana")
    whole = get(line, screen)[1]
    status, body, headers = get(line, screen, range="bytes=1-3")
    assert (status, body, headers["content-range"]) == (206, b"ggS", f"bytes 1-3/{len(whole)}")
    assert (headers["content-type"], headers["cache-control"]) == ("audio/ogg", "no-store")
    assert get(line, screen, range="bytes=7-")[:2] == (206, whole[7:])
    table.editor.make_secret(line)
    assert get(line, screen) == get(999, screen) == get(10**30, screen)
    assert get(line, screen)[0] == 404
