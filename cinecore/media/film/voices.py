"""Who speaks in which voice, and which words a voice can say. The voices are Piper's."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cinecore.basics.errors import require
from cinecore.media.film.english import as_read_aloud
from cinecore.media.film.film import Wardrobe
from cinecore.script.people import Person, whose_face

JOHN, LINDA = "en_US-john-medium", "en_US-ljspeech-medium"
NARRATOR = Person()
MODEL_NAME = re.compile(
    r"(?P<locale>(?P<language>[a-z]{2,3})_[A-Z]{2})-(?P<speaker>\w+)-(?P<quality>x_low|low|medium|high)"
)
# Every voice reads Latin letters too.
_ALPHABETS = {
    **dict.fromkeys(("bg", "kk", "ru", "sr", "uk"), ("CYRILLIC",)),
    **dict.fromkeys(("ar", "fa", "ur"), ("ARABIC",)),
    **dict.fromkeys(("hi", "mr", "ne"), ("DEVANAGARI",)),
    "bn": ("BENGALI",),
    "el": ("GREEK",),
    "he": ("HEBREW",),
    "hy": ("ARMENIAN",),
    "ja": ("CJK", "HIRAGANA", "KATAKANA"),
    "ka": ("GEORGIAN",),
    "ko": ("HANGUL",),
    "ml": ("MALAYALAM",),
    "te": ("TELUGU",),
    "th": ("THAI",),
    "zh": ("CJK",),
}
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


class Voice(NamedTuple):
    """One of Piper's voices, made higher or lower and quicker or slower."""

    model: str
    pitch: float = 1
    pace: float = 1

    @property
    def language(self) -> str:
        """The code of its language."""
        return self.model.partition("_")[0]


# The first is the narrator's. Neighbours differ most.
STOCK = {
    "John": Voice(JOHN),
    "Linda": Voice(LINDA),
    "John, light": Voice(JOHN, 1.17, 1.08),
    "Linda, low": Voice(LINDA, 0.85, 0.97),
    "John, deep": Voice(JOHN, 0.85, 0.95),
    "Linda, bright": Voice(LINDA, 1.15, 1.08),
    "John, young": Voice(JOHN, 1.33, 1.05),
    "Linda, husky": Voice(LINDA, 0.74),
    "John, gruff": Voice(JOHN, 0.75, 1.02),
    "Linda, young": Voice(LINDA, 1.3, 1.02),
    "John, brisk": Voice(JOHN, 1.08, 1.2),
    "Linda, slow": Voice(LINDA, 0.93, 0.85),
}


def voice_called(name: str) -> Voice:
    """Give one of the stock voices, or any Piper voice by its own name, or refuse."""
    require(
        name in STOCK or MODEL_NAME.fullmatch(name), f'"{name}" is not a Piper voice\'s name, such as en_GB-cori-high.'
    )
    return STOCK.get(name, Voice(name))


def cast_voices(speakers: Sequence[Person], wardrobe: Wardrobe) -> dict[tuple[str, str], str]:
    """Name a voice for the narrator and each speaker, by `whose_face`.

    Nothing about a speaker says what they sound like. So the narrator reads for whoever has not been given a voice, at
    another pitch if there is one, and none is used twice while another is free.
    """
    everyone = list(dict.fromkeys(map(whose_face, (NARRATOR, *speakers))))
    chosen = {whose: wardrobe.looks.voice(*whose) for whose in everyone}
    cast = {whose: name for whose, name in chosen.items() if name in STOCK or MODEL_NAME.fullmatch(name)}
    narrator = cast.setdefault(whose_face(NARRATOR), next(iter(STOCK)))
    reader = voice_called(narrator).model
    pitches = [name for name, voice in STOCK.items() if voice.model == reader and name != narrator] or [narrator]
    for whose in everyone:
        cast.setdefault(whose, min(pitches, key=list(cast.values()).count))
    return cast


def speakable(text: str, language: str) -> str:
    """Give the words that a voice of some language can say. It would spell the others out, letter by letter."""
    alphabets = ("LATIN", *_ALPHABETS.get(language, ()))
    words = []
    for word in (as_read_aloud(text) if language == "en" else text).split():
        if all(unicodedata.name(letter, "").startswith(alphabets) for letter in word if letter.isalpha()):
            bare = "".join(sign for sign in word if unicodedata.category(sign) != "So" and sign not in "[]*_#<>")
            words.append(_WORD.sub(_unshouted, bare))
    spoken = " ".join(word for word in words if word)
    return spoken if any(sign.isalnum() for sign in spoken) else ""


def _unshouted(word: re.Match[str]) -> str:
    """A voice would take BO for B, O."""
    return word[0].capitalize() if re.split("['’]", word[0])[0].isupper() else word[0]
