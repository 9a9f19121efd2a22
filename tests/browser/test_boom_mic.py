"""The boom mic in a real browser, whose microphone is a file."""

import re
from difflib import get_close_matches
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import cinecore
from cinecore.app.server import keys
from cinecore.core.boom import Boom
from cinecore.games.cinemania import EndFight, StartFight
from cinecore.media.sound import speech_to_text
from cinecore.media.sound.sounds import read_sound
from tests.browser.harness import PHONE, Server, button, download, fits_the_window, menu, press, settle
from tests.browser.microphone import listen, until_heard
from tests.games.cinemania.stage import on_set
from tests.games.hidden_roles.stage import dealt
from tests.sound.stage import speeches
from tests.speech import need_the_model, quiet, spoken, tone

pytestmark = pytest.mark.slow

# The model is sure of these words in eSpeak's voice, wherever the browser happens to cut its packets.
DENIAL = "I have never seen this man before."


def test_two_players_lines_are_kept_and_outlast_the_server(hearing, new_page, tmp_path):
    model, data = need_the_model(), tmp_path / "own"
    data.mkdir()
    dealt(path=data / "friday.cinecore").close()
    room = [quiet(1), spoken(DENIAL), quiet(5), spoken("Where is the money?"), quiet(60)]
    page, phone = hearing(*room), new_page(PHONE)
    with Server(data, "--phones", "--speech-model", str(model)) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("CINECORE_DATA", str(data))
        page.goto(f"{server.url}/table?key={keys.director_key()}")
        phone.goto(f"{server.url}/seat?token={keys.token_for(keys.Seat('friday.cinecore', 'Bo'))}")
        settle(phone)
        expect(phone.locator(".on-air")).to_have_count(0)
        listen(page)
        expect(phone.get_by_text("The Director's microphone is listening")).to_be_visible()
        assert phone.request.post(f"{server.url}/boom/keep").status == 403
        until_heard(page, 4)
        press(page, "Income")
        page.keyboard.press("Shift+Digit1")
        expect(button(phone, re.compile("Play: I have never seen"))).to_be_visible(timeout=60_000)
        assert fits_the_window(page)

        menu(page, "Stats")
        expect(page.locator(".board")).to_have_count(0)
        until_heard(page, 11.5)
        menu(page, "Play")
        button(page, "Keep a line for Bo").dblclick()
        expect(page.locator(".clip-row")).to_have_count(2)
        server.kill()  # before the second line can have its words
        page.keyboard.press("m")
        expect(page.get_by_text("A kept line is waiting in this tab")).to_be_visible()

        server.start()
        expect(button(page, "Play: Where is the money?")).to_be_visible(timeout=60_000)
        expect(button(page, "Play: That was good.")).to_be_visible()
        button(page, "Stop listening").click()
        expect(phone.locator(".on-air")).to_have_count(0)
        assert page.evaluate("track.readyState") == "ended"
        page.get_by_role("link", name="Script").click()
        page.get_by_text("Recordings").click()
        bundle = ZipFile(BytesIO(download(page, "The script with its sound")))
        assert "Traceback" not in server.output

    script, *sounds = (bundle.read(name) for name in bundle.namelist())
    assert script.index(DENIAL.encode()) < script.index(b"Where is the money?")
    heard_back = [speech_to_text.hear(model, read_sound(sound), [], "en")[0].text.lower() for sound in sounds]
    said = [DENIAL.lower(), "where is the money?"]
    assert [get_close_matches(words, said) for words in heard_back[:2]] == [said[:1], said[1:]], heard_back
    with cinecore.open(data / "friday.cinecore") as table:
        assert [line.kind for line in table.script().lines[-3:]] == ["dialogue", "action", "dialogue"]
        assert speeches(table) == [f"ANA: {DENIAL}", "BO: Where is the money?"]


def test_two_phones_tap_for_one_line_and_the_director_speaks_a_last_word(hearing, new_page, tmp_path):
    data = tmp_path / "own"
    data.mkdir()
    page = hearing(quiet(1), tone(1.5), quiet(6), tone(1), quiet(60))
    with (
        on_set(path=data / "friday.cinecore") as table,
        Server(data, "--phones") as server,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("CINECORE_DATA", str(data))
        page.goto(f"{server.url}/on-set?key={keys.director_key()}")
        ana, bo, wall = phones = new_page(PHONE), new_page(PHONE), new_page()
        for phone, name in zip(phones, ("Ana", "Bo", None), strict=True):
            phone.goto(f"{server.url}/seat?token={keys.token_for(keys.Seat('friday.cinecore', name))}")
            settle(phone)
        listen(page)
        until_heard(page, 3)
        for phone in (ana, bo):
            button(phone, "Knock said it").click()
        expect(page.get_by_text("kept by Ana")).to_be_visible()
        button(bo, "That was good").click()
        expect(wall.locator(".applause")).to_have_css("opacity", "1")
        expect(wall.locator(".applause")).to_have_css("opacity", "0")

        table.play(StartFight())
        table.play(EndFight())
        until_heard(page, 10)
        page.get_by_text("Hold, and say it").click()
        expect(page.get_by_text("How does the fight end?")).to_have_count(0)
        kept = [(line.speaker, line.kept_by, line.aside) for line in Boom(table.save).lines()]
        assert kept == [("Knock", "Ana", ""), ("Director", "", "V.O.")]


def test_with_no_model_lines_are_held_sung_typed_and_deleted_and_trouble_gets_a_sentence(hearing, server, data):
    page = hearing(*[tone(0.8) + quiet(0.5)] * 40)
    with dealt(path=data / "friday.cinecore") as table:
        page.goto(f"{server.url}/table")
        settle(page)
        revision = table.revision
        page.keyboard.press("Shift+Digit1")  # with the microphone off, this must not be the game's own 1
        page.evaluate("window.refuse = true")
        button(page, "Listen with the boom mic").click()
        expect(page.get_by_text("The microphone was refused.")).to_be_visible()
        assert table.revision == revision
        page.evaluate("window.refuse = false")
        listen(page)
        page.wait_for_function("document.querySelector('.boom-sign meter').value > 60")

        page.keyboard.down("Shift")
        page.keyboard.down("Digit2")
        page.keyboard.up("Shift")
        page.keyboard.down("Digit2")  # it repeats, and is now a plain 2
        until_heard(page, 3)
        expect(page.get_by_text("Recording Bo until you let go.")).to_be_visible()
        page.keyboard.up("Digit2")
        button(page, "Keep a whole song").click()
        until_heard(page, 5)
        page.evaluate("track.dispatchEvent(new Event('ended'))")
        expect(page.get_by_text("The microphone has been unplugged")).to_be_visible()
        button(page, "Keep a line for Cy").click()
        expect(page.locator(".clip-row")).to_have_count(2)
        kept = {line.speaker: line for line in Boom(table.save).lines()}
        assert (kept["Bo"].clip.guessed, kept["Cy"].aside, kept["Cy"].clip.end >= 5) == (False, "singing", True)
        assert table.view().turns == 0

        button(page, "Fix: Bo").click()
        page.keyboard.type("Beep.\n")
        expect(button(page, "Play: Beep.")).to_be_visible()
        press(page, "Fix: Beep.", "Delete its sound…", "Delete for good")
        assert (speeches(table), len(Boom(table.save).lines())) == (["BO: Beep."], 1)
        page.get_by_role("link", name="Script").click()
        page.get_by_text("Recordings").click()
        button(page, "Delete all recordings…").click()
        button(page, "Delete them for good").click()
        expect(page.get_by_text("Nothing has been recorded.")).to_be_visible()
