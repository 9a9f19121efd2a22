"""How someone looks, and how that is written in a Movie and in a save."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cinecore.basics.errors import Refused
from cinecore.basics.words import fold, listed
from cinecore.script.looks.choices import BEARDS, GLASSES, HAIR, HAIR_COLOURS, HATS, MANNERS, PEOPLE, SKINS
from cinecore.script.looks.emoji import EMOJI, bare, is_a_creature, is_drawn

LARGEST_CROWD = 3  # that is drawn
FEATURES = {
    "hair": HAIR,
    "hair_colour": HAIR_COLOURS,
    "skin": SKINS,
    "beard": BEARDS,
    "glasses": GLASSES,
    "manner": MANNERS,
}
CHOICES: dict[str, Mapping[str, object]] = {**FEATURES, "colour": PEOPLE, "hat": HATS}
COSTUME = ("hat", "prop")
_EMOJI_FIELDS = ("creature", "prop")

Chosen = Mapping[str, Any]  # some of a Look's fields, which go over whatever else would apply
Typed = str | dict[str, str]  # a `look` in a file


class Look(NamedTuple):
    """How someone looks. With no hair, skin, creature or photo, they are a silhouette."""

    hair: str = ""
    hair_colour: str = "dark"
    skin: str = ""
    beard: str = "none"
    glasses: str = "none"
    manner: str = "friendly"  # their expression when nothing is happening to them
    colour: str = "orange"
    creature: str = ""  # an emoji, which takes the face's place
    photo: str = ""  # the hash of one in the save, which takes the place of either
    hat: str = ""
    prop: str = ""  # an emoji
    crowd: int = 1  # how many of them are drawn

    @property
    def is_a_silhouette(self) -> bool:
        """Whether nobody has chosen a face, a creature or a photo."""
        return not (self.hair or self.skin or self.creature or self.photo)


# The fields of a head, as they are before any has been chosen.
NO_HEAD: Chosen = {field: Look._field_defaults[field] for field in (*FEATURES, "creature", "photo")}


def is_possible(field: str, value: object) -> bool:
    """Say whether a Look's field can have a value."""
    if field == "crowd":
        return value in range(1, LARGEST_CROWD + 1) and isinstance(value, int)
    if field not in Look._fields or not isinstance(value, str):
        return False
    if value == Look._field_defaults[field]:
        return True
    if field == "photo":
        return value.isalnum()
    return is_drawn(value) if field in _EMOJI_FIELDS else value in CHOICES[field]


def read_look(typed: Typed) -> dict[str, str]:
    """Read a `look` from a file, or refuse. It is some emoji and a hat's name, or else it names its fields."""
    if isinstance(typed, str):
        return _read_line(typed)
    chosen = {}
    for key, value in typed.items():
        field = fold(key).replace("color", "colour").replace(" ", "_").replace("-", "_")
        if field not in (*CHOICES, *_EMOJI_FIELDS):
            raise Refused(f'a look has no "{key}"; use {listed([*CHOICES, *_EMOJI_FIELDS], "or")}')
        chosen[field] = _read_field(field, value.strip())
    return chosen


def as_typed(chosen: Chosen) -> Typed:
    """Write a look for a file: on one line if that would read the same, and otherwise by its fields."""
    fields = {
        field: chosen[field]
        for field in (*CHOICES, *_EMOJI_FIELDS)
        if field in chosen and (field == "colour" or chosen[field] != Look._field_defaults[field])
    }
    hat = fields.get("hat", "")
    words = (fields.get("creature"), hat and (HATS[hat].emoji or hat), fields.get("prop"))
    line = " ".join(word for word in words if word)
    try:
        return line if _read_line(line) == fields else fields
    except Refused:  # such as a creature that holds another
        return fields


def _read_line(line: str) -> dict[str, str]:
    chosen: dict[str, str] = {}
    plain = line.replace("’", "'")
    words = EMOJI.sub(" ", plain).replace(",", " ").strip()
    if words and not _hat_meant_by(words):
        advice = "give an emoji, such as 🐺, 🎩 or 🔍, and put words in the description or the notes"
        raise Refused(f'"{words}" is no look that can be drawn; {advice}')
    for one in (*EMOJI.findall(plain), *([words] if words else [])):
        field = "hat" if _hat_meant_by(one) else "creature" if is_a_creature(one) else "prop"
        if field in chosen:
            raise Refused(f'"{line}" has more than one {field}; keep one')
        chosen[field] = _read_field(field, one)
    return chosen


def _read_field(field: str, typed: str) -> str:
    if field in _EMOJI_FIELDS:
        if typed and not is_drawn(typed):
            raise Refused(f'there is no drawing of "{typed}"; give one emoji, such as 🐺 or 🔍')
        return bare(typed)
    value = (_hat_meant_by(typed) if field == "hat" else "") or fold(typed).replace("gray", "grey")
    if not is_possible(field, value):
        raise Refused(f'there is no {field.replace("_", " ")} "{typed}"; use {listed(CHOICES[field], "or")}')
    return value


def _hat_meant_by(typed: str) -> str:
    wanted = bare(fold(typed))
    return next((name for name, hat in HATS.items() if wanted and wanted in (name, hat.emoji)), "")
