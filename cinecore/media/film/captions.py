"""Cutting a line's words into captions, and how long each takes to read."""

import re
from itertools import pairwise

from cinecore.basics.words import one_line
from cinecore.media.art.lettering import signs_of, wrapped

LONGEST = 130  # letters, which fill two rows
LETTERS_A_SECOND = 16
PAUSE = 0.7  # seconds
_SENTENCE = re.compile(r"(?<=[.!?…])(?<!\b[A-Z][a-z]\.)(?<!\b[A-Z]\.)[\"”)]*\s+|(?<=[。！？])")
_WIDE = re.compile("[\u2e80-\U0003ffff]")


def captions_of(text: str) -> list[str]:
    """Cut words into captions: between sentences where that will do, and otherwise into even parts."""
    text = one_line(text)
    if _length(text) <= LONGEST:
        return [text] if text else []
    captions: list[str] = []
    for sentence in _sentences(text):
        if captions and _length(captions[-1] + sentence) <= LONGEST:
            captions[-1] += sentence
        elif _length(sentence) <= LONGEST:
            captions.append(sentence)
        else:
            parts = _length(sentence) // (LONGEST - 20) + 1
            even = wrapped(sentence, len(signs_of(sentence)) // parts + 9, break_on_hyphens=False)
            captions += [f"{part} " for part in even]
    return [caption.strip() for caption in captions]


def seconds_to_read(words: str) -> float:
    """Say how long some words must stay up."""
    return PAUSE + _length(words) / LETTERS_A_SECOND


def _sentences(text: str) -> list[str]:
    ends = [0, *(gap.end() for gap in _SENTENCE.finditer(text)), len(text)]
    return [text[start:end] for start, end in pairwise(ends) if start < end]


def _length(words: str) -> int:
    """An East Asian character takes the room, and the time, of two letters."""
    return len(words) if words.isascii() else len(words) + len(_WIDE.findall(words))
