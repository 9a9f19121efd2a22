"""Editing a Movie's cards, typing and borrowing them, our stock, and the Director's sheet."""

import io

import pytest
from pypdf import PdfReader

from cinecore import Refused
from cinecore.games.cinemania import Movie
from cinecore.games.cinemania.movies.movie import media_of, with_media
from cinecore.games.cinemania.movies.shorthand import ability_line, read_rated
from cinecore.games.cinemania.screens.library import MOVIES, genres, poster_address
from cinecore.games.cinemania.screens.preparing import drafts
from cinecore.games.cinemania.screens.preparing import movie_edits as edits
from cinecore.games.cinemania.screens.preparing.borrowing import borrow
from cinecore.games.cinemania.screens.preparing.directors_sheet import directors_sheet
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft
from cinecore.games.cinemania.screens.preparing.movie_cards import Cards
from cinecore.games.cinemania.screens.preparing.movie_edits import EXTRAS, FEATURES, ROLES, SCENES
from cinecore.games.cinemania.screens.preparing.typed_cards import add_typed
from tests.support import DATA

ISLAND = Movie(
    title="Island",
    notes="Silver must be likeable.",
    roles=[{"name": "Jim", "abilities": ["Queen of hearts"]}],
    feature_roles=[{"name": "Long John Silver", "short": "Barbecue", "notes": "Wants the map."}, "Blind Pew"],
    extras=["Mutineers"],
    scenes=[
        {"heading": "INT. INN", "cast": ["Pew"], "goals": ["Open the chest"], "obstacles": ["It is locked (4)"]},
        {"heading": "EXT. DECK", "cast": ["Silver", "Mutineers"], "notes": "They learn of the mutiny."},
        {"heading": "INT. GALLEY", "cast": ["Barbecue"]},
        {"heading": "EXT. BEACH"},
    ],
)


@pytest.fixture
def draft(monkeypatch):
    monkeypatch.setattr(drafts, "_drafts", {})
    return MovieDraft.of(MOVIES.add(ISLAND.title, ISLAND), ISLAND)


def casts(draft):
    return [scene.cast for scene in draft.movie().scenes]


def test_casts_follow_a_new_name_however_they_gave_the_old_one(draft):
    edits.rename(draft.data, draft.data["feature_roles"][0], "name", "Flint")
    assert casts(draft) == [["Pew"], ["Flint", "Mutineers"], ["Flint"], None]


def test_casts_outlast_a_short_name_and_a_newcomer_who_would_muddle_them(draft):
    edits.rename(draft.data, draft.data["feature_roles"][0], "short", "")
    draft.typed["extras"] = "Pew's beggars"
    add_typed(draft, EXTRAS)
    assert casts(draft) == [["Blind Pew"], ["Silver", "Mutineers"], ["Long John Silver"], None]


def test_a_name_cannot_be_emptied_or_shared(draft):
    pew = draft.data["feature_roles"][1]
    with pytest.raises(Refused, match="Blind Pew needs a name"):
        edits.rename(draft.data, pew, "name", " ")
    edits.rename(draft.data, pew, "name", "jim")
    assert (pew["name"], casts(draft)[0]) == ("jim 2", ["jim 2"])


def test_someone_removed_leaves_the_casts_once_and_is_put_back_in_them(draft):
    silver = draft.data["feature_roles"][0]
    removed = edits.remove(draft.data, FEATURES, silver)
    assert edits.remove(draft.data, FEATURES, silver) is None
    assert casts(draft) == [["Pew"], ["Mutineers"], [], None]
    edits.put_back(draft.data, FEATURES, removed)
    assert not draft.edited


def test_someone_put_back_after_their_name_was_taken_keeps_their_scenes(draft):
    removed = edits.remove(draft.data, EXTRAS, draft.data["extras"][0])
    edits.rename(draft.data, draft.data["feature_roles"][1], "name", "Mutineers")
    edits.put_back(draft.data, EXTRAS, removed)
    assert casts(draft)[:2] == [["Mutineers"], ["Silver", "Mutineers 2"]]


def test_a_box_of_abilities_leaves_an_untouched_line_as_it_was(draft):
    assert edits.set_abilities(draft.data, draft.data["roles"][0], "Queen of hearts\n\nCutlass ♦ 3") == []
    found = [(one.name, one.suit, one.damage) for one in draft.movie().roles[0].abilities]
    assert found == [("Queen of hearts", None, None), ("Cutlass", "diamonds", 3)]


@pytest.mark.parametrize(("line", "cause"), [("x" * 130, "longer than 120"), ("Cutlass ♦ 0", "at least 1")])
def test_an_ability_that_is_refused_stays_in_its_box(draft, line, cause):
    jim = draft.data["roles"][0]
    [problem] = edits.set_abilities(draft.data, jim, line)
    assert cause in problem
    assert edits.ability_lines(jim) == [line]


def test_a_role_who_is_listed_in_a_cast_is_followed_too(draft):
    draft.data["scenes"][0]["cast"].append("Jim")
    edits.rename(draft.data, draft.data["roles"][0], "name", "Jane")
    assert casts(draft)[0] == ["Pew", "Jane"]


def test_a_line_that_cannot_be_used_stays_in_the_cards_notes_with_a_warning(draft):
    draft.typed["roles"] = "Gunn\n- Cheese ♣\n- Cheese ♦"
    [warning] = add_typed(draft, ROLES)
    assert "Ability of that name" in warning
    assert draft.movie().roles[-1].notes == "- Cheese ♦"


