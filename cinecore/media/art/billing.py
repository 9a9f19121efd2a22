"""The size of a poster, and words that are fitted to it."""

import unicodedata

from cinecore.basics.words import one_line
from cinecore.media.art.lettering import CAP_HEIGHT, lettering, width_of, wrapped

WIDTH, HEIGHT = 600, 900
_LEADING = 0.95


def fitted(
    words: str, top: float, height: float, largest: float, colour: str, room: float = 530, middle: float = WIDTH / 2
) -> str:
    """Set words in the middle of a space, on as many lines as lets them be largest."""
    words = one_line(words).upper()
    if not words:
        return ""

    def size_of(lines: list[str]) -> float:
        tall = CAP_HEIGHT + _leading(words) * (len(lines) - 1) + (_leading(words) - _LEADING)
        return min(largest, height / tall, room / (max(map(width_of, lines)) or 1))

    lines = max(_wrappings(words), key=lambda lines: (round(size_of(lines)), -len(lines), -max(map(width_of, lines))))
    size = size_of(lines)
    step = size * _leading(words)
    first = top + (height + size * CAP_HEIGHT - step * (len(lines) - 1)) / 2
    return "".join(
        lettering(line, middle, round(first + row * step, 1), size, colour) for row, line in enumerate(lines)
    )


def _leading(words: str) -> float:
    """Accents and other alphabets reach above and below plain capitals."""
    return _LEADING if all(letter.isascii() or unicodedata.category(letter)[0] == "P" for letter in words) else 1.2


def _wrappings(words: str) -> list[list[str]]:
    """A word is broken only if it is too long to be one, or is in a script that is written without spaces."""
    unspaced = any(unicodedata.east_asian_width(letter) == "W" for letter in words if letter.isalpha())
    shortest = 5 if unspaced else min(24, max(map(len, words.split())))
    return [wrapped(words, length) for length in range(shortest, max(shortest, min(len(words), 70)) + 1)]
