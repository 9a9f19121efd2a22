"""A table's own list of films, for completing titles and for noticing one that is cut short."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain, takewhile
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field

from cinecore.basics.words import Phrase, fold, shortened
from cinecore.files import Several
from cinecore.files.models import Fault
from cinecore.files.spreadsheet import Row, Spreadsheet
from cinecore.games.cineplexity.rules.titles import in_digits, plain_words

_NO_YEAR = re.compile(r"\W*|\\N|#?n/?a|none|null|nan|unknown|tb[acd]|0", re.I)
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def _year(cell: object) -> object:
    """The year in a date or a number, however it is written. "n/a" is no reason to refuse a film."""
    found = re.search(r"(?<!\d)([12])[,. ']?(\d{3})(?!\d)", str(cell))
    return int(found[1] + found[2]) if found else None


class ListedFilm(Row):
    """One row of a film list."""

    bare = "title"
    synonyms = {
        **dict.fromkeys(("name", "film", "movie", "film_title", "movie_title", "primary_title"), "title"),
        **dict.fromkeys(("release_year", "start_year"), "year"),
    }
    headings = {
        **dict.fromkeys(("titles", "films", "movies", "film name", "movie name", "original title"), "title"),
        **dict.fromkeys(("released", "release date", "year released", "year of release"), "year"),
    }

    title: Annotated[Phrase, Field(min_length=1)]
    year: Annotated[int | None, BeforeValidator(_year)] = None

    def __str__(self) -> str:
        return f"{self.title} ({self.year})" if self.year else self.title

    def doubts(self, typed: Mapping[str, Any]) -> Iterator[Fault]:
        """Name a year that was not understood, and a title that a spreadsheet has turned into a date."""
        year = typed.get("year")
        if self.year is None and year and not _NO_YEAR.fullmatch(str(year)):
            yield Fault(f'"{shortened(str(year), 40)}" is not a year of four digits, and is passed over', "year")
        if _DATE.fullmatch(self.title):
            yield Fault(f'the title "{self.title}" is a date; format its cell as text, and type it again', "title")


class IndexedFilm(NamedTuple):
    """A film, with the spellings that it is searched by."""

    film: ListedFilm
    letters: str  # its title with only case and punctuation gone
    words: str  # and articles too
    digits: str  # and with its numbers in digits


def _spellings(title: str) -> tuple[str, str, str]:
    letters, words = re.findall(r"\w+", fold(title).replace("'", "")), plain_words(title)
    return " ".join(letters), f" {' '.join(words)}", f" {' '.join(in_digits(words))}"


class FilmList(Spreadsheet):
    """The films that a table knows of."""

    row = ListedFilm

    films: Several[ListedFilm]

    def complete(self, typed: str, count: int = 5) -> list[ListedFilm]:
        """Suggest films that start just as typed, then with the same words, then that hold them. Shortest first."""
        letters, words, digits = _spellings(typed)
        hits = [entry for entry in self._entries if words in entry.words or digits in entry.digits] if letters else []
        best = chain(
            (entry for entry in hits if entry.letters.startswith(letters)),
            (entry for entry in hits if entry.words.startswith(words) or entry.digits.startswith(digits)),
            hits,
        )
        films: dict[str, ListedFilm] = {}
        for entry in takewhile(lambda _: len(films) < count, best):
            films.setdefault(entry.letters, entry.film)  # of several with one title, the latest
        return list(films.values())

    def cut_short(self, title: str) -> ListedFilm | None:
        """Find the film whose title starts with these words, unless they are a whole title themselves."""
        letters, _, digits = _spellings(title)
        if not letters or digits.replace(" ", "") in self._whole:
            return None
        first, beyond = (bisect_left(self._sorted, (edge,)) for edge in (f"{digits} ", f"{digits}!"))
        entries = [self._entries[place] for place in sorted(place for _, place in self._sorted[first:beyond])]
        return min(entries, key=lambda entry: not entry.letters.startswith(f"{letters} ")).film if entries else None

    @cached_property
    def _entries(self) -> list[IndexedFilm]:
        films = sorted(self.films, key=lambda film: (len(film.title), -(film.year or 0)))
        return [IndexedFilm(film, *_spellings(film.title)) for film in films]

    @cached_property
    def _sorted(self) -> list[tuple[str, int]]:
        return sorted((entry.digits, place) for place, entry in enumerate(self._entries))

    @cached_property
    def _whole(self) -> set[str]:
        return {entry.digits.replace(" ", "") for entry in self._entries}
