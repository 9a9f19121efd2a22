"""A Director, five phones and a big screen, with everything that the guests receive on record."""

import json
import re

import pytest
from playwright.sync_api import expect

import cinecore
from cinecore.app.server import keys
from cinecore.basics.chance import Random
from cinecore.core.simulation import bot_names
from cinecore.games.hidden_roles import Override
from tests import boards
from tests.browser.harness import LAPTOP, PHONE, button, fill, press
from tests.games.hidden_roles.contract import reshuffle
from tests.support import NOSFERATU, in_memory, state_of

pytestmark = pytest.mark.slow

NAMES = bot_names(5)
SEED = 918273645546372819


class Guest:
    def __init__(self, page):
        self.page, self.frames, self.unread, self.responses = page, [], [], []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self.frames.append(frame)))
        page.on("requestfinished", lambda request: self.unread.append(request.response()))

    def read(self):
        """Do this before leaving a page, since the browser then forgets its responses."""
        unread, self.unread = self.unread, []
        for response in unread:
            assert "/static/" not in response.url and "_stcore" not in response.url  # nothing of Streamlit's
            # What is under /art/ is named by a board, and the browser drops it as soon as it is off the screen.
            skipped = "/art/" in response.url
            body = b"" if skipped else response.body()
            self.responses.append((response, body))

    def received(self):
        """Every frame and response so far, as bytes."""
        self.read()
        return b"".join(
            [
                *map(str.encode, self.frames),
                *(str(response.headers).encode() + body for response, body in self.responses),
            ]
        )

    def boards(self):
        """Each board that has been sent, as JSON text. Nothing else in any frame can hold a word of the game."""
        frames = [json.loads(frame) for frame in self.frames]
        drawings = [frame.pop("drawing") for frame in frames if "drawing" in frame]
        boards = [json.dumps(drawing.pop("nodes"), ensure_ascii=False) for drawing in drawings]
        for frame in frames:
            assert {type(value) for value in frame.values() if value} <= {int, bool}, frame
        for drawing in drawings:
            assert re.fullmatch(r"[\w-]{22}", drawing.pop("connection"))
            assert re.fullmatch(r"[a-z0-9-]+ (phone|projected)", drawing.pop("style"))
            assert re.fullmatch(r"[0-9a-f ]*", " ".join(map(str, drawing.values()))), drawing
        return boards


class Party:
    def __init__(self, server, new_page):
        self.server, self.director = server, new_page()
        self.guests = {name: Guest(new_page(PHONE if name else LAPTOP)) for name in (*NAMES, None)}

    def sit(self, table, page):
        self.table = table
        self.tokens = {name: keys.token_for(keys.Seat(table.path.name, name)) for name in self.guests}
        self.director.goto(f"{self.server.url}/{page}?key={keys.director_key()}")
        for name, guest in self.guests.items():
            guest.page.goto(f"{self.server.url}/{'seat' if name else 'big-screen'}?token={self.tokens[name]}")
        self.catch_up()

    def catch_up(self, *names):
        for page in [self.guests[name].page for name in names or self.guests] + [self.director]:
            expect(page.locator(".board")).to_have_attribute("data-revision", str(self.table.revision), timeout=60_000)

    def tap(self, name, *buttons):
        self.catch_up(name)
        press(self.guests[name].page, *buttons)

    def tap_together(self, buttons):
        self.catch_up()
        moment = self.director.evaluate("Date.now()") + 1500
        for name, label in buttons.items():
            button(self.guests[name].page, label).evaluate(
                "(it, at) => { setTimeout(() => it.click(), at - Date.now()) }", moment
            )

    def assert_no_key_leaked(self):
        secrets = [secret.encode() for secret in (*self.tokens.values(), keys.director_key(), str(SEED))]
        for guest in self.guests.values():
            received = guest.received()
            assert b'"nodes"' in received and b"<main" in received  # so both responses and frames are on record
            assert not [secret for secret in secrets if secret in received]


@pytest.fixture
def party(new_page, locked_server):
    return Party(locked_server, new_page)


def test_five_sealed_bids_at_the_same_moment(party, data):
    with cinecore.new("cinemania", NAMES, path=data / "a.cinecore", movie=NOSFERATU, seed=SEED) as table:
        party.sit(table, "auditions")
        roles = dict(zip(NAMES, (role.name for role in table.view().open_roles), strict=True))
        for name, role in roles.items():
            fill(party.guests[name].page, f"{name}'s Role", role)
            fill(party.guests[name].page, f"{name}'s bid", 3)
        party.tap_together({name: f"Seal {name}'s bid" for name in NAMES})
        expect(party.director.get_by_text("✉ Sealed")).to_have_count(5)
        party.catch_up()
        for name, guest in party.guests.items():
            assert set(re.findall(r'"3 for ([^"]+)"', "".join(guest.boards()))) == ({roles[name]} if name else set())

        press(party.director, "Reveal the bids", "Start shooting")
        party.catch_up()
        press(party.director, "Undo: Shooting starts", "Redo: Shooting starts")
        party.catch_up()
        for name, guest in party.guests.items():
            cards = set(re.findall(r'"((?:10|[2-9AJQK])[♦♠♥♣])"', "".join(guest.boards())))
            assert cards == (set(table.view(name).actor(name).hand) if name else set())
        party.assert_no_key_leaked()


def drawn_without_secrets(table, name):
    """The board that this guest would get if all that they cannot know were different."""
    state = state_of(table).model_copy(deep=True)
    reshuffle(state, name, Random(1))
    assert state.hands != state_of(table).hands
    with in_memory(table, state) as copy:
        return json.dumps(boards.guest(copy, name).nodes(), ensure_ascii=False)


def in_any_run(board):
    """Each run of a server has its own addresses for its art. A card's name is still there, under its picture."""
    return re.sub(r"art/\w+\.svg", "art", board)


def test_a_game_of_hidden_roles_across_a_restart(party, data):
    with cinecore.new("hidden-roles", NAMES, path=data / "a.cinecore", seed=SEED, passives=False) as table:
        seen = {name: set() for name in party.guests}

        def note_what_may_be_shown():
            party.catch_up()
            for name in seen:
                seen[name].add(drawn_without_secrets(table, name))

        def up():
            return table.view().turn.by

        lead = up()
        party.sit(table, "table")
        note_what_may_be_shown()
        party.tap(lead, "Do business")
        note_what_may_be_shown()
        for name in [name for name in NAMES if name != lead][:3]:
            party.tap(name, re.compile("^Pass"))
            note_what_may_be_shown()
        press(party.director, "No challenge")  # the last phone has gone quiet
        note_what_may_be_shown()

        party.server.kill()
        party.guests[lead].read()
        party.guests[lead].page.goto("about:blank")
        party.server.start()
        party.guests[lead].page.goto(f"{party.server.url}/seat?token={party.tokens[lead]}")
        detective = up()
        table.play(Override(name=detective, coins=18))
        note_what_may_be_shown()
        party.tap(detective, "Peek at the deck")
        note_what_may_be_shown()
        for label in ("No challenge", "Undo: No challenge", "No challenge"):
            press(party.director, label)
            note_what_may_be_shown()
        expect(party.guests[detective].page.locator(".hold")).to_contain_text("On top of the deck")
        for name, guest in party.guests.items():
            assert set(map(in_any_run, guest.boards())) == set(map(in_any_run, seen[name]))

        last = up()
        table.play(Override(name=last, coins=15))
        party.tap(last, "Smite", f"Smite {lead}")
        expect(party.guests[None].page.get_by_role("heading", name="The Bad end")).to_be_visible()
        party.assert_no_key_leaked()
