"""Telling a sequel: from the look of its title, or from a list of well-known series."""

import re
from functools import cache, cached_property
from itertools import accumulate
from typing import NamedTuple

from cinecore.basics.words import Name
from cinecore.files import Content, Several, load
from cinecore.files.paths import shipped
from cinecore.games.cineplexity.rules.titles import (
    PARTS,
    SPELT,
    in_digits,
    key,
    number,
    plain_words,
    same_title,
    title_key,
)

LONGEST_SERIES = 10  # so Apollo 13 is no sequel
_SUBTITLE = re.compile(r":\s|:(?=\D)|\s[-–—]\s|[–—]")
_SEQUEL_WORDS = [
    re.compile(pattern)
    for pattern in (
        "(.+) (?:returns|forever|reloaded|rises|resurrections?|revisited|strikes back|(?:rides|strikes) again|3 d)",
        "(?:return|revenge|son|bride) of (.+)",
        "return to (.+)",
        r"(\S+ .+?) (?:vs|meets?) .+",
    )
]


class Lineage(NamedTuple):
    """Where a title stands in a series."""

    series: frozenset[str]  # each that it might belong to
    sequel: bool


class SeriesList(Content):
    """Each series with its films, the original first. A film with several titles is a list of them."""

    series: dict[Name, Several[Several[Name]]]

    def plus(self, more: "SeriesList") -> "SeriesList":
        """Give these series and those together, with those winning where a name is in both."""
        return SeriesList(series=self.series | more.series)

    def follows(self, before: str, title: str) -> bool:
        """Say whether `title` is a sequel in the series of the one `before`."""
        later = self._lineage(title)
        if later.series == {title_key(title)} and not later.sequel and title_key(title) not in self._films:
            return _adds_a_subtitle(before, title)
        return later.sequel and bool(later.series & self._lineage(before).series) and not same_title(before, title)

    @cached_property
    def _films(self) -> dict[str, Lineage]:
        known: dict[str, Lineage] = {}
        for name, films in self.series.items():
            for place, titles in enumerate(films):
                for title in titles:
                    for spelling in (title, f"{name} {title}", f"{name} and {title}"):
                        known.setdefault(title_key(spelling), Lineage(frozenset([title_key(name)]), place > 0))
        return known

    def _lineage(self, title: str) -> Lineage:
        guess, parts = _by_its_look(title), _SUBTITLE.split(title)
        for spelling in (title, f"{parts[0]} {parts[-1]}"):  # the second passes over an "Episode IV"
            if listed := self._films.get(title_key(spelling)):
                return listed
        # "Creed II" is not listed, but its stem is.
        for stem in sorted(guess.series, key=len, reverse=True):
            if listed := self._films.get(stem):
                return Lineage(listed.series, listed.sequel or guess.sequel)
        return guess


def _adds_a_subtitle(before: str, title: str) -> bool:
    """Typed without its colon. One word is too little to go by: "Up Close" is no sequel to "Up"."""
    stem, words = in_digits(plain_words(before)), in_digits(plain_words(title))
    return 1 < len(stem) < len(words) and words[: len(stem)] == stem and not words[len(stem)].isdecimal()


def _by_its_look(title: str) -> Lineage:
    main, *subtitles = [plain_words(part) for part in _SUBTITLE.split(title)]
    words = plain_words(title)
    stems = {key(words), *map(key, accumulate([main, *subtitles]))}
    sequel = any(part not in ([], ["movie"]) for part in subtitles)
    for place, word in enumerate(words[1:], 1):
        announced, last = words[place - 1] in PARTS, place + 1 in (len(main), len(words))
        # In the middle of a title, "two" and "I" are only words.
        if 0 < number(word) <= LONGEST_SERIES and (announced or last or not (word in SPELT or word == "i")):
            stems.add(key(words[: place - 1] if announced else words[:place]))
            sequel = number(word) > 1
            break
    for pattern in _SEQUEL_WORDS:
        if found := pattern.fullmatch(" ".join(main)):
            stems.add(key(found[1].split()))
            sequel = True
    return Lineage(frozenset(stems - {""}), sequel)


@cache
def shipped_series() -> SeriesList:
    """Give our own list of well-known series."""
    return load(SeriesList, shipped("cineplexity", "series.yaml"))


def same_series(a: str, b: str) -> bool:
    """Say whether to warn when `b` scores straight after `a`. An original may follow its sequel."""
    return shipped_series().follows(a, b)
