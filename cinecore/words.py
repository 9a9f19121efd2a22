"""Names and text as people type them, and small helpers for writing sentences."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Protocol, TypeVar

from pydantic import BeforeValidator, StringConstraints

from cinecore.errors import Refused

MAX_NAME = 120
MAX_TEXT = 10_000

# Control characters, lone surrogates and the like: no file format can hold them all.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")


def tidy(text: str) -> str:
    text = _UNPRINTABLE.sub("", _LINE_BREAK.sub("\n", text))
    return unicodedata.normalize("NFC", text.replace("\xa0", " ")).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


_TIDY = BeforeValidator(lambda value: tidy(value) if isinstance(value, str) else value)
_ONE_LINE = BeforeValidator(lambda value: one_line(value) if isinstance(value, str) else value)

Name = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME), _ONE_LINE]
Phrase = Annotated[str, StringConstraints(max_length=500), _ONE_LINE]
Text = Annotated[str, StringConstraints(max_length=MAX_TEXT), _TIDY]


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """What is left of a name when case, accents and spacing do not matter."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join(re.sub("[\u0300-\u036f]", "", letters).replace("’", "'").split())


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number:,} {noun}s"


def in_words(value: object) -> str:
    """A setting as a person would say it."""
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value)) or "none"
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def mid_sentence(phrase: str) -> str:
    """'Find the map.' becomes 'find the map'; 'FBI contacts' and 'Wing Chun' keep their capitals."""
    phrase = phrase.rstrip(".")
    first, *rest = phrase.split() or [""]
    proper = first[1:] != first[1:].lower() or first == "I" or (len(rest) == 1 and rest[0].istitle())
    return phrase if proper else phrase[:1].lower() + phrase[1:]


def infinitive(aim: str) -> str:
    """What follows "tries to", even if those words were typed too."""
    return mid_sentence(re.sub(r"^(i |we )?((try|tries|trying|wants?) to |to )?", "", aim, flags=re.I))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a complaint about an unknown word."""
    known = list(known)
    if near := get_close_matches(word[:MAX_NAME], known, n=1):
        return f'did you mean "{near[0]}"?'
    return f"it can be {listed(known, 'or')}"


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def named(items: Iterable[N], name: str, what: str = "player") -> N:
    for item in items:
        if item.name == name:
            return item
    raise Refused(f'There is no {what} called "{name}".')
