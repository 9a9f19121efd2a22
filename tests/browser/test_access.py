import http.client
import json
import re
import stat

import psutil
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import cinecore
from cinecore.app.server import keys
from tests.browser.harness import PHONE, Server, button, enter, press, settle
from tests.games.cinemania.stage import on_set

pytestmark = pytest.mark.slow

ASK = "To join this game, ask the Director for a code."


@pytest.fixture
def friday(data):
    on_set(path=data / "friday.cinecore", name="Secret Friday").close()
    return "friday.cinecore"


class ByStreamlit(Server):
    def command(self):
        flags = [f"--server.port={self.port}", "--server.headless=true", *self.flags]
        return ["-m", "streamlit", "run", "app.py", *flags]


def status(server, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("POST" if body else "GET", path, body, headers)
    return connection.getresponse().status


@pytest.mark.parametrize(("kind", "flag"), [(Server, "--phones"), (ByStreamlit, "--server.address=0.0.0.0")])
def test_on_a_network_even_this_computer_needs_the_key(page, data, friday, kind, flag):
    with kind(data, flag) as server:
        for address in ("on-set", "", "script?key=wrong", "seat?token=wrong", "big-screen", f"phones?save={friday}"):
            page.goto(f"{server.url}/{address}")
            expect(page.get_by_text(ASK)).to_be_visible()
            assert page.get_by_text("Lobby").count() == 0
        assert status(server, "/media/anything") == status(server, "/_stcore/health") == status(server, "/new") == 403

        page.goto(re.search(r"The Director's link: (\S+)", server.output)[1])
        page.reload()
        expect(page.get_by_role("button", name="Resume Secret Friday")).to_be_visible()
        assert keys.director_key() not in page.url + page.evaluate("document.cookie")
        assert stat.S_IMODE((data / "keys.json").stat().st_mode) == 0o600

        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket.url))
        button(page, "Resume Secret Friday").click()
        press(page, "Ana takes a white chip")
        cookie = "; ".join(f"{one['name']}={one['value']}" for one in page.context.cookies())
        for sent, frame in ((cookie, "drawing"), ("", "gone")):
            with connect(sockets[-1], additional_headers={"cookie": sent}, proxy=None) as socket:
                assert list(json.loads(socket.recv())) == [frame]
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", proxy=None)


def test_streamlit_run_alone_stays_on_this_computer_and_needs_no_key(page, data, friday):
    with ByStreamlit(data) as server:
        page.goto(f"{server.url}/on-set")
        settle(page)
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {end.ip for each in sockets for end in (each.laddr, each.raddr) if end} == {"127.0.0.1"}


def test_the_director_sees_who_is_connected_and_can_cut_a_link_off(new_page, locked_server, data, friday):
    director, phone = new_page(), new_page(PHONE)
    director.goto(f"{locked_server.url}/phones?key={keys.director_key()}")
    director.get_by_text("Bo", exact=True).click()
    expect(director.get_by_alt_text("QR code for Bo")).to_be_visible()
    seat = re.search(r"/seat\?token=\S+", director.get_by_test_id("stCode").inner_text())[0]
    phone.goto(locked_server.url + seat)
    enter(phone, "ana: I am not Ana.")
    expect(phone.get_by_role("log", name="Latest lines")).to_contain_text("Thomasana: I am not Ana.")
    expect(director.get_by_text("Connected: Bo")).to_be_visible()
    with cinecore.open(data / friday) as table:
        table.play(cinecore.Rename(name="Bo", to="Beau"))
        table.play(cinecore.Rename(name="Ana", to="Bo"))
    expect(phone.get_by_role("heading", name="Beau")).to_be_visible()
    director.reload()
    director.get_by_text("Beau", exact=True).click()
    button(director, "Reissue this link").click()
    expect(phone.get_by_role("main")).to_have_text(ASK, use_inner_text=True)
