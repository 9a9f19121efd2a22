"""Our worlds, and a table's own."""

import re
import shutil
from pathlib import Path

import pytest

import cinecore
from cinecore import ChangeSettings, Refused
from cinecore.core.catalogue import kinds_of_file
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.files import Source
from cinecore.files.check import understand
from cinecore.files.paths import shipped
from cinecore.games.hidden_roles import GAME, NewScene, Rematch, World
from cinecore.games.hidden_roles.rules.worlds import FOLDER, WORLDS, find_world
from tests.games.hidden_roles.stage import CAST, act, dealt, smite, told
from tests.support import state_of

OFFICE = """\
name: The {Office} Party
places:
  - int. office - night
  - heading: INT. KITCHEN - NIGHT
    description: The {fridge} hums.
  - EXT. CAR PARK - NIGHT
wordings:
  death:
    - "{target} is let go."
    - "{target} was {role}."
  deth: Oops.
"""


@pytest.fixture
def office(tmp_path):
    path = tmp_path / "office.yaml"
    path.write_text(OFFICE, encoding="utf-8")
    return path


def new(**options):
    return cinecore.new("hidden-roles", list(CAST), **{"seed": 1} | options)


def headings(table):
    return [line.text for line in table.script() if line.kind == "heading"]


def test_every_shipped_file_is_a_world_with_nothing_doubtful_in_it():
    files = sorted(shipped(FOLDER).glob("*.yaml"))
    assert [file.stem for file in files] == sorted(WORLDS)
    for file in files:
        reading = understand(Source.at(file), kinds_of_file)
        assert (type(reading.content), list(reading.doubts)) == (World, [])


@pytest.mark.parametrize("name", WORLDS)
def test_a_whole_game_stays_in_its_world_and_uses_its_jokes_in_turn(name):
    names, world = bot_names(7), find_world(name)
    table = played_by_bots(GAME, names, WORLDS.index(name), {"world": name})
    opening, first, *later = headings(table)
    assert (opening, first) == (world.outside, world.places[0].heading)
    assert later
    assert set(later) <= {place.heading for place in world.places[1:]}
    assert table.script().title in world.titles
    assert world.name not in state_of(table).model_dump_json()
    # The rules' own facts may repeat, but a joke of the world's is not told twice while another is left.
    text = re.sub(rf"\b({'|'.join(names)})\b", "N", told(table, "directors"), flags=re.I)
    for key, jokes in world.colour(1).items():
        times = [text.count(joke) for joke in jokes if "{" not in joke and len(joke.split()) >= 5]
        assert not times or max(times) - min(times) <= 1, key


def test_a_random_world_goes_by_the_seed_and_a_rematch_takes_another():
    worlds = [new(seed=seed).view().world for seed in range(30)]
    assert set(worlds) == set(WORLDS)
    table = new(seed=7)
    assert table.view().world == worlds[7]
    for _ in range(12):
        last = table.view().world
        table.play(Rematch())
        assert table.view().world != last


def test_the_setting_holds_from_the_next_deal():
    table = new(world="Night Train")
    table.play(ChangeSettings(changes={"world": "court"}))
    assert table.view().world == "train"
    for _ in range(2):
        table.play(Rematch())
        assert table.view().world == "court"


def test_a_world_that_is_not_there_is_refused():
    with pytest.raises(Refused, match="spaceship"):
        new(world="mars")
    with pytest.raises(Refused, match="give its file"):
        new(world="own")
    with pytest.raises(Refused, match="no world of its own"):
        new().play(ChangeSettings(changes={"world": "own"}))


def test_a_name_and_one_place_are_enough_for_a_whole_game():
    table = played_by_bots(GAME, bot_names(5), 2, {"world": World(name="Home", places="Shed")})
    assert table.view().ending
    assert table.script().title == "Home"
    assert set(headings(table)) == {"EXT. HOME", "SHED"}


def test_an_own_world_lives_on_in_the_save_and_describes_each_place_once(office, tmp_path):
    with pytest.warns(UserWarning, match="passed over"):
        new(world=str(office), path=tmp_path / "night.cinecore").close()
    office.unlink()
    with cinecore.open(tmp_path / "night.cinecore") as table:
        for _ in range(6):
            table.play(NewScene())
        assert table.script().title == "The {Office} Party"
        assert headings(table)[1] == "INT. OFFICE - NIGHT"
        assert headings(table).count("INT. KITCHEN - NIGHT") == 3
        assert told(table).count("The {fridge} hums.") == 1


def test_a_bad_wording_or_key_is_a_warning_and_costs_no_move(office):
    reading = understand(Source.at(office), kinds_of_file)
    secret, unknown = map(str, reading.doubts)
    assert ':10: warning: this wording is passed over: "death" cannot use {role}' in secret
    assert 'did you mean "death"?' in unknown
    table = dealt(world=reading.content)
    for _ in range(5):  # one death more than there are general wordings
        smite(table, "Ana", "Bo")
        act(table, "Ana", "revive", "Bo", coins=9)
    assert told(table).count("Bo is let go.") == 1


def test_a_game_in_an_old_save_goes_on_in_the_hotel(tmp_path):
    path = shutil.copy(Path(__file__).parents[2] / "data/format-1/hidden-roles.cinecore", tmp_path)
    with cinecore.open(path) as table:
        assert table.view().world == "hotel"
        table.play(NewScene())
        assert headings(table)[-1] in {place.heading for place in find_world("hotel").places}
