"""The features of a drawn face, from Pablo Stanley's Open Peeps."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from cinecore.media.art.palette import INK
from cinecore.media.art.svg import element
from cinecore.script.looks.choices import BEARDS, GLASSES, HAIR, MANNERS
from cinecore.script.picture import Mood

_MOODS: dict[Mood, str] = {
    "happy": "calm",
    "delighted": "smileBig",
    "talking": "explaining",
    "determined": "driven",
    "wary": "suspicious",
    "worried": "concerned",
    "shocked": "fear",
    "angry": "rage",
    "sad": "solemn",
    "hurt": "concernedFear",
    "out": "eyesClosed",
}


def head_and_shoulders(hair: str, hair_colour: str, skin: str, clothes: str) -> str:
    """Draw someone who looks to the right and has no features yet. The last three are colours."""
    colours = {"skin": skin, "headContrast": hair_colour, "clothing": clothes}
    return _fitted(_peeps()["canvas"]["elements"], {"head": HAIR[hair]}, colours)


def features(manner: str, mood: Mood) -> str:
    """Draw the eyes, the nose and the mouth that go on a head."""
    return _on_the_head({"expression": _MOODS[mood] if mood and manner != "one-eyed" else MANNERS[manner]}, {})


def beard_and_glasses(beard: str, glasses: str, hair_colour: str) -> str:
    """Draw what goes over the features. The last is a colour."""
    return _on_the_head({"facialHair": BEARDS[beard], "accessories": GLASSES[glasses]}, {"headContrast": hair_colour})


def _on_the_head(parts: dict[str, str], colours: dict[str, str]) -> str:
    if not any(parts.values()):  # so that a table of silhouettes never reads the artist's file
        return ""
    return _fitted([shape for shape in _peeps()["canvas"]["elements"] if shape["type"] == "component"], parts, colours)


def _fitted(shapes: list[Any], parts: dict[str, str], colours: dict[str, str]) -> str:
    drawn = _drawn(shapes, parts, colours | {"ink": INK})
    return element("g", drawn, transform="translate(20 44) scale(.94)")  # room for tall hair


def _drawn(shapes: list[Any], parts: dict[str, str], colours: dict[str, str]) -> str:
    """DiceBear's own renderer would do this, after most of a second of checking its file at every launch."""
    drawn = []
    for shape in shapes:
        given = shape.get("attributes", {}).items()
        attributes = {name: colours[value["name"]] if isinstance(value, dict) else value for name, value in given}
        if shape["type"] != "component":
            drawn.append(element(shape["name"], _drawn(shape.get("children", []), parts, colours), **attributes))
        elif variant := parts.get(shape["name"]):
            inside = _peeps()["components"][shape["name"]]["variants"][variant]["elements"]
            drawn.append(element("g", _drawn(inside, parts, colours), **attributes))
    return "".join(drawn)


@cache
def _peeps() -> Any:
    return json.loads(files("dicebear_styles").joinpath("open-peeps.json").read_bytes())
