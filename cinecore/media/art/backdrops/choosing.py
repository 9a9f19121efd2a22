"""Which set a Scene's heading calls for, and at what time."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from cinecore.basics.words import fold
from cinecore.files.genres import is_period, kind_of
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

# A genre has its own version of some sets.
_VERSIONS = {
    "western": {
        "room": "ranch",
        "dining": "ranch",
        "office": "ranch",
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
    "fantasy": {
        "room": "castle",
        "dining": "castle",
        "lobby": "castle",
        "bar": "inn",
        "hotel": "fortress",
    },
    "sea": {"room": "inn", "bar": "inn", "space": "ship", "bridge": "ship", "street": "harbour"},
}
# Each genre's own set, for a poster.
_HOMES = {
    "western": "desert",
    "space": "planet",
    "horror": "graveyard",
    "fantasy": "forest",
    "sea": "ship",
    "crime": "street",
}
_MODERN = {"street", "roof", "terrace", "office", "bar", "bakery", "kitchen", "laundry", "pool", "cinema", "stage"}
_FUTURE = {"space", "planet", "bridge", "mess", "pods", "hydroponics", "core"}
# After INT. or EXT. these are places. In "The party splits" or "Hold the line" they are not.
_TWO_MEANINGS = """award ball clearing clock club core court dance entrance express grave grounds hold home landing mess
    module party pass passage peak reception screening set space stage stairs store study tracks wreck"""
_AFTER_DARK = {"theatre", "cinema", "stage", "bar", "crypt", "graveyard", "space"}


@lru_cache(maxsize=1024)
def setting_of(heading: str, genre: str = "", place: str = "") -> Setting:
    """Choose the set and the time for a heading. A known `place` is someone's own choice, and wins."""
    text, kind = fold(heading), kind_of(genre)
    if place not in SETS:
        place = _place(text, genre)
    usual: Time = "night" if place in _AFTER_DARK or kind == "horror" else "day"
    return Setting(place, _last_named(text, _TIMES) or usual)


def _place(text: str, genre: str) -> str:
    """A set that would be out of its time is passed over, and a heading that names no other gets a plain one."""
    kind, side = kind_of(genre), _SIDE.match(text)
    if not text:
        return _HOMES.get(kind, "meadow")
    sets = SETS if not side else INDOORS if side[1] else OUTDOORS
    versions = _VERSIONS.get(kind, {})
    unfit = (_MODERN if is_period(genre) else set()) | (_FUTURE if genre.strip() and kind != "space" else set())
    words = {key: place.words for key, place in sets.items() if versions.get(key, key) not in unfit}
    if not side:
        unsure = _TWO_MEANINGS.split()
        words = {key: " ".join(word for word in own.split() if word not in unsure) for key, own in words.items()}
    if place := _last_named(text, words):
        return versions.get(place, place)
    return "outdoors" if sets is OUTDOORS else "indoors"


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
