"""A Scene's own music."""

import pytest

import cinecore
from cinecore.basics.errors import BadFile
from cinecore.games.cinemania import Movie, NextScene
from cinecore.games.cinemania.screens.library import MOVIES
from cinecore.games.cinemania.screens.preparing import drafts
from cinecore.games.cinemania.screens.preparing.borrowing import borrow
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft
from cinecore.games.cinemania.screens.preparing.movie_edits import SCENES
from tests.boards import Screen, guest
from tests.games.cinemania.stage import at_the_inn
from tests.speech import as_wav, tone
from tests.test_contract import hooks

MOOR, HALL = as_wav(tone(0.2)), as_wav(tone(0.2, 660))
MOVIE = """title: Fog
roles: [{name: Jim Hawkins}, {name: Captain Smollett}]
scenes:
  - {heading: EXT. MOOR - NIGHT, music: %s}
  - {heading: INT. HALL - NIGHT}
"""


def fog(folder, name="the butler did it.wav", data=MOOR):
    (folder / name).write_bytes(data)
    (folder / "fog.yaml").write_text(MOVIE % name)
    return folder / "fog.yaml"


def playing(table):
    """What the big screen is told to play, as it may fetch it."""
    addresses = [one.attributes["data-music"] for one in guest(table).board if "data-music" in one.attributes]
    return [table.save.media_for(address.rpartition("/")[2], None).data for address in addresses]


def test_it_plays_in_its_scene_alone_and_its_name_is_not_shown(tmp_path):
    table = at_the_inn(fog(tmp_path))
    assert playing(table) == [MOOR]
    assert "butler" not in str(guest(table).nodes()) + str(guest(table, "Ana").nodes()) + str(table.view("Ana"))
    table.play(NextScene())
    assert playing(table) == []
    table.undo()
    assert playing(table) == [MOOR]


def test_it_travels_in_a_bundle(tmp_path):
    Movie.load(fog(tmp_path)).save(tmp_path / "away" / "fog.zip")
    assert playing(at_the_inn(tmp_path / "away" / "fog.zip")) == [MOOR]


def test_it_comes_with_a_borrowed_scene_and_outlasts_a_restart(tmp_path):
    lender, mine = Movie.load(fog(tmp_path)), Movie(title="Mine", roles=["Jim Hawkins", "Captain Smollett"])
    path = MOVIES.add("Mine", mine)
    draft = MovieDraft.of(path, mine)
    borrow(draft, SCENES, lender, lender.model_dump(mode="json")["scenes"][0])
    draft.keep()
    drafts._drafts.clear()
    assert playing(at_the_inn(MovieDraft.of(path, mine).save())) == [MOOR]


def test_a_file_dropped_on_set_takes_its_place_until_it_is_stopped(tmp_path):
    table = at_the_inn(fog(tmp_path))
    desk = next(filter(lambda one: one.buttons("Panel: Scenes"), (Screen(table, page) for page in pages(table))))
    desk.press("Panel: Scenes")
    desk.nodes()
    with pytest.raises(cinecore.Refused, match="cannot play MIDI"):
        desk.connection.take_file(b"MThd" + bytes(20))
    desk.connection.take_file(HALL)
    assert playing(table) == [HALL]
    desk.press("Stop the music")
    assert playing(table) == []


def pages(table):
    return hooks("cinemania").screens(table.view())


def test_a_kind_that_no_browser_plays_is_named(tmp_path):
    with pytest.raises(BadFile, match=r'"moor\.wma" is no kind of sound file'):
        Movie.load(fog(tmp_path, "moor.wma"))
    with pytest.warns(match='the music "moor.mp3" cannot be played: browsers cannot play AIFF'):
        movie = Movie.load(fog(tmp_path, "moor.mp3", b"FORM\0\0\0\0AIFF"))
    assert playing(at_the_inn(movie)) == []
