"""The wordings that a Movie's genre adds to the narrator's."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from cinecore.files import Content, load
from cinecore.files.genres import kind_of
from cinecore.script.narrator.wordings import Wordings


class _Colours(Content):
    kinds: dict[str, dict[str, list[str]]]


@cache
def colours() -> Mapping[str, Wordings]:
    """Give the wordings of each kind of Movie."""
    return load(_Colours, Path(__file__).with_name("genre_colour.yaml")).kinds


@lru_cache(maxsize=64)
def genre_wordings(genre: str) -> Wordings:
    """Give those for a genre in the Director's own words. One that we do not know has none."""
    return colours().get(kind_of(genre), {})
