"""How a Movie is found, read and written. Most have no pictures and are no zip, so that code is put off."""

from pathlib import Path

from cinecore.files.yaml_file import YAML_SUFFIXES, Filing, Reading
from cinecore.games.cinemania.movies.movie import NOTES_SUFFIXES, Movie


def _read(path: Path) -> Reading[Movie]:
    from cinecore.games.cinemania.movies.movie_files import read_movie

    return read_movie(path)


def _write(path: Path, movie: Movie) -> None:
    from cinecore.games.cinemania.movies.movie_files import write_movie

    write_movie(path, movie)


MOVIE_FILES = Filing((*YAML_SUFFIXES, *NOTES_SUFFIXES, ".zip"), _read, _write)
