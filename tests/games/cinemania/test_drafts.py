import re

import pytest

import cinecore
from cinecore.games.cinemania import Movie
from cinecore.ui.games.cinemania import drafts
from cinecore.ui.games.cinemania.drafts import MovieDraft, unsaved
from cinecore.ui.games.cinemania.library import MOVIES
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
        (["title"], 'The Movie: "title" is empty.'),
        (["roles", 1, "name"], 'Role 2: "name" is empty.'),
        (["roles", 3, "abilities", 1, "name"], 'Ability 2 of Role 4 (Knock): "name" is empty.'),
        (["scenes", 2, "heading"], 'Scene 3: "heading" is empty.'),
    ],
)
def test_a_fault_says_whose_it_is(draft, place, words):
    row = draft.data
    for step in place[:-1]:
        row = row[step]
    row[place[-1]] = ""
    with pytest.raises(cinecore.Refused, match=re.escape(words)):
        draft.save()
