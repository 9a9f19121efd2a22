"""What every poster is made of: people who stand in it, and words that are fitted to it."""

import unicodedata

from cinecore.basics.words import one_line
from cinecore.media.art.backdrops.shapes import at, flipped
from cinecore.media.art.faces import SIZE, Face, face, framed_photo
from cinecore.media.art.lettering import CAP_HEIGHT, lettering, width_of, wrapped
from cinecore.media.art.palette import CREAM, INK, PEOPLE
from cinecore.media.art.svg import element, placed
from cinecore.script.picture import Mood

WIDTH, HEIGHT = 600, 900
_LEADING = 0.95
_SHOULDERS = "M-276-8Q-205-130-5-130T266-8"


def bust(look: Face, x: float, base: float, size: float, mood: Mood = "", *, facing_left: bool = False) -> str:
    """Stand someone with their shoulders at `base`. Their body goes on below, for something in front to hide."""
    figure = _body(look) + placed(face(look, mood), -SIZE / 2, -SIZE, SIZE, SIZE)
    return at(x, base, flipped(figure) if facing_left else figure, scale=round(size / SIZE, 3))


def standing(
    look: Face, jpeg: bytes | None, x: float, base: float, size: float, mood: Mood = "", *, facing_left: bool = False
) -> str:
    """Do as `bust` does, with a pale edge that shows against a dark set. A photo takes the place of the head."""
    if jpeg:
        shoulders = element("path", d=_SHOULDERS, fill=PEOPLE[look.colour], stroke=INK, stroke_width=12)
        head = placed(framed_photo(look, jpeg), -290, -660, 580, 580)
        return at(x, base, _body(look), shoulders, head, scale=round(size / SIZE, 3))
    name = f"at-{x:.0f}-{base:.0f}"
    edge = element("use", href=f"#{name}", stroke=CREAM, stroke_width=11, stroke_linejoin="round")
    return edge + element("g", bust(look, x, base, size, mood, facing_left=facing_left), id=name)


def _body(look: Face) -> str:
    outline = "M-272-14Q-322 50-322 800H312Q312 50 261-14"
    return element("path", d=outline, fill=PEOPLE[look.colour], stroke=INK, stroke_width=12)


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
