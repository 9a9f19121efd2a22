"""The socket's guards, tried with a client that is no browser."""

import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from cinecore.app.board import wire
from cinecore.app.server import keys
from tests.games.hidden_roles.stage import dealt

pytestmark = pytest.mark.slow


@pytest.fixture
def table(data):
    with dealt(path=data / "a.cinecore") as opened:
        yield opened


def socket_of(server, name, token=None, **options):
    token = token or keys.token_for(keys.Seat("a.cinecore", name))
    return connect(f"ws://127.0.0.1:{server.port}/board/guest?token={token}", proxy=None, **options)


def next_with(socket, key):
    """Take frames as a browser does, until one has this key."""
    while key not in (frame := json.loads(socket.recv(20))):
        socket.send('{"shown": 0}')
    return frame[key]


def test_it_checks_the_origin_and_the_token_and_a_reissued_link_closes_it(locked_server, table):
    with pytest.raises(InvalidStatus, match="403"):
        socket_of(locked_server, "Bo", origin="http://localhost:1")
    with socket_of(locked_server, "Bo", token="wrong") as socket:
        assert [list(json.loads(frame)) for frame in socket] == [["gone"]]
    with socket_of(locked_server, "Bo") as socket:
        name = next_with(socket, "drawing")["connection"]
        with connect(f"ws://127.0.0.1:{locked_server.port}/board/director?connection={name}", proxy=None) as other:
            assert [list(json.loads(frame)) for frame in other] == [["gone"]]
        with socket_of(
            locked_server, "Cy", keys.token_for(keys.Seat("a.cinecore", "Cy")) + f"&connection={name}"
        ) as cy:
            assert next_with(cy, "drawing")["connection"] != name
        keys.token_for(keys.Seat("a.cinecore", "Bo"), reissue=True)
        table.say("Ana", "Not for Bo's old phone.")
        assert json.loads(socket.recv(20)) == {"gone": "To join this game, ask the Director for a code."}
        with pytest.raises(ConnectionClosed):
            socket.recv(20)


def test_what_is_too_long_unreadable_too_rapid_or_too_many_is_refused(server, table):
    with socket_of(server, "Bo") as socket:
        for message, words in (("x" * (wire.MAX_MESSAGE + 1), "too long"), ("[", "not read"), (b"\xff", "not read")):
            socket.send(message)
            assert words in next_with(socket, "refused")
        with pytest.raises(ConnectionClosed, match="1008"):
            for _ in range(10 * wire.MAX_MESSAGES_A_SECOND):
                socket.send('{"shown": 0}')
            next_with(socket, "nothing")
    with ExitStack() as stack:
        for _ in range(wire.MAX_WIRES_A_SEAT):
            next_with(stack.enter_context(socket_of(server, "Cy")), "drawing")
        with pytest.raises(ConnectionClosed, match="1013"):
            stack.enter_context(socket_of(server, "Cy")).recv(20)


def test_a_phone_that_does_not_answer_holds_nobody_up_and_then_gets_only_the_latest(server, table):
    with socket_of(server, "Bo") as slow, socket_of(server, "Cy") as quick:
        for socket in (slow, quick):
            next_with(socket, "drawing")
        for number in range(5):
            table.say("Ana", f"Line {number}.")
            quick.send('{"shown": 0}')
            assert next_with(quick, "drawing")["revision"] == table.revision
        slow.send('{"shown": 0}')
        assert next_with(slow, "drawing")["revision"] == table.revision