def test_a_whole_card_is_typed_in_one_box_and_is_private_unless_it_says_otherwise(draft):
    draft.typed["roles"] = "Jim (leading)\nDescription: Small.\nCutlass ♦ 3\n- Dumb luck (clubs)\nHas the map."
    assert add_typed(draft, ROLES) == ["The name Jim is taken, so this one is Jim 2."]
    role = draft.movie().roles[-1]
    assert (role.kind, role.description, role.notes) == ("leading", "Small.", "Has the map.")
    assert list(map(ability_line, role.abilities)) == ["Cutlass ♦ 3", "Dumb luck ♣"]
    assert draft.typed["roles"] == ""


def test_the_forms_fields_are_read_as_notes_are(draft):
    scene = draft.data["scenes"][0]
    scene.update(notes="", goals=["Hide (quietly)"])
    [warning] = edits.set_for_the_table(scene, "description", "Rain. // It is fake\nA *knock*.")
    assert (scene["description"], scene["notes"]) == ("Rain.\nA *knock*.", "Rain. // It is fake")
    assert "It is fake" in warning
    assert len(edits.set_aims(scene, "clue", "- Wet boots (the cook's) diff 6\nAsh (4)")) == 1
    assert (scene["clues"], "the cook's" in scene["notes"]) == (["Wet boots (6)", "Ash (4)"], True)
    assert (edits.set_aims(scene, "goal", "Hide (quietly)\nRun"), scene["goals"]) == ([], ["Hide (quietly)", "Run"])


def test_a_typed_card_knows_the_movies_chart_and_cast(draft):
    draft.data["trump_suits"]["hearts"] = "Swagger"
    draft.typed |= {"feature_roles": "Flint (6)\n- Roaring (Swagger)", "scenes": "INT. CAVE\nCast: Flint, Mutineers"}
    assert add_typed(draft, FEATURES) + add_typed(draft, SCENES) == []
    assert ability_line(draft.movie().feature_roles[-1].abilities[0]) == "Roaring ♥"
    assert casts(draft)[-1] == ["Flint", "Mutineers"]


def test_a_borrowed_scene_brings_its_pictures_and_only_the_cast_that_is_here(draft):
    scene = {"heading": "EXT. FORT", "picture": "a.png", "cast": ["Pew", "Gunn"], "handouts": ["b.png"]}
    lender = Movie(title="Other", feature_roles=["Blind Pew", "Ben Gunn"], scenes=[scene])
    lender = with_media(lender, {"a.png": b"fort", "b.png": b"map"})
    said = borrow(draft, SCENES, lender, lender.scenes[0].model_dump(mode="json"))
    movie = draft.movie()
    ours = movie.scenes[-1]
    assert said == ["Borrowed EXT. FORT, without Ben Gunn, whom this Movie lacks."]
    assert ours.cast == ["Blind Pew"]
    assert media_of(movie) == {ours.picture: b"fort", ours.handouts[0].picture: b"map"}


def test_a_role_borrowed_as_a_feature_role_gets_a_name_of_its_own(draft):
    assert "as Jim 2" in borrow(draft, FEATURES, ISLAND, draft.data["roles"][0])[0]
    assert draft.movie().feature_roles[-1].abilities == ISLAND.roles[0].abilities


def test_a_card_keeps_words_as_text_and_says_what_is_missing():
    hostile = "<img src=x>"
    scene = dict.fromkeys(("heading", "description", "notes", "picture", "goals", "obstacles"), hostile)
    role = dict.fromkeys(("name", "short", "description", "notes", "types", "abilities"), hostile)
    movie = Movie(title="X", roles=[role], scenes=[scene | {"handouts": [hostile], "cast": f"{hostile}!"}]).model_dump(
        mode="json"
    )
    html = "".join(Cards(movie, {}).html(section, movie[section.field][0], 1) for section in (ROLES, SCENES))
    assert hostile not in html
    assert "The picture &lt;img src=x&gt; is missing." in html
    assert "The cast names “&lt;img src=x&gt;!”" in html


def test_a_poster_is_the_movies_own_picture_unless_that_is_missing():
    named = ISLAND.model_copy(update={"picture": "a.jpg"})
    assert poster_address(with_media(named, {"a.jpg": b"jpeg"})) != poster_address(named) == poster_address(ISLAND)


def test_every_genre_is_ready_to_play_and_no_stock_role_has_a_twin():
    names = [role.name for movie in genres() for role in movie.roles]
    assert (len(genres()), len(set(names))) == (8, 40)
    for movie in genres():
        data = movie.model_dump(mode="json")
        assert movie.hints() == []
        assert all(role.types and role.description for role in movie.roles)
        assert edits.cast_by_entry(data).keys() == {entry for scene in movie.scenes for entry in scene.cast}
        assert all(scene.goals and read_rated(scene.obstacles[0]).difficulty for scene in movie.scenes)


def pages_of(movie, paper="letter"):
    return [page.extract_text() for page in PdfReader(io.BytesIO(directors_sheet(movie).pdf(paper))).pages]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.slow
def test_the_directors_sheet_is_one_page_for_each_of_our_movies(paper):
    assert [len(pages_of(movie, paper)) for movie in MOVIES.read().good.values()] == [1] * 4


def test_the_directors_sheet_of_an_outline_is_one_page():
    assert len(pages_of(Movie.load(DATA / "treasure-island.md"))) == 1


def test_the_directors_sheet_holds_the_notes_and_says_whose_it_is():
    [page] = pages_of(ISLAND)
    wanted = ["EYES ONLY", "must be likeable", "Wants the map", "learn of the mutiny", "Open the chest", "locked (4)"]
    assert [words for words in wanted if words not in page] == []


def test_a_movie_too_long_for_one_page_loses_nothing():
    scenes = [{"heading": "INT. INN", "goals": [f"Goal number {number}."]} for number in range(60)]
    pages = pages_of(Movie(title="Long", scenes=scenes))
    assert len(pages) > 1
    assert "".join(pages).count("Goal number") == 60
