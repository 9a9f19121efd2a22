"""Which set a Scene's heading calls for, and at what time."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from cinecore.basics.words import fold
from cinecore.files.genres import kind_of
from cinecore.media.art.backdrops.light import Time
from cinecore.media.art.backdrops.places import INDOORS, OUTDOORS, SETS

Key = TypeVar("Key")


class Setting(NamedTuple):
    """Where and when a Scene is. `place` is a key of `PLACES`."""

    place: str
    time: Time


_TIMES: dict[Time, str] = {
    "day": "day daytime daylight morning noon midday afternoon jour matin dia giorno tag morgen день утро 日 昼",
    "dusk": "dusk dawn evening sunset sunrise sundown twilight daybreak nightfall magic-hour golden-hour first-light "
    "soir aube atardecer amanecer sera tramonto abend вечер рассвет 夕 黄昏",
    "night": "night midnight nighttime tonight after-dark small-hours nuit noche noite notte nacht ночь 夜 夜晚",
}
_SIDE = re.compile(r"\W*(?:(int|interior|innen|инт)|(ext|exterior|est|aussen|нат))\b(?:\W*/\W*(?:int|ext)\b)?")

# A genre has its own version of some sets, and of the two general ones.
_VERSIONS = {
    "western": {
        "room": "ranch",
        "dining": "ranch",
        "bar": "saloon",
        "inn": "saloon",
        "games": "saloon",
        "lobby": "saloon",
        "meadow": "desert",
        "street": "frontier",
        "hotel": "frontier",
    },
    "space": {
        "room": "mess",
        "dining": "mess",
        "kitchen": "mess",
        "bar": "mess",
        "corridor": "pods",
        "ranch": "mess",
        "office": "bridge",
        "bedroom": "pods",
        "boiler": "core",
        "conservatory": "hydroponics",
        "meadow": "planet",
        "desert": "planet",
        "ship": "space",
    },
    "horror": {"meadow": "graveyard"},
    "fantasy": {
        "room": "castle",
        "dining": "castle",
        "lobby": "castle",
        "bar": "inn",
        "meadow": "forest",
        "hotel": "fortress",
    },
    "sea": {"room": "inn", "bar": "inn", "meadow": "ship", "space": "ship", "bridge": "ship", "street": "harbour"},
    "crime": {"room": "office", "meadow": "street"},
}
_AFTER_DARK = {"theatre", "cinema", "stage", "bar", "crypt", "graveyard", "space"}


@lru_cache(maxsize=1024)
def setting_of(heading: str, genre: str = "", place: str = "") -> Setting:
    """Choose the set and the time for a heading. A known `place` is someone's own choice, and wins."""
    text, kind = fold(heading), kind_of(genre)
    if place not in SETS:
        place = _place(text, kind)
    usual: Time = "night" if place in _AFTER_DARK or kind == "horror" else "day"
    return Setting(place, _last_named(text, _TIMES) or usual)


def _place(text: str, kind: str) -> str:
    side = _SIDE.match(text)
    sets = SETS if not side else INDOORS if side[1] else OUTDOORS
    words = {key: place.words for key, place in sets.items()}
    place = _last_named(text, words) or ("room" if sets is INDOORS else "meadow")
    return _VERSIONS.get(kind, {}).get(place, place)


def _last_named(text: str, vocabulary: Mapping[Key, str]) -> Key | None:
    """Headings go from the general to the particular, so the last word wins, and of two there the longer phrase."""
    spaced = "-" + "-".join(re.findall(r"\w+", text)) + "-"
    found = {
        (start + len(form), len(form)): key
        for key, words in reversed(list(vocabulary.items()))
        for word in words.split()
        for form in (f"-{word}-", f"-{word}s-")
        if (start := spaced.rfind(form)) >= 0
    }
    return found[max(found)] if found else None
