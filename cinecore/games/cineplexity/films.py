"""A table's own list of films, for completing titles and for noticing one that is cut short."""

import re
from bisect import bisect_left
from functools import cached_property
from itertools import chain, islice
from typing import Annotated

from pydantic import BeforeValidator, Field

from cinecore.content import Content, Several
from cinecore.content.sheet import Sheet
from cinecore.games.cineplexity.titles import in_digits, plain_words
from cinecore.words import Phrase


def _year(cell: object) -> object:
    """The year in a date or a number, however it is written. "n/a" is no reason to refuse a film."""
    found = re.search(r"(?<!\d)([12])[,. ']?(\d{3})(?!\d)", str(cell))
    return int(found[1] + found[2]) if found else None


class Film(Content):
    bare = "title"
    synonyms = {
        **dict.fromkeys(("name", "film", "movie", "film_title", "movie_title", "primary_title"), "title"),
        **dict.fromkeys(("release_year", "start_year"), "year"),
    }

    title: Annotated[Phrase, Field(min_length=1)]
    year: Annotated[int | None, BeforeValidator(_year)] = None

    def __str__(self) -> str:
        return f"{self.title} ({self.year})" if self.year else self.title


class FilmList(Sheet):
    row = Film

    films: Several[Film]

    def complete(self, typed: str, count: int = 5) -> list[Film]:
        """Films that start with these words, then those that hold them. The shortest come first."""
        words = plain_words(typed)
        as_typed, digits = f" {' '.join(words)}", f" {' '.join(in_digits(words))}"
        hits = [entry for entry in self._entries if as_typed in entry[0] or digits in entry[1]] if words else []
        starts = (film for plain, numbered, film in hits if plain.startswith(as_typed) or numbered.startswith(digits))
        best = chain(islice(starts, count), (film for *_, film in hits[: 2 * count]))
        return list(dict.fromkeys(best))[:count]

    def cut_short(self, title: str) -> Film | None:
        """The film whose title starts with these words, unless they are a whole title themselves."""
        words = in_digits(plain_words(title))
        if not words or "".join(words) in self._whole:
            return None
        start = f" {' '.join(words)} "
        first, beyond = (bisect_left(self._sorted, (edge,)) for edge in (start, f"{start[:-1]}!"))
        places = [place for _, place in self._sorted[first:beyond]]
        return self._entries[min(places)][2] if places else None

    @cached_property
    def _entries(self) -> list[tuple[str, str, Film]]:
        """Each film's words as spelt, and with numbers in digits."""
        films = sorted(self.films, key=lambda film: (len(film.title), -(film.year or 0)))
        spelt = ((plain_words(film.title), film) for film in films)
        return [(f" {' '.join(words)}", f" {' '.join(in_digits(words))}", film) for words, film in spelt]

    @cached_property
    def _sorted(self) -> list[tuple[str, int]]:
        return sorted((numbered, place) for place, (_, numbered, _) in enumerate(self._entries))

    @cached_property
    def _whole(self) -> set[str]:
        return {numbered.replace(" ", "") for _, numbered, _ in self._entries}
