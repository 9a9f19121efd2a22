"""Breaking text into rows of a typewriter's width. Unlike `textwrap`, this knows how wide Chinese and emoji are."""

import unicodedata
from collections.abc import Iterator

# Chinese and Japanese break between any two characters, but not before these or after those.
_NEVER_FIRST = frozenset(
    "，。、．：；！？）］｝〉》」』】〕〗〙…‥・ー々〜～％’”,.:;!?)]}%ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
)
_NEVER_LAST = frozenset("（［｛〈《「『【〔〖〘‘“([{")


def wrap(text: str, width: int) -> list[str]:
    """Break text into rows that are at most so many Latin letters wide."""
    return [row for paragraph in text.expandtabs(4).split("\n") for row in _rows(paragraph, width)]


def _rows(paragraph: str, width: int) -> Iterator[str]:
    while (fit := _fit(paragraph, width)) < len(paragraph):
        space = paragraph.rfind(" ", 1, fit + 1)
        end = space if space > 0 else _last_break(paragraph, fit)
        yield paragraph[:end].rstrip()
        paragraph = paragraph[end:].lstrip()
    yield paragraph


def _last_break(text: str, fit: int) -> int:
    """Where to break a text that has no space. A run of punctuation as long as the row is broken anyway."""
    for end in range(fit, 0, -1):
        if text[end] not in _NEVER_FIRST and text[end - 1] not in _NEVER_LAST:
            return end
    return fit


def _fit(text: str, width: int) -> int:
    """How many of the first characters fit."""
    if text[: width + 1].isascii():
        return width
    room: float = width
    for count, character in enumerate(text):
        room -= _width(character)
        if room < 0:
            return count
    return len(text)


def _width(character: str) -> float:
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 2.1 if category in ("So", "Sk") else 1.7
    return 1
