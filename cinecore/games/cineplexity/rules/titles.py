"""What is left of a title when its spelling does not matter."""

import re
from functools import lru_cache

from cinecore.basics.words import fold

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")

SPELT = {word: n for n, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
SPELT |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
ROMAN = {"x" * (n // 10) + _ROMAN_UNITS[n % 10]: n for n in range(1, 40)}
PARTS = ("part", "pt", "chapter", "episode", "volume", "vol")
_SCALES = {"hundred": 100, "thousand": 1000, "million": 1_000_000}
_SAME = {"doctor": "dr", "mister": "mr", "saint": "st", "versus": "vs", "n": "and"}
_SAME |= {word: f"{n}th" for n, word in enumerate(_ORDINALS.split(), 1)}
_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "&": " and ", "+": " and ", "'": "", "`": ""})

_YEAR = re.compile(r"(?<=\S)\s*[(\[](?:1[89]|20)\d\d(?: film)?[)\]]")
_FOREIGN_ARTICLE = re.compile(r"^(?:(?:l[ae]s?|el|los|il|der|das) |l')(?=\w)|, (?:l[ae]s?|el|los|il|der|das|l')$")


def plain_words(title: str) -> list[str]:
    """Give a title's words without case, accents, punctuation, articles or a year in brackets."""
    text = _FOREIGN_ARTICLE.sub("", _YEAR.sub("", fold(title).replace("‘", "'"))).translate(_LETTERS)
    text = re.sub(r"(?<=\d),(?=\d{3})", "", re.sub(r"(?<=\d)(?:st|nd|rd)\b", "th", text))
    text = re.sub(r"\b(?:[a-z]\.){2,}", lambda initials: initials[0].replace(".", "") + " ", text)
    words = re.findall(r"\d+(?:th)?|[^\W\d_]+", text)
    return [_SAME.get(word, word) for word in words if word not in ("the", "a", "an")] or words


def in_digits(words: list[str]) -> list[str]:
    """Put every number in digits, with no "Part" before it."""
    out: list[str] = []
    spelt = 0  # the number that the words just before have spelt, if they did
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in _SCALES or (spelt and word in SPELT and _has_room(spelt, SPELT[word])):
            if spelt:
                out.pop()
            spelt = _with_word(spelt, word)
            out.append(str(spelt))
        elif not (word == "and" and spelt >= 100 and following in SPELT) and not (word in PARTS and number(following)):
            spelt = SPELT.get(word, 0)
            out.append(str(SPELT.get(word, ROMAN.get(word, word))))
    return out


def number(word: str) -> int:
    """Read a small number however it is written. Any other word gives 0."""
    if word.isdecimal() and len(word) < 3:
        return int(word)
    return SPELT.get(word) or ROMAN.get(word, 0)


def _has_room(spelt: int, more: int) -> bool:
    """Twenty has room for one, and a hundred for twenty; nineteen has none for eighty."""
    return spelt % 100 == 0 or (spelt % 10 == 0 and spelt % 100 > 10 > more)


def _with_word(spelt: int, word: str) -> int:
    return min(spelt or 1, 10**6) * _SCALES[word] if word in _SCALES else spelt + SPELT[word]


def key(words: list[str]) -> str:
    """Run plain words together, so that spacing does not matter either."""
    return "".join(in_digits(words))


@lru_cache(maxsize=1024)
def title_key(title: str) -> str:
    """Give what two spellings of one title have in common."""
    return key(plain_words(title)) or fold(title)


def same_title(a: str, b: str) -> bool:
    """Say whether two titles are the same, however they are spelt."""
    return title_key(a) == title_key(b) != ""
