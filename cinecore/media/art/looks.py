"""Who looks how: what a table has chosen, or else what suits the name, or else what its letters happen to give."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from cinecore.basics.chance import seeded
from cinecore.basics.words import fold
from cinecore.files import Content, load
from cinecore.files.photos import headshot
from cinecore.media.art.faces import BEARDS, CHOICES, GLASSES, HAIR, HAIR_COLOURS, MANNERS, SKINS, Face
from cinecore.media.art.palette import PEOPLE

# Nobody gets a hat, a bald head or green skin unless someone chooses it.
_USUAL_HAIR = list(HAIR)[: list(HAIR).index("mohawk")]
_USUAL_SKINS = list(SKINS)[:5]
_USUAL_HAIR_COLOURS = list(HAIR_COLOURS)[:5]
_USUAL_MANNERS = list(MANNERS)[:4]


class _ChosenFaces(Content):
    faces: dict[str, dict[str, str]]


class Looks:
    """The faces of one save. `chosen` is what the save keeps, and `seats` are its players' in their order."""

    def __init__(self, chosen: Mapping[str, str], seats: Iterable[str]) -> None:
        self._chosen = chosen
        self._places = {seat: place for place, seat in enumerate(seats)}

    def face(self, seat: str = "", role: str = "") -> Face:
        """Give the face of a Role, or without one of whoever has a seat. A player wears their colour in any Role."""
        if not role:
            return _face(self._chosen.get(key_of_face(seat), ""), seat, self._places.get(seat))
        look = _face(self._chosen.get(key_of_face(role=role), ""), role, None)
        if not seat:
            return look
        player = self.face(seat)
        has_own = key_of_face(role=role) in self._chosen
        return look._replace(colour=player.colour, photo=look.photo if has_own else player.photo)

    def place(self, heading: str) -> str:
        """Give the backdrop that has been chosen for a heading, if one has."""
        return self._chosen.get(key_of_place(heading), "")

    def picture(self, key: str) -> str:
        """Give the hash of the picture that stands for a backdrop or a poster, if one does."""
        return _photo(self._chosen.get(key, ""))

    def photos(self) -> set[str]:
        """Give the hash of every picture that stands for a face or a backdrop."""
        return {_photo(data) for key, data in self._chosen.items() if key.startswith(("seat ", "role ", "place "))}

    def voice(self, seat: str = "", role: str = "") -> str:
        """Give the voice that has been chosen for a Role, a seat or with neither the narrator, if one has."""
        return self._chosen.get(key_of_voice(seat, role), "")


def key_of_face(seat: str = "", role: str = "") -> str:
    """Give the word under which a save keeps a Role's face, or without one a seat's."""
    return f"role {fold(role)}" if role else f"seat {seat}"


def key_of_voice(seat: str = "", role: str = "") -> str:
    """Give the word under which a save keeps the voice that goes with a face."""
    return f"voice of {key_of_face(seat, role)}"


def key_of_place(heading: str) -> str:
    """Give the word under which a save keeps a heading's backdrop."""
    return f"place {fold(heading)}"


def key_of_poster(title: str) -> str:
    """Give the word under which a save keeps a Movie's own poster."""
    return f"poster {fold(title)}"


def as_look(of: str, name: str, jpeg: bytes) -> tuple[str, str, bytes]:
    """Give the key, the data and the JPEG that a save keeps for the picture of a role, place, poster or handout."""
    if of == "role":
        jpeg = headshot(jpeg)
    photo = sha256(jpeg).hexdigest()
    keys = {"role": key_of_face(role=name), "place": key_of_place(name), "poster": key_of_poster(name)}
    return keys.get(of, f"handout {photo}"), json.dumps({"photo": photo}), jpeg


def written(look: Face) -> str:
    """Give a face as a save keeps it."""
    return json.dumps(look._asdict())


def face_for(name: str) -> Face:
    """Give the face that a name has until someone changes it."""
    return _face("", name, None)


def another_face(seed: object, colour: str) -> Face:
    """Make a face up. Unlike a first one, it may have a beard or glasses."""
    chance = seeded(0, f"another face {seed}", 0)
    beard = chance.choice(list(BEARDS)) if chance.random() < 0.25 else "none"
    glasses = chance.choice(list(GLASSES)[:6]) if chance.random() < 0.3 else "none"
    return _by_chance(str(seed))._replace(beard=beard, glasses=glasses, colour=colour)


@lru_cache(maxsize=2048)
def _face(stored: str, name: str, place: int | None) -> Face:
    suited = _suited().get(fold(name))
    look = Face(**suited) if suited else _by_chance(fold(name))
    if place is not None:
        look = look._replace(colour=list(PEOPLE)[place % len(PEOPLE)])
    # A save can come from anywhere, so a choice that we do not know is left as it would be.
    with suppress(ValueError, TypeError, AttributeError):
        chosen = json.loads(stored or "{}")
        known = {field: chosen[field] for field, options in CHOICES.items() if chosen.get(field) in options}
        return look._replace(**known, photo=_photo(stored))
    return look


def _photo(stored: str) -> str:
    with suppress(ValueError, AttributeError):
        photo = json.loads(stored).get("photo", "")
        if photo.isalnum():
            return str(photo)
    return ""


def _by_chance(seed: str) -> Face:
    choose = seeded(0, f"face {seed}", 0).choice
    return Face(
        hair=choose(_USUAL_HAIR),
        hair_colour=choose(_USUAL_HAIR_COLOURS),
        skin=choose(_USUAL_SKINS),
        manner=choose(_USUAL_MANNERS),
        colour=choose(list(PEOPLE)),
    )


@cache
def _suited() -> dict[str, dict[str, str]]:
    return {fold(name): look for name, look in load(_ChosenFaces, Path(__file__).with_name("faces.yaml")).faces.items()}
