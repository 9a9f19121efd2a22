"""Pictures and recordings in a save, and the route that serves them."""

import sqlite3
from contextlib import closing
from hashlib import sha256
from threading import Thread

import pytest
from starlette.requests import Request

import cinecore
from cinecore.backstage import attach, attached
from cinecore.games.cinemania import Chips
from cinecore.storage.journal.media import Media
from cinecore.ui.server import access, keys, media
from tests.boards import guest
from tests.games.cinemania.stage import actor, on_set
from tests.games.hidden_roles.stage import act, dealt
from tests.support import state_of

SOUND = Media("audio/ogg", b"0123456789")
CLUE = Media("image/png", b"the top of the deck")


@pytest.fixture
def table(data):
    """Ed has peeked. What he saw has a picture, and the last public line a sound."""
    with dealt(path=data / "friday.cinecore") as table:
        act(table, "Ed", "peek", coins=3)
        attach(table, table.latest_lines("Ed")[-1].id, CLUE)
        attach(table, table.latest_lines()[-1].id, SOUND)
        yield table


def hashed(thing):
    return sha256(thing.data).hexdigest()


def who_may_have(table, thing):
    return [viewer for viewer in (None, *table.players) if attached(table, hashed(thing), viewer)]


def get(thing, query, **headers):
    scope = {
        "type": "http",
        "path_params": {"content_hash": hashed(thing)},
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
    }
    answer = media.serve(Request(scope))
    return answer.status_code, answer.body, dict(answer.headers)


def test_media_goes_to_those_who_may_read_its_line(table):
    assert who_may_have(table, SOUND) == [None, *table.players]
    assert who_may_have(table, CLUE) == ["Ed"]
    table.play(cinecore.Rename(name="Ed", to="Eddie"))
    table.play(cinecore.Rename(name="Bo", to="Ed"))
    assert who_may_have(table, CLUE) == ["Eddie"]
    table.editor.strike(table.latest_lines()[-1].id)
    assert who_may_have(table, SOUND) == []
    for _ in range(3):
        table.undo()
    assert who_may_have(table, CLUE) == []
    assert attached(table, hashed(CLUE), cinecore.DIRECTOR) == CLUE


def test_a_board_has_a_keyed_player_for_a_sound_and_no_trace_of_a_secret_picture(table):
    [player] = [element for element in guest(table, "Bo").board.styled("script")[0] if element.tag in ("audio", "img")]
    assert player.attributes["src"] == player.attributes["data-keyed"] == f"stored/{hashed(SOUND)}"
    assert hashed(CLUE) not in str(guest(table).nodes()) + repr(table.script().log)


def test_it_is_stored_once_outside_the_state_and_a_copy_of_the_file_has_it(table, tmp_path):
    state, big = state_of(table), Media("image/jpeg", bytes(range(256)) * 4000)
    for text in ("One.", "Two."):
        attach(table, table.say("Ana", text), big)
    copy = tmp_path / "copy.cinecore"
    copy.write_bytes(table.to_bytes())
    assert len(big.data) < copy.stat().st_size < 1.2 * len(big.data)
    with cinecore.open(copy) as again:
        assert (attached(again, hashed(big), None), state_of(again)) == (big, state)
        assert again.script().lines[-1].attachments == ((hashed(big), "image/jpeg"),)


def test_moves_are_made_while_a_save_is_being_copied(tmp_path, monkeypatch):
    def play_in_another_thread(seconds):
        players.append(Thread(target=table.play, args=(Chips(to="Ana", white=1),)))
        players[-1].start()
        players[-1].join(timeout=10)
        assert not players[-1].is_alive()

    players = []
    with on_set(path=tmp_path / "friday.cinecore") as table:
        attach(table, table.say("Ana", "A long song."), Media("audio/wav", bytes(4_000_000)))
        monkeypatch.setattr("cinecore.table.time.sleep", play_in_another_thread)
        (tmp_path / "copy.cinecore").write_bytes(table.to_bytes())
    assert len(players) > 3
    with cinecore.open(tmp_path / "copy.cinecore") as copy:
        assert actor(copy, "Ana").white + actor(copy, "Ana").bank == 3 + len(players) - 1


@pytest.mark.parametrize(
    ("line", "thing", "words"),
    [
        (1, Media("image/svg+xml", b"<svg/>"), 'but not "image/svg'),
        (1, Media("image/png", b""), "is empty"),
        (1, Media("image/png", bytes(20_000_001)), "larger than 20 MB"),
        (999, SOUND, "no longer in the script"),
    ],
    ids=["kind", "empty", "size", "line"],
)
def test_what_cannot_be_kept_is_refused_with_the_cause(table, line, thing, words):
    with pytest.raises(cinecore.Refused, match=words):
        attach(table, line, thing)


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


def test_a_part_of_a_sound_can_be_asked_for_and_a_strangers_save_cannot_serve_a_page(table):
    screen = f"token={keys.token_for(keys.Seat(table.path.name, None))}"
    status, body, headers = get(SOUND, screen, range="bytes=2-4")
    assert (status, body, headers["content-range"]) == (206, b"234", "bytes 2-4/10")
    assert (headers["content-type"], headers["x-content-type-options"]) == ("audio/ogg", "nosniff")
    assert get(SOUND, screen, range="bytes=7-")[:2] == (206, b"789")
    with closing(sqlite3.connect(table.path)) as db, db:
        db.execute("UPDATE media SET media_type = 'text/html'")
    assert get(SOUND, screen)[0] == 404
