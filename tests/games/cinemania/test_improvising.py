"""Making things up on set, and keeping them in the Movie."""

import io

import pytest
from PIL import Image

from cinecore import DIRECTOR
from cinecore.basics.chance import Random
from cinecore.files.paths import shipped
from cinecore.games.cinemania import AddFeatureRole, Cast, EndMovie, Movie, NextScene, StartShooting
from cinecore.games.cinemania.movies.movie import media_of
from cinecore.games.cinemania.movies.shorthand import read_rated
from cinecore.games.cinemania.movies.suggestions import suggest
from cinecore.games.cinemania.screens.library import MOVIES, caption
from cinecore.games.cinemania.screens.on_set import whole_set
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft
from cinecore.games.cinemania.screens.wrap import wrapping_up
from tests.boards import Screen, guest
from tests.games.cinemania.stage import actor, at_the_inn, auditions
from tests.support import DATA

WESTERN = shipped("cinemania", "movies", "dry-thunder.yaml")


def out_west():
    table = auditions(movie=WESTERN)
    for name, role in zip(table.players, table.view().open_roles, strict=False):
        table.play(Cast(name=name, role=role.name))
    table.play(StartShooting())
    return table


def photo():
    Image.new("RGB", (80, 60), "teal").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def improvised(table):
    screen = Screen(table, whole_set.draw)
    screen.press("Panel: Make something up", "Make up: Feature Role")
    fields = {"short name": "Ben", "description": "Marooned.", "notes": "Has the gold.", "Screen Presence": 4}
    for field, value in (fields | {"abilities": "Coracle ♦\n\nA cheese knife ♦ 3"}).items():
        screen.fill(f"Made-up {field}", value)
    screen.enter("Ben Gunn", "Made-up Feature Role")
    screen.press("Panel: Make something up", "Make up: Obstacle")
    screen.enter("The floor creaks (6)", "Made-up Obstacle")
    screen.press("Panel: Make something up", "Make up: Scene", "Made-up cast: Ben Gunn")
    for field, value in {"situation": "Damp.", "goals": "Dig\nRun", "Scene's notes": "It floods."}.items():
        screen.fill(f"Made-up {field}", value)
    screen.enter("INT. CAVE - DAY", "Made-up Scene")
    screen.press("Enter Blind Pew", "Panel: Make something up", "Make up: Extras")
    screen.enter("Goats", "Made-up Extras")
    screen.press("Panel: Make something up", "Make up: Handout")
    screen.fill("Made-up Handout", "The chart")
    screen.nodes()
    screen.connection.take_file(photo())
    return screen


def test_what_is_made_up_has_all_that_a_prepared_one_has():
    table = at_the_inn()
    screen, view = improvised(table), table.view(DIRECTOR)
    ben = actor(table, "Ben Gunn")
    assert (ben.called, ben.role.description, len(ben.hand)) == ("Ben", "Marooned.", 4)
    assert [(one.name, one.suit, one.damage) for one in ben.abilities][1] == ("A cheese knife", "diamonds", 3)
    assert (view.scene.heading, view.scene.description, view.scene.goals) == (
        "INT. CAVE - DAY",
        "Damp.",
        ["Dig", "Run"],
    )
    assert [one.name for one in (*view.features_here, *view.extras_here)] == ["Blind Pew", "Ben Gunn", "Goats"]
    assert len(view.scenes_left) == 1
    assert "Show: The chart" in screen.buttons()
    public = table.script("directors").export("json").decode() + str(guest(table, "Ana").nodes())
    assert [secret for secret in ("the gold", "floods", "creaks", "chart", "Dig") if secret in public] == []
    notes = screen.board.labelled("The Movie's notes").text
    assert "It floods." in notes and "Ben GunnHas the gold." in notes


def test_a_form_says_why_it_cannot_be_sent_and_keeps_what_was_typed():
    screen = Screen(at_the_inn(), whole_set.draw)
    screen.press("Panel: Make something up", "Make up: Feature Role")
    assert screen.button("Bring them in").attributes["title"] == "It needs a name first."
    screen.fill("Made-up Feature Role", "blind pew")
    assert "in the Movie already" in screen.button("Bring them in").attributes["title"]
    screen.fill("Made-up Feature Role", "Black Dog")
    screen.fill("Made-up abilities", "Runs\nruns")
    assert 'Two Abilities are named "Runs"' in screen.button("Bring them in").attributes["title"]


def test_one_click_suggests_something_that_suits_the_genre_and_never_the_same_twice_running():
    table = out_west()
    screen, offered = Screen(table, whole_set.draw), []
    screen.press("Panel: Make something up", "Make up: Obstacle")
    for _ in range(8):
        screen.press("Suggest")
        offered.append(screen.connection.tab.choices["Made-up Obstacle"])
    assert len(set(offered)) == 8 and "The horses bolt (6)" in offered
    screen.press("Add it")
    assert table.view(DIRECTOR).scene.obstacles[-1] == offered[-1]


