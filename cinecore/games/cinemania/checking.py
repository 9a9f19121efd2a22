"""What `cinecore check` must know of a Movie, which may be notes, and may have pictures."""

from pathlib import Path
from typing import Any

from cinecore.files import Source
from cinecore.files.check import Kinds, is_laid_out_as_a_sheet, understand
from cinecore.files.spreadsheet import is_spreadsheet
from cinecore.files.yaml_file import Reading
from cinecore.games.cinemania.movies.filing import MOVIE_FILES
from cinecore.games.cinemania.movies.movie import Movie, media_names


def read_own(file: str, kinds: Kinds) -> tuple[Reading[Any], str] | None:
    """Read a file that may be a Movie, and say what plain text was taken for. Give None for one that cannot be."""
    name = file.lower()
    if name.endswith((".md", ".markdown", ".fountain", ".zip")):
        return MOVIE_FILES.read(Path(file)), ""
    source = Source.at(file)
    if name.endswith(".txt") and not name.endswith((".yaml.txt", ".yml.txt")):
        from cinecore.games.cinemania.movies.movie_files import is_notes

        if not is_notes(source):
            return MOVIE_FILES.read(Path(file)), "YAML"
        if source.workbook or is_laid_out_as_a_sheet(source, kinds):
            return understand(source, kinds), "a spreadsheet"
        return MOVIE_FILES.read(Path(file)), "a Director's notes"
    if is_spreadsheet(source):
        return None
    reading = understand(source, kinds)
    has_pictures = isinstance(reading.content, Movie) and media_names(reading.content)
    return MOVIE_FILES.read(Path(file)) if has_pictures else reading, ""
