"""Nobody has a face until someone has chosen it, and how one is chosen."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import cinecore
from cinecore.app.common import playing, premiere
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.filming import film_of
from cinecore.core.results import people_in
from cinecore.core.simulation import bot_names, played_by_bots
from cinecore.files import load
from cinecore.files.paths import shipped
from cinecore.games import studio13
from cinecore.games.cinemania import (
    AddExtra,
    Cast,
    EndMovie,
    Extra,
    FeatureRole,
    Movie,
    OpenAuditions,
    PayExperience,
    Role,
    Scene,
    StartFight,
    StartShooting,
)
from cinecore.games.cinemania.movies.casting import looks_of
from cinecore.games.cinemania.screens.preparing import casting_page
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft
from cinecore.games.studio13.rules.roster import sample_cast
from cinecore.media.film.drawing import draw
from cinecore.script.looks.appearance import Look, as_typed, read_look
from cinecore.script.looks.offers import found, suggested_by
from cinecore.script.screenplay import CutOptions
from tests.boards import PlainScreen, Screen, guest
from tests.support import DATA
from tests.test_faces import faces_on, photo

HOUND = Movie(
    title="The Hound",
    roles=[Role(name="Holmes", look="🔍"), Role(name="Watson", look={"hair": "neat", "skin": "pale", "hat": "🎩"})],
    feature_roles=[FeatureRole(name="The Hound"), FeatureRole(name="Gerald", look="🦁")],
    extras=[Extra(name="Convicts", count=5)],
    scenes=[Scene(heading="EXT. MIRE")],
)


def on_set(movie=HOUND):
    table = cinecore.new("cinemania", ["Ana", "Bo"], movie=movie, seed=1)
    for name, role in zip(table.players, movie.roles, strict=True):
        table.play(Cast(name=name, role=role.name))
    table.play(StartShooting())
    return table


def look(table, seat="", role=""):
    return table.save.looks().of(seat, role)


@pytest.mark.parametrize("game", NAMES)
def test_a_player_is_a_silhouette_even_with_a_bots_name_but_a_demo_is_cast(game):
    names = bot_names(5)
    assert all(look(cinecore.new(game, names), name).is_a_silhouette for name in names)
    demo = played_by_bots(find_game(game), names, 1, {}, 3)
    assert not any(look(demo, seat).is_a_silhouette for seat in demo.seats.values())


def test_a_name_gives_nobody_a_face_even_one_from_our_movies():
    movie = Movie(title="Mine", roles=["Tiny", "Button"], feature_roles=["The Hound", "Anton"], extras=["Swans"])
    table = on_set(movie.model_copy(update={"scenes": HOUND.scenes}))
    looks = [look(table, role=name) for name in ("The Hound", "Anton", "Swans")]
    looks += [look(table, "Ana", "Tiny"), look(table, "Bo", "Button")]
    assert all(one.is_a_silhouette for one in looks)
    assert len({one.colour for one in looks}) == len(looks)


def test_only_our_own_sheets_bring_the_sample_casts_faces():
    table = cinecore.new("studio13", [], roster=sample_cast())
    assert not any(look(table, seat).is_a_silhouette for seat in table.seats.values())
    theirs = sample_cast().characters[0].model_copy(update={"player": "Somebody else"})
    table = cinecore.new("studio13", [], roster=studio13.Roster(characters=[theirs]))
    assert look(table, theirs.name).is_a_silhouette


def test_everyone_whom_we_ship_is_cast():
    movies = [load(Movie, path) for path in shipped("cinemania").glob("*/*.yaml")]
    people = [one for movie in movies for one in (*movie.roles, *movie.feature_roles, *movie.extras)]
    assert len(people) > 100
    assert [one.name for one in people if not one.look] == []


def test_an_actor_keeps_their_own_head_and_the_role_adds_a_costume():
    table = on_set()
    assert look(table, "Bo", "Watson") == Look(colour="teal", hat="top hat")
    assert look(table, role="Watson").skin == "pale"  # on the poster
    phone = guest(table, "Bo")
    phone.press("Choose your face")
    phone.press(phone.buttons("Face 5: dark")[0])
    assert phone.buttons("Choose your face") == phone.buttons("Face ") == []
    assert look(table, "Bo").skin == "dark"
    assert look(table, "Bo", "Watson") == look(table, "Bo")._replace(hat="top hat")
    phone = guest(table, "Ana")
    phone.press("Choose your face")
    phone.connection.take_file(photo())
    assert look(table, "Ana", "Holmes") == Look(photo=look(table, "Ana").photo, prop="🔍")
    assert look(table, "Ana").photo


def test_a_player_who_keeps_the_silhouette_is_not_asked_again():
    phone = guest(on_set(), "Ana")
    phone.press("Choose your face", "No face")
    assert phone.buttons("Choose your face") == []


def test_a_word_in_a_name_is_offered_and_two_clicks_on_set_take_it():
    table = on_set()
    desk = Screen(table, playing.draw)
    desk.press("Change The Hound's face")
    assert desk.button("Use the wolf for The Hound").text == "Use 🐺?"
    assert look(table, role="The Hound").is_a_silhouette
    desk.press("Use the wolf for The Hound")
    assert look(table, role="The Hound").creature == "🐺"
    desk.press("No creature", "Done", "Change Holmes's face", "Hat: deerstalker")
    assert look(table, role="The Hound").is_a_silhouette
    assert (look(table, "Ana", "Holmes").hat, look(table, "Ana").hat) == ("deerstalker", "")


def test_the_sheet_in_a_save_has_everyone_once_and_a_creature_can_stand_for_an_actor():
    table = on_set()
    desk = Screen(table, playing.draw)
    desk.press("More panels", "Panel: Cast", "Casting")
    names = ["Holmes", "Watson", "The Hound", "Gerald", "Convicts", "Ana", "Bo"]
    assert desk.buttons("Cast ") == [f"Cast {name}" for name in names]
    desk.press("Cast Watson")
    desk.fill("Search by word", "robots")
    desk.press("Creature: robot")
    assert look(table, "Bo", "Watson") == Look(colour="teal", creature="🤖", hat="top hat")
    assert look(table, "Bo") == Look(colour="teal")


def test_the_people_of_a_film_are_cast_at_its_premiere():
    table = on_set()
    table.say("Gerald", "Roar.")
    foyer = Screen(table, premiere.draw)
    foyer.press("Casting", "Cast Gerald", "Hat: crown")
    film = film_of(table, CutOptions())
    assert film.wardrobe.look(film.speakers[0]) == Look(colour="red", creature="🦁", hat="crown")


def test_extras_are_a_crowd_on_the_big_screen_but_only_once_they_are_known():
    table = on_set()
    table.play(AddExtra(extra=Extra(name="Bats", count=2, look="🦇")))
    assert [look(table, role=name).crowd for name in ("Convicts", "Bats", "Gerald")] == [3, 2, 1]
    wall = guest(table)
    assert [one.attributes.get("aria-label") for one in wall.board.styled("place")] == [None, None, "Bats"]
    before = faces_on(wall)
    table.play(StartFight(extras={"Convicts": 5}))
    assert [one.attributes["aria-label"] for one in wall.board.styled("foe")] == ["Convicts"]
    assert faces_on(wall) != before


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ("Gerald the lion", "🦁"),
        ("Dire Wolves", "🐺"),
        ("Spider monkey", "🐒"),
        ("Zombies", "🧟"),
        ("🐙 Eight", "🐙"),
        ("The King", "crown"),
        ("Catherine Batley", None),
        ("Stapleton", None),
        ("Sir Henry", None),
    ],
)
def test_only_a_whole_word_calls_something_to_mind(name, offered):
    offer = suggested_by(name)
    assert (offer and offer.value) == offered


@pytest.mark.parametrize(
    ("kind", "typed", "first"),
    [
        ("creature", "HOUNDS", "🐺"),
        ("creature", "hedgeh", "🦔"),
        ("creature", "wave", "🌊"),
        ("prop", "parrot", "🦜"),
        ("prop", "knives", "🗡"),
        ("prop", "🗡️", "🗡"),
        ("hat", "sheriff", "cowboy hat"),
        ("hat", "🎩", "top hat"),
    ],
)
def test_a_search_goes_by_word(kind, typed, first):
    assert found(kind, typed)[0].value == first
    assert found(kind, "xyzzy") == []


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("🐺", {"creature": "🐺"}),
        ("🚂", {"creature": "🚂"}),
        ("🧙‍♀️", {"creature": "🧙‍♀️"}),
        ("🎩", {"hat": "top hat"}),
        ("⛑️", {"hat": "hard hat"}),
        ("🗡️", {"prop": "🗡"}),
        ("🦁👑⚔️", {"creature": "🦁", "hat": "crown", "prop": "⚔"}),
        ("Chef’s Hat, 🍳", {"hat": "chef's hat", "prop": "🍳"}),
        ({"Hair color": "Gray", "prop": "🦜"}, {"hair_colour": "grey", "prop": "🦜"}),
        ({"creature": "🌊"}, {"creature": "🌊"}),
    ],
)
def test_a_look_is_read_as_it_is_typed_and_can_be_written_again(typed, read):
    assert read_look(typed) == read == read_look(as_typed(read))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("tall and grim", '"tall and grim" is no look that can be drawn'),
        ("🐺🦁", "more than one creature"),
        ("☃⸮", "no drawing of"),
        ("{skin: purple}", 'there is no skin "purple"; use pale'),
        ("{height: tall}", 'a look has no "height"'),
        ("{hat: [a]}", "a look is an emoji"),
    ],
)
def test_a_look_that_cannot_be_drawn_is_refused_with_its_line(typed, cause, tmp_path):
    path = tmp_path / "movie.yaml"
    path.write_text(f"title: A\nroles:\n  - name: B\n    look: {typed}\n", encoding="utf-8")
    with pytest.raises(cinecore.CinecoreError, match=f"yaml:4: .*{cause}"):
        Movie.load(path)


@pytest.mark.parametrize("name", ["hound.yaml", "hound.zip"])
def test_looks_travel_in_a_file_and_a_bundle(name, tmp_path):
    HOUND.save(tmp_path / name)
    assert Movie.load(tmp_path / name) == HOUND


def test_a_movie_is_cast_on_one_sheet_and_saved(data):
    draft, left_for = MovieDraft.of(data / "hound.yaml", HOUND), []
    sheet = PlainScreen(lambda board: casting_page._draw(draft, left_for.append, board), lambda: repr(draft.data))
    sheet.press("Hat: deerstalker", "Use the wolf for The Hound", "Cast Convicts", "Hat: cap", "Cast Watson", "No face")
    sheet.press("Save")
    saved = Movie.load(*left_for)
    people = (*saved.roles, *saved.feature_roles, *saved.extras)
    assert [one.look for one in people] == ["deerstalker 🔍", "🎩", "🐺", "🦁", "🧢"]
    assert looks_of(saved).of(role="Convicts").crowd == 3


def two_movies():
    """Each has a Hound and a mire, which the Director has cast in the first."""
    table = on_set()
    table.save.change_look("role the hound", {"creature": "🐺"})
    table.save.choose_look("place ext. mire", "cave")
    table.say("The Hound", "Woof.")
    sequel = Movie(title="Its Pup", roles=["Wiggins", "Billy"], feature_roles=["The Hound"], scenes=["EXT. MIRE"])
    for move in (EndMovie(), PayExperience(), OpenAuditions(movie=sequel)):
        table.play(move)
    for move in (Cast(name="Ana", role="Wiggins"), Cast(name="Bo", role="Billy"), StartShooting()):
        table.play(move)
    table.say("The Hound", "Yap.")
    return table


def test_a_later_movies_namesakes_get_nothing_that_was_chosen_for_an_earlier_ones():
    table = two_movies()
    assert (look(table, role="The Hound").is_a_silhouette, table.save.looks().place("EXT. MIRE")) == (True, "")
    first = film_of(table, CutOptions(reel=1))
    table.save.change_look("role the hound", {"creature": "🐶"})
    table.save.choose_look("place ext. mire", "beach")

    def bark(film):
        frame = next(shot.frame for shot in film.shots if shot.caption == "Woof.")
        return draw(frame._replace(flipped=False), film.wardrobe)

    assert bark(first) == bark(film_of(table, CutOptions(reel=1))) == bark(film_of(table, CutOptions()))
    while table.view().reel == 2:
        table.undo()
    assert (look(table, role="The Hound").creature, table.save.looks().place("EXT. MIRE")) == ("🐺", "cave")


def test_casting_at_an_earlier_movies_premiere_changes_that_movie():
    table = two_movies()
    laptop = Screen(table, premiere.draw)
    laptop.press("Casting")
    laptop.press(laptop.buttons("Cast The Hound")[0])
    laptop.press(laptop.buttons("Face 1:")[0])
    assert table.save.looks("The Hound").of(role="The Hound").hair
    assert look(table, role="The Hound").is_a_silhouette


def old_save(folder, *, replacing=(), looks=()):
    """The Cinemania save of format 2, with some words replaced and some faces chosen."""
    path = shutil.copy(DATA / "format-2" / "cinemania.cinecore", folder)
    with closing(sqlite3.connect(path)) as old, old:
        for words in replacing:
            for table in ("state", "lines"):
                old.execute(f"UPDATE {table} SET data = replace(data, ?, ?)", words)
        old.executemany("INSERT OR REPLACE INTO looks VALUES (?, ?, NULL)", [(k, json.dumps(v)) for k, v in looks])
    return cinecore.open(path)


def test_an_old_save_keeps_the_faces_that_were_chosen_or_shipped(tmp_path):
    chosen = Look(hair="locs", skin="green", colour="pink")
    with old_save(tmp_path, looks=[("role mister sunday", chosen._asdict())]) as table:
        assert look(table, role="Mister Sunday") == chosen
        assert look(table, "Bo", "Marshal Ada Crowe") == Look("bun", "grey", "light", manner="driven", colour="teal")
        assert look(table, "Ana", "Button").photo == look(table, "Ana").photo != ""
        assert look(table, role="Button").hair_colour == "red"
        assert look(table, table.seats["Cyd"]).hair == "puffs"
        assert (look(table, role="Ranch hands").hair, look(table, role="Ranch hands").crowd) == ("hat", 3)


def test_each_movie_of_an_old_save_keeps_the_looks_that_they_shared_and_can_then_change_its_own(tmp_path):
    with cinecore.open(shutil.copy(DATA / "format-2" / "two-movies.cinecore", tmp_path)) as table:
        table.save.change_look("role the hound", {"skin": "light"})
        movies = [table.save.looks(title) for title in ("The Hound", "Its Pup")]
        hounds = [looks.of(role="The Hound") for looks in movies]
        assert [(hound.hair, hound.skin) for hound in hounds] == [("locs", "green"), ("locs", "light")]
        assert [looks.place("EXT. MIRE") for looks in movies] == ["cave", "cave"]


def test_people_who_have_the_bots_names_are_people_in_an_old_save(tmp_path):
    path = shutil.copy(DATA / "format-2" / "cineplexity.cinecore", tmp_path)
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE lines SET at = datetime(at, (id % 1000 * 10) || ' seconds')")
    with cinecore.open(path) as table:
        assert look(table, "Bo").is_a_silhouette
        assert set(people_in(table.save)) == set(table.seats.values())


def test_a_face_that_an_old_save_had_by_chance_is_gone_and_is_the_first_on_offer(tmp_path):
    with old_save(tmp_path, replacing=[("Dry Thunder", "Mine"), ("Bo", "Marcus")]) as table:
        names = ["Colonel Garrity", "Mister Sunday", "Ranch hands"]
        looks = [look(table, "Marcus"), look(table, "Di"), *(look(table, role=name) for name in names)]
        assert all(one.is_a_silhouette for one in looks)
        assert len({one.colour for one in looks}) == len(looks)
        phone = guest(table, "Marcus")
        phone.press("Choose your face")
        phone.press(phone.buttons("Face 1:")[0])
        assert look(table, "Marcus") == Look("braids", "blond", "pale", manner="content", colour="teal")