@pytest.mark.parametrize("kind", ["", "space", "western", "horror", "sea", "fantasy", "comedy", "crime"])
def test_every_kind_of_movie_has_ideas_of_its_own_and_they_never_run_out(kind):
    used = []
    for seed in range(30):
        used.append(suggest("complications", kind, used, Random(seed)))
    assert all(read_rated(idea).difficulty for idea in used)
    assert len(set(used)) == (18 if kind else 10)


def test_at_the_wrap_what_was_made_up_is_kept_in_its_place_with_its_latest_notes_and_pictures():
    path = MOVIES.add("island", Movie.load(DATA / "treasure-island.md"))
    table = at_the_inn(path)
    screen = improvised(table)
    screen.press("Read up on Ben Gunn")
    screen.enter("Wants cheese.", "Add a note")
    screen.press("Change Ben Gunn's face")
    screen.nodes()
    screen.connection.take_file(photo())
    table.play(EndMovie())
    Movie.load(path).model_copy(update={"pitch": "Edited meanwhile."}).save(path)

    screen = Screen(table, wrapping_up.draw)
    screen.press("Keep Extras: Goats", "Keep in the Movie")
    movie = Movie.load(path)
    inn, cave, _ = movie.scenes
    ben = movie.feature_roles[-1]
    assert (movie.pitch, ben.name, ben.notes) == ("Edited meanwhile.", "Ben Gunn", "Has the gold.\n\nWants cheese.")
    assert (inn.cast[-1], inn.obstacles[-1]) == ("Ben Gunn", "The floor creaks (6)")
    assert (cave.heading, cave.cast, cave.notes) == ("INT. CAVE - DAY", ["Ben Gunn", "Blind Pew"], "It floods.")
    assert set(media_of(movie)) == {ben.picture, cave.handouts[0].picture}
    assert screen.buttons("Keep ") == ["Keep Extras: Goats", "Keep in the Movie"]

    screen.press("Keep Extras: Goats", "Keep in the Movie")
    assert Movie.load(path).scenes[1].cast[-1] == "Goats"
    assert "All that you made up is kept" in screen.board.text


def test_of_two_movies_of_one_title_the_director_says_which_and_unsaved_edits_come_first():
    movie = Movie.load(DATA / "treasure-island.md")
    other, shot = MOVIES.add("island", movie), MOVIES.add("island", movie)
    table = at_the_inn(shot)
    for move in (AddFeatureRole(feature="A parrot"), EndMovie()):
        table.play(move)
    screen = Screen(table, wrapping_up.draw)
    assert "Choose one first" in screen.button("Keep in the Movie").attributes["title"]
    screen.fill("Which Movie", f"{caption(movie)} · {shot.name}")
    draft = MovieDraft.of(shot, movie)
    draft.data["pitch"] = "Half written."
    screen.connection.answer(screen.click("Keep in the Movie"))
    assert "edits that are not saved" in screen.connection.tab.notice and Movie.load(shot) == movie
    draft.save()
    screen.press("Keep in the Movie")
    assert (Movie.load(shot).pitch, Movie.load(shot).feature_roles[-1].name) == ("Half written.", "A parrot")
    assert Movie.load(other) == movie
    assert f"is kept in Treasure Island ({shot.name})" in Screen(table, wrapping_up.draw).board.text


def test_one_of_our_movies_is_kept_as_the_directors_own_copy():
    table, ours, before = out_west(), WESTERN, WESTERN.read_bytes()
    for move in (AddFeatureRole(feature="A preacher"), NextScene(heading="EXT. BOOT HILL"), EndMovie()):
        table.play(move)
    Screen(table, wrapping_up.draw).press("Keep in the Movie")
    own = Movie.load(MOVIES.own / ours.name)
    assert (own.feature_roles[-1].name, own.scenes[1].heading) == ("A preacher", "EXT. BOOT HILL")
    assert len(media_of(own)) == len(media_of(Movie.load(ours)))
    assert ours.read_bytes() == before


def test_a_half_typed_scene_is_still_there_after_a_reload_and_gone_once_it_is_used():
    table = at_the_inn()
    first, other = Screen(table, whole_set.draw), Screen(table, whole_set.draw)
    other.nodes()
    first.press("Panel: Make something up", "Make up: Scene")
    first.fill("Made-up situation", "Damp.")
    other.press("More panels", "Panel: Cast")
    reloaded = first.reloaded()
    reloaded.enter("INT. CAVE - DAY", "Made-up Scene")
    assert table.view().scene.description == "Damp."
    assert "Cut to it" not in reloaded.reloaded().buttons()
