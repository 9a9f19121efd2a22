"""The Movies that we ship can be run unprepared, and fit the Director's screen."""

import pytest

from cinecore.files.paths import shipped
from cinecore.games.cinemania.movies.movie import media_of
from cinecore.games.cinemania.movies.movie_files import as_one_file, read_movie, uploaded_file
from cinecore.games.cinemania.movies.shorthand import read_rated

ours = pytest.mark.parametrize(
    "path", sorted(shipped("cinemania", "movies").glob("*.yaml")), ids=lambda path: path.stem
)


@ours
def test_it_has_notes_casts_and_difficulties_that_fit(path):
    movie = read_movie(path).content
    assert all(one.notes for one in (movie, *movie.feature_roles, *movie.scenes))
    for scene in movie.scenes:
        assert scene.cast is not None
        assert 1 <= len(scene.goals) <= 3 <= len(scene.obstacles) <= 4
        assert max(map(len, scene.goals + scene.obstacles)) <= 45
        assert all(read_rated(line).difficulty for line in scene.obstacles)


@ours
def test_it_has_a_picture_that_travels_with_it(path):
    read = read_movie(path)
    suffix, data = as_one_file(read.content)
    again = uploaded_file(f"movie{suffix}", data).read()
    assert (read.doubts, again.doubts) == ((), ())
    assert len(media_of(again.content)) == len(media_of(read.content)) >= 1
