import io
import json
import re

import pytest
from PIL import Image

import cinecore
from cinecore.games.cinemania import Movie
from cinecore.games.cinemania.movies.movie import media_of
from cinecore.games.cinemania.movies.movie_files import read_movie
from cinecore.games.cinemania.screens.library import MOVIES
from cinecore.games.cinemania.screens.preparing import drafts
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft, unsaved
from tests.support import NOSFERATU


@pytest.fixture
def draft(monkeypatch):
    monkeypatch.setattr(drafts, "_drafts", {})
    movie = Movie.load(NOSFERATU)
    return MovieDraft.of(MOVIES.add(movie.title, movie), movie)


def after_a_restart(draft):
    drafts._drafts.clear()
    return MovieDraft.of(draft.path, Movie.load(draft.path))


def test_edits_survive_a_restart_even_if_they_are_no_movie_yet(draft):
    draft.data["roles"][1]["name"] = ""
    draft.keep()
    drafts._drafts.clear()
    assert list(unsaved()) == [draft.path]
    again = after_a_restart(draft)
    assert (again.data, again.overtaken) == (draft.data, False)
    assert Movie.load(draft.path).roles[1].name == "Thomas Hutter"


def test_a_file_changed_while_the_app_was_shut_is_still_a_clash(draft):
    draft.data["genre"] = "Comedy"
    draft.keep()
    draft.path.write_text("title: By hand", encoding="utf-8")
    with pytest.raises(cinecore.Refused, match="changed since you began"):
        after_a_restart(draft).save()


def type_it_back(draft):
    draft.data["genre"] = "Horror"
    draft.keep()


@pytest.mark.parametrize("end", [MovieDraft.save, MovieDraft.drop, type_it_back])
def test_a_draft_that_is_over_leaves_no_file(draft, data, end):
    draft.data["genre"] = "Comedy"
    draft.keep()
    end(after_a_restart(draft))
    assert list((data / "cinemania" / "drafts").iterdir()) == []


@pytest.mark.parametrize("damage", [b"", b"\xff", b"[]"])
def test_a_damaged_draft_is_passed_over(draft, data, damage):
    draft.data["genre"] = "Comedy"
    draft.keep()
    (data / "cinemania" / "drafts" / "nosferatu.yaml.json").write_bytes(damage)
    assert after_a_restart(draft).data["genre"] == "Horror"


@pytest.mark.parametrize(
    ("place", "words"),
    [
        (["title"], 'The Movie: "Title" is empty.'),
        (["roles", 1, "name"], 'Role 2: "Name" is empty.'),
        (["roles", 3, "abilities", 1, "name"], 'Ability 2 of Role 4 (Knock): "Name" is empty.'),
        (["scenes", 2, "heading"], 'Scene 3: "Heading" is empty.'),
    ],
)
def test_a_fault_says_whose_it_is(draft, place, words):
    row = draft.data
    for step in place[:-1]:
        row = row[step]
    row[place[-1]] = ""
    with pytest.raises(cinecore.Refused, match=re.escape(words)):
        draft.save()


def png(colour):
    Image.new("RGB", (8, 8), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_pictures_and_a_half_typed_card_survive_a_restart_and_are_saved(draft, data):
    draft.data["picture"] = draft.add_picture("photo.png", png("red"))
    draft.data["roles"][0]["picture"] = draft.add_picture("photo.png", png("blue"))
    draft.typed["roles"] = "Ruth Har"
    draft.keep()
    again = after_a_restart(draft)
    assert again.typed["roles"] == "Ruth Har"
    assert len(set(media_of(again.movie()).values())) == 2
    saved = read_movie(again.save())
    assert (media_of(saved.content).keys(), saved.doubts) == (draft.media.keys(), ())
    assert list((data / "cinemania" / "drafts").iterdir()) == []


def test_a_draft_of_the_last_release_gains_the_new_keys(draft, data):
    old = {"title": "Old", "roles": [{"name": "Ann", "description": "", "abilities": [], "kind": "leading"}]}
    old["scenes"] = [{"heading": "", "description": "", "goals": [], "obstacles": []}]
    (data / "cinemania" / "drafts").mkdir()
    kept = json.dumps({"saved": {"title": "Nosferatu"}, "on_disk": draft.on_disk, "data": old})
    (data / "cinemania" / "drafts" / "nosferatu.yaml.json").write_text(kept, encoding="utf-8")
    again = after_a_restart(draft)
    assert (again.data["roles"][0]["notes"], again.data["scenes"][0]["cast"]) == ("", None)
    again.data["scenes"][0]["heading"] = "INT. INN"
    assert Movie.load(again.save()).roles[0].name == "Ann"


def test_an_open_card_can_still_be_edited_after_saving(draft):
    role = draft.data["roles"][0]
    role["description"] = "Pale. "
    again = MovieDraft.of(draft.save(), Movie.load(draft.path))
    assert not again.edited
    role["notes"] = "Knows."
    assert again.movie().roles[0].notes == "Knows."


def test_an_outline_is_never_written_over(draft):
    outline = MOVIES.own / "island.md"
    outline.write_text("# Island\n", encoding="utf-8")
    draft = MovieDraft.of(outline, MOVIES.read().good[outline])
    draft.data["genre"] = "Adventure"
    assert Movie.load(draft.save(overwrite=True)).genre == "Adventure"
    assert (draft.path.name, outline.read_text(encoding="utf-8")) == ("island.yaml", "# Island\n")


def test_a_picture_whose_file_has_gone_is_missing(draft):
    draft.data["picture"] = name = draft.add_picture("poster.png", png("red"))
    path = draft.save()
    path.with_name(name).unlink()
    assert MovieDraft.of(path, read_movie(path).content).media == {}
