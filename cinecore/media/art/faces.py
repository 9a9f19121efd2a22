"""Faces, put together from Pablo Stanley's Open Peeps."""

import json
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from cinecore.media.art.palette import CREAM, INK, PEOPLE
from cinecore.media.art.svg import data_address, element, picture, placed
from cinecore.script.picture import Mood

SIZE = 704

# The keys are ours and are kept in saves. The values are the artist's names, or colours.
HAIR = {
    "afro": "afro",
    "big afro": "longAfro",
    "bantu knots": "bantuKnots",
    "puffs": "buns",
    "braids": "cornrows",
    "thick braids": "cornrows2",
    "locs": "dreads1",
    "short locs": "dreads2",
    "twists": "twists",
    "high twists": "twists2",
    "flat top": "flatTop",
    "high top": "flatTopLong",
    "long": "long",
    "long fringe": "longBangs",
    "long curls": "longCurly",
    "sleek": "mediumStraight",
    "bob": "bangs",
    "sharp bob": "bangs2",
    "round bob": "medium1",
    "flick": "medium2",
    "parted": "medium3",
    "full bob": "mediumBangs",
    "curls": "mediumBangs2",
    "shag": "mediumBangs3",
    "bun": "grayBun",
    "messy bun": "bun2",
    "low bun": "grayMedium",
    "neat": "grayShort",
    "side parting": "short1",
    "crop": "short2",
    "waves": "short3",
    "quiff": "short4",
    "tousled": "short5",
    "pompadour": "pomp",
    "swept": "shaved1",
    "undercut": "shaved2",
    "wild": "shaved3",
    "mohawk": "mohawk",
    "spikes": "mohawk2",
    "bald": "noHair1",
    "wisps": "noHair2",
    "balding": "noHair3",
    "headband": "bun",
    "beanie": "hatBeanie",
    "hat": "hatHip",
    "hijab": "hijab",
    "turban": "turban",
    "beast": "bear",
}
HAIR_COLOURS = {
    "brown": "#724133",
    "dark": "#3b2722",
    "auburn": "#a55728",
    "red": "#c93305",
    "blond": "#d6b370",
    "grey": "#b9b4b0",
    "white": "#f0ebe6",
    "pink": "#f59797",
}
SKINS = {
    "pale": "#ffdbb4",
    "light": "#edb98a",
    "tan": "#d08b5b",
    "brown": "#ae5d29",
    "dark": "#7d5440",
    "ghostly": "#bfd8d2",
    "steel": "#b4bcc6",
    "green": "#9dbb6a",
}
BEARDS = {
    "none": "",
    "chin": "chin",
    "short": "full",
    "full": "full2",
    "long": "full3",
    "coloured": "full4",
    "goatee": "goatee1",
    "ring": "goatee2",
    "pencil": "moustache1",
    "horseshoe": "moustache2",
    "handlebar": "moustache3",
    "moustache": "moustache6",
    "coloured moustache": "moustache9",
}
GLASSES = {
    "none": "",
    "wire": "glasses",
    "round": "glasses2",
    "browline": "glasses3",
    "white": "glasses4",
    "owlish": "glasses5",
    "shades": "sunglasses",
    "big shades": "sunglasses2",
    "eyepatch": "eyepatch",
}
MANNERS = {
    "friendly": "smile",
    "content": "calm",
    "sweet": "cute",
    "driven": "driven",
    "serious": "serious",
    "sly": "cheeky",
    "smug": "contempt",
    "wary": "suspicious",
    "weary": "tired",
    "old": "old",
    "wide-eyed": "awe",
    "grim": "veryAngry",
    "fanged": "angryWithFang",
    "one-eyed": "cyclops",
}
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
CHOICES = {
    "hair": HAIR,
    "hair_colour": HAIR_COLOURS,
    "skin": SKINS,
    "beard": BEARDS,
    "glasses": GLASSES,
    "manner": MANNERS,
    "colour": PEOPLE,
}


class Face(NamedTuple):
    """How someone looks. Each field but the last is a key of its table in `CHOICES`."""

    hair: str = "crop"
    hair_colour: str = "dark"
    skin: str = "light"
    beard: str = "none"
    glasses: str = "none"
    manner: str = "friendly"  # their expression when nothing is happening to them
    colour: str = "orange"
    photo: str = ""  # the hash of one in the save, which takes the drawing's place


@lru_cache(maxsize=512)
def face(look: Face, mood: Mood = "") -> str:
    """Draw a head and shoulders, looking to the right, on no background."""
    parts = {
        "head": HAIR[look.hair],
        "expression": _MOODS[mood] if mood and look.manner != "one-eyed" else MANNERS[look.manner],
        "facialHair": BEARDS[look.beard],
        "accessories": GLASSES[look.glasses],
    }
    colours = {
        "skin": SKINS[look.skin],
        "headContrast": HAIR_COLOURS[look.hair_colour],
        "clothing": PEOPLE[look.colour],
        "ink": INK,
    }
    drawn = _drawn(_peeps()["canvas"]["elements"], parts, colours)
    return picture(SIZE, SIZE, element("g", drawn, transform="translate(20 44) scale(.94)"))  # room for tall hair


def cut_out(look: Face, mood: Mood = "") -> str:
    """Draw a face with a pale edge, as if cut from paper, so that dark hair shows against a dark set."""
    drawn = element("g", placed(face(look, mood), 0, 0, SIZE, SIZE), id="cut")
    edge = element("use", href="#cut", stroke=CREAM, stroke_width=11, stroke_linejoin="round")
    return picture(SIZE, SIZE, edge, drawn)


def framed_photo(look: Face, jpeg: bytes) -> str:
    """Draw a photo in the place of a face: round, in a ring of its owner's colour."""
    middle, radius = SIZE // 2, 300
    ring = element("circle", cx=middle, cy=middle, r=radius + 24, fill=PEOPLE[look.colour], stroke=CREAM)
    clip = element("clipPath", element("circle", cx=middle, cy=middle, r=radius), id="photo")
    square = {"x": middle - radius, "y": middle - radius, "width": 2 * radius, "height": 2 * radius}
    photo = element("image", href=data_address(jpeg, "image/jpeg"), clip_path="url(#photo)", **square)
    return picture(SIZE, SIZE, ring, clip, photo)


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
