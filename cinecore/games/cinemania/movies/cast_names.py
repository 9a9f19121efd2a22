"""Whom an entry of a Scene's cast means. The names are sorted once, so that a large cast is quick to look through."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable

from cinecore.basics.words import fold

MOST_MEANT = 12  # more than one is unclear already


class CastNames:
    """Finds people by their full name, their short name, or the start of any word of either."""

    def __init__(self, people: Iterable[tuple[str, str]]) -> None:
        """Each of the `people` is a name, and a short name that may be empty."""
        people = list(people)
        called = {short: name for name, short in people if short} | {name: name for name, _ in people}
        self._whole: defaultdict[str, set[str]] = defaultdict(set)
        self._starts: list[tuple[str, str]] = []
        self._later_words: list[tuple[str, str]] = []
        for spelling, name in called.items():
            words = fold(spelling).split()
            self._whole[fold(spelling)].add(name)
            self._starts.append((fold(spelling), name))
            self._later_words += [(" ".join(words[place:]), name) for place in range(1, len(words))]
        self._starts.sort()
        self._later_words.sort()

    def meant_by(self, entry: str) -> set[str]:
        """Name those who are called just that, or else whose name starts so, or else who have a word that does."""
        wanted = fold(entry)
        return self._whole.get(wanted) or _starting(self._starts, wanted) or _starting(self._later_words, wanted)


def _starting(spellings: list[tuple[str, str]], wanted: str) -> set[str]:
    first = bisect_left(spellings, (wanted, ""))
    return {name for spelling, name in spellings[first : first + MOST_MEANT] if spelling.startswith(wanted)}
