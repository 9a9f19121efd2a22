"""Names and text as people type them, and small helpers for writing sentences."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Protocol, TypeVar

from pydantic import BeforeValidator, StringConstraints

from cinecore.basics.errors import Refused

MAX_NAME = 120
MAX_TEXT = 10_000

# Control characters, lone surrogates and the like: no file format can hold them all.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")


def tidy(text: str) -> str:
    """Clean typed text: one kind of line break, no control characters, no space around it."""
    text = _UNPRINTABLE.sub("", _LINE_BREAK.sub("\n", text))
    return unicodedata.normalize("NFC", text.replace("\xa0", " ")).strip()


def one_line(text: str) -> str:
    """Clean typed text, and put it all on one line."""
    return " ".join(tidy(text).split())


_TIDY = BeforeValidator(lambda value: tidy(value) if isinstance(value, str) else value)
_ONE_LINE = BeforeValidator(lambda value: one_line(value) if isinstance(value, str) else value)

Name = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME), _ONE_LINE]
Phrase = Annotated[str, StringConstraints(max_length=500), _ONE_LINE]
Text = Annotated[str, StringConstraints(max_length=MAX_TEXT), _TIDY]
# Text of any length. A State is checked afresh at each undo, so a book of notes is cleaned only once.
_tidy_once = lru_cache(maxsize=1024)(tidy)
LongText = Annotated[str, BeforeValidator(lambda value: _tidy_once(value) if isinstance(value, str) else value)]


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Give what is left of a name when case, accents and spacing do not matter."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join(re.sub("[\u0300-\u036f]", "", letters).replace("’", "'").split())


def meant_by(typed: str, cues: Mapping[str, str]) -> set[str]:
    """Give the cues of the names that were typed in full, or else that start so, or else that have a word that does."""
    wanted = fold(typed)
    return (
        {cue for name, cue in cues.items() if fold(name) == wanted}
        or {cue for name, cue in cues.items() if fold(name).startswith(wanted)}
        or {cue for name, cue in cues.items() if f" {wanted}" in fold(name)}
    )


def listed(items: Iterable[object], last: str = "and") -> str:
    """List things as a sentence does: "Ana, Bo and Cy"."""
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def plural(number: int, one: str, several: str = "") -> str:
    """Give the form of a word that goes with a number. By default the plural adds an s."""
    if number == 1:
        return one
    return several or f"{one}s"


def counted(number: int, noun: str) -> str:
    """Give a number with its noun: "1 chip", "2 chips"."""
    return f"{number:,} {plural(number, noun)}"


def joined(separator: str, *parts: str | None) -> str:
    """Join the parts that are not empty."""
    return separator.join(part for part in parts if part)


def shortened(text: str, length: int) -> str:
    """Cut text off after so many characters, and show that there was more."""
    return f"{text[:length]}…" if len(text) > length else text


def is_right_to_left(text: str) -> bool:
    """Say whether the first letter of a text is of an alphabet such as Hebrew or Arabic."""
    return next((way for way in map(unicodedata.bidirectional, text) if way in ("L", "R", "AL")), "L") != "L"


def with_its_direction(text: str) -> str:
    """Mark right-to-left text as such, so that its punctuation stays at the proper end wherever it is put."""
    return f"\u202b{text}\u202c" if is_right_to_left(text) else text


def in_words(value: object) -> str:
    """Give a setting as a person would say it."""
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def signed(number: int) -> str:
    """Write a number with its sign: "+2", "−1"."""
    return f"{number:+}".replace("-", "−")


def without_stop(phrase: str) -> str:
    """Take the full stop off a phrase that goes into a sentence. One that is nothing but stops keeps them."""
    return phrase.rstrip(". ") or phrase


def mid_sentence(phrase: str) -> str:
    """Fit a phrase into a sentence. "Find the map." becomes "find the map"; "Wing Chun" keeps its capitals."""
    phrase = without_stop(phrase)
    first, *rest = phrase.split() or [""]
    proper = first[1:] != first[1:].lower() or first == "I" or (len(rest) == 1 and rest[0].istitle())
    return phrase if proper else phrase[:1].lower() + phrase[1:]


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """End a complaint about an unknown word with the nearest known one, or else with all of them."""
    known = list(known)
    if near := get_close_matches(word[:MAX_NAME], known, n=1):
        return f'did you mean "{near[0]}"?'
    return f"it can be {listed(known, 'or')}"


class Named(Protocol):
    """Anything that has a name."""

    @property
    def name(self) -> str:
        """What it is called."""


N = TypeVar("N", bound=Named)


def named(items: Iterable[N], name: str, what: str = "player") -> N:
    """Find the item with this name, or refuse. `what` is the kind of thing that was looked for."""
    for item in items:
        if item.name == name:
            return item
    raise Refused(f'There is no {what} called "{name}".')
