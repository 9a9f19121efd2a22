"""Casting a Movie on its sheet, and hearing a voice."""

import shutil

import pytest
from playwright.sync_api import expect

from cinecore.games.cinemania import Movie
from cinecore.media.film.voice_models import voices_folder
from tests.browser.harness import button, fill, finish, press, settle
from tests.browser.test_every_page import faults
from tests.browser.test_media import NOTE_THE_PLAYER
from tests.games.hidden_roles.stage import dealt
from tests.speech import need_the_voices
from tests.support import DATA


def test_notes_are_cast_on_one_sheet_and_a_reload_loses_nothing(page, server, data):
    shelf = data / "cinemania" / "movies"
    shelf.mkdir(parents=True)
    shutil.copy(DATA / "treasure-island.md", shelf)
    page.goto(f"{server.url}/movies?movie=treasure-island.md")
    button(page, "Casting").click()
    press(page, "Use the captain's cap for Captain Smollett", "Cast Long John Silver", "Hat: pirate hat")
    assert faults(page) == []
    page.reload()
    button(page, "Casting").click()
    press(page, "Cast Long John Silver")
    fill(page, "Search by word", "parrots")
    press(page, "Prop: parrot")
    button(page, "Save").click()
    expect(page.get_by_text("No unsaved edits")).to_be_visible()
    finish(page)
    movie = Movie.load(shelf / "treasure-island.yaml")
    assert (movie.roles[1].look, movie.feature_roles[0].look) == ("captain's cap", {"hat": "pirate hat", "prop": "🦜"})


@pytest.mark.slow
def test_a_voice_is_heard_before_it_is_picked(page, server, data):
    shutil.copytree(need_the_voices(), voices_folder(data))
    with dealt(path=data / "a.cinecore") as table:
        table.say("Ana", "It was not me.")
        page.goto(f"{server.url}/premiere")
        settle(page)
        press(page, "Cast the voices")
        page.evaluate(NOTE_THE_PLAYER)
        button(page, "Hear Linda, low").click()
        page.wait_for_function("window.sound?.currentTime > 0 && sound.duration > 1")
        assert table.save.looks().voice("Ana") == ""
        fill(page, "Voice of Ana", "Linda, low")
        assert table.save.looks().voice("Ana") == "Linda, low"
