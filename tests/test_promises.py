"""What has been released keeps working. Names are only ever added to these lists, and saves are never replaced."""

import json
import shutil
from hashlib import sha256
from importlib import import_module

import pytest

import cinecore
from app import ADDRESSES, OPEN_ROUTES
from cinecore import lab
from cinecore.app.server import keys
from cinecore.app.server.season import the_season
from cinecore.basics.chance import Random
from cinecore.cli import main
from cinecore.core.boom import Boom
from cinecore.core.catalogue import NAMES, find_game, folder_name, kinds_of_file
from cinecore.core.editing import Editor
from cinecore.files import Source
from cinecore.files.check import understand
from tests.film.stage import film_of
from tests.support import DATA, state_of, within

FROM_FORMAT_2 = ["format-2", "format-3"]  # tests/test_upgrade.py has the saves of format 1
PROMISED = {
    cinecore: """DIRECTOR ChangeSettings Cheer CinecoreError Move Question Refused Rename Script ShortName Table View
        new open""",
    lab: "PRESETS Results compare",
    cinecore.Table: """play why_not undo redo next_undo next_redo view say jot mark note record script events
        latest_lines editor history game name path players revision id seats rename to_bytes close play_bots""",
    Editor: """lines reword insert insert_before move move_before strike pin make_banter set_title set_logline
        set_director notes make_note make_secret undo""",
    cinecore.Script: "export dataframe",
}
FLAGS = {
    "serve": "--port --data --phones --public-url --no-browser --speech-model",
    "check": "--json",
    "export": """--format --cut --length -o --output --reel --night --totals --bloopers --no-banter --paper --voices
        --music""",
    "transcribe": "--speech-model --language",
    "simulate": "--games --players --seed --movie --bots --set --save --json",
}
PAGES = """lobby script premiere stats rules settings phones seat big-screen previously movies troupe auditions on-set
    wrap table playtest-lab score decks characters conflicts big-event play club members"""


def test_the_names_flags_and_addresses_that_the_docs_show_are_there():
    """tests/test_docs.py runs the docs' own programs."""
    assert [
        (owner, name) for owner, names in PROMISED.items() for name in names.split() if not hasattr(owner, name)
    ] == []
    for command, flags in FLAGS.items():
        assert set(flags.split()) <= {flag for option in main.get_command(None, command).params for flag in option.opts}
    assert set(PAGES.split()) <= {*ADDRESSES, *(route.path.rpartition("}")[2] for route in OPEN_ROUTES)}


@pytest.mark.parametrize("folder", FROM_FORMAT_2)
@pytest.mark.parametrize("name", NAMES)
def test_all_that_a_games_package_has_exported_still_is(name, folder):
    released = json.loads((DATA / folder / "exports.json").read_bytes())[name]
    assert set(released.split()) <= set(import_module(f"cinecore.games.{folder_name(name)}").__all__)


@pytest.mark.parametrize("path", sorted(DATA.glob("format-*/*.yaml")), ids=lambda path: path.name)
def test_released_yaml_reads_as_it_did(path):
    expected = json.loads(path.with_suffix(".json").read_bytes())
    assert within(expected, understand(Source.at(path), kinds_of_file).content.model_dump(mode="json"))


@pytest.mark.parametrize("folder", FROM_FORMAT_2)
@pytest.mark.parametrize("name", NAMES)
def test_a_released_save_reads_as_it_did_and_plays_on(name, folder, tmp_path):
    """Beside each lies a .read.json, with what the release that wrote it read in it."""
    expected = json.loads((DATA / folder / f"{name}.read.json").read_bytes())
    with cinecore.open(shutil.copy(DATA / folder / f"{name}.cinecore", tmp_path)) as table:
        assert within(expected["read"], read_in(table))
        assert expected["read"]["pictures"] and expected["read"]["recordings"]
        assert film_of(table, "directors").wardrobe.photos
        rng = Random(1)
        for _ in range(5):
            table.play(find_game(name).bot(table.view, rng))
        undone = []
        while table.next_undo:
            undone.append(table.undo())
        assert undone[-len(expected["undo"]) :] == expected["undo"]


def test_a_released_club_keeps_its_members_their_phones_and_their_season(data):
    for path in (DATA / "format-3").iterdir():
        if path.suffix == ".cinecore" or path.name in ("club.json", "keys.json"):
            shutil.copy(path, data)
    assert read_in_the_club() == json.loads((DATA / "format-3" / "club.read.json").read_bytes())


def read_in_the_club():
    season = the_season()
    return {
        "members": [[one.name, one.guest, one.chosen, one.voice] for one in season.club.members],
        "careers": {one.member.name: [one.games, len(one.wins), one.roles] for one in season.careers},
        "links": [list(keys.seat_for(token)) for token in ("mayas-phone", "the-television")],
        "troubles": season.troubles,
    }


def read_in(table):
    script, looks = table.script("directors", totals=True), table.save.media.looks()
    pictures = [table.save.media_for(name, None) for name in sorted(table.save.looks().photos() - {""})]
    recordings = [Boom(table.save).sound_of(line.id, None) for line in script if line.clip]
    return {
        "state": state_of(table).model_dump(mode="json"),
        "lines": [line.model_dump(mode="json", exclude_defaults=True) for line in script],
        "notes": [note.text for note in table.save.notes()],
        "looks": looks,
        "pictures": [sha256(picture.data).hexdigest() for picture in pictures],
        "recordings": [sha256(sound.data).hexdigest() for sound in recordings],
    }
