"""A friend who is away: what the public address offers, and what it does not."""

import pytest
from click.testing import CliRunner
from starlette.responses import Response

from app import ADDRESSES, OPEN_ROUTES
from cinecore.app.common import guests
from cinecore.app.server import access, from_afar, keys, rooms
from cinecore.app.server.door import Door
from cinecore.cli import main
from tests.games.hidden_roles.stage import dealt
from tests.test_streamlit import status_of

PUBLIC = "https://friday.example"
SIGNS = [{"x_forwarded_for": "203.0.113.7"}, {"forwarded": "for=203.0.113.7"}, {"via": "1.1 proxy"}]


@pytest.mark.parametrize("sign", SIGNS)
def test_a_forwarded_request_is_not_from_this_computer(sign, monkeypatch):
    monkeypatch.setattr(access, "locked", lambda: False)
    assert [status_of(page) for page in ("/on-set", "/stored/a")] == [200, 200]
    assert [status_of(page, **sign) for page in ("/on-set", "/stored/a")] == [403, 403]


@pytest.mark.parametrize("sign", [*SIGNS, {"host": "friday.example"}, {"origin": PUBLIC}])
def test_the_public_address_offers_only_guests_pages_even_to_the_director(sign, monkeypatch):
    monkeypatch.setenv(from_afar.CHOSEN_BY, PUBLIC)
    cookie = f"{access.cookie_name()}={keys.director_key()}"
    assert [status_of("/on-set"), status_of("/on-set", cookie=cookie)] == [403, 200]
    pages = ("/seat", "/on-set", "/_stcore/health", f"/?key={keys.director_key()}")
    assert [status_of(page, cookie=cookie, **sign) for page in pages] == [200, 403, 403, 403]
    assert status_of("/seat", origin="https://elsewhere.example", x_forwarded_for="203.0.113.7") == 403


def test_wrong_tokens_are_limited_by_address_and_a_friend_is_not_locked_out(data, monkeypatch):
    dealt(path=data / "a.cinecore").close()
    ana, bo = (keys.token_for(keys.Seat("a.cinecore", name)) for name in ("Ana", "Bo"))
    door, clock = Door(Response(), ADDRESSES, OPEN_ROUTES), [0.0]
    monkeypatch.setattr(from_afar, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))

    def tried(token, client="203.0.113.7"):
        return status_of(f"/seat?token={token}", door, client)

    assert {tried(token) for token in (ana, *["reissued"] * 50)} == {200}
    assert [tried(f"guess{n}") for n in range(from_afar.GUESSES)] == [200] * (from_afar.GUESSES - 1) + [429]
    assert [tried(bo), tried(ana), tried(bo, "203.0.113.8")] == [429, 200, 200]
    clock[0] += from_afar.FORGIVEN_AFTER
    assert tried(bo) == 200


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("https://Friday.Example/", PUBLIC),
        ("https://friday.example:443", PUBLIC),
        ("https://127.0.0.1:8443", "https://127.0.0.1:8443"),
        ("https://café.example", "https://xn--caf-dma.example"),
    ],
)
def test_a_public_address_is_read_as_a_browser_names_it(typed, read):
    assert from_afar.read_public_url(typed) == read


@pytest.mark.parametrize("typed", ["friday.example", "https://", "https://a.example/game", "https://a:b", "ftp://a"])
def test_any_other_is_refused_before_the_server_starts(typed):
    result = CliRunner().invoke(main, ["--public-url", typed, "--no-browser"])
    assert (result.exit_code, "is no public address" in result.output) == (1, True)


def test_their_big_screen_has_no_secret_no_control_and_nobodys_code(data):
    table = dealt(path=data / "a.cinecore")
    token, room = (
        keys.token_for(keys.Seat("a.cinecore", "Bo")),
        guests.connect(keys.token_for(keys.Seat("a.cinecore", None)), ""),
    )
    afar = guests.connect(token, "", watching=True)
    assert afar.drawing()["nodes"] == room.drawing()["nodes"]
    rooms.room_of(afar.table).invite({"Cy": "a link"})
    assert ["QR code" in str(one.drawing()["nodes"]) for one in (room, afar)] == [True, False]
    assert afar.drawing()["meanings"] == ""
    assert guests.connect(token, afar.tab.name) is not afar
    table.close()
