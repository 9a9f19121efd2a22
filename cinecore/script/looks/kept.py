"""Who looks how in one save: what the table has chosen, over what a Movie or a demo has given, over a silhouette."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from cinecore.basics.words import fold
from cinecore.files import Content, load
from cinecore.files.photos import headshot
from cinecore.script.looks.appearance import COSTUME, NO_HEAD, Chosen, Look, is_possible, read_look
from cinecore.script.looks.choices import PEOPLE
from cinecore.script.looks.offers import first_face

# These belong to one Movie. The next may have its own "Stranger", and its own "Scene 1".
_OF_ONE_MOVIE = ("role ", "given role ", "voice of role ", "place ", "music ")


class _Stock(Content):
    faces: dict[str, dict[str, str]]


class Looks:
    """The looks of one save. `kept` is what the save keeps, and `seats` are its players' in their order."""

    def __init__(self, kept: Mapping[str, str], seats: Iterable[str]) -> None:
        self._kept = kept
        self._colours = {seat: list(PEOPLE)[place % len(PEOPLE)] for place, seat in enumerate(seats)}

    def of(self, seat: str = "", role: str = "") -> Look:
        """Give the look of a Role, of whoever has a seat, or of the one as the other."""
        key = key_of_face(seat, role)
        given, chosen = read_kept(self._kept.get(key_of_given(key), "")), self.chosen(key)
        if not (seat and role):
            colour = self._colours.get(seat) or first_face(role or seat).colour
            return Look(**{"colour": colour, **given, **chosen})
        # A face that a Movie gives to a Role is for its poster. Whoever plays it keeps their own, and their colour.
        worn = {field: given[field] for field in ("creature", *COSTUME) if field in given} | dict(chosen)
        actor = self.of(seat)
        if Look(**worn).is_a_silhouette:
            return actor._replace(**{field: worn[field] for field in COSTUME if field in worn})
        return actor._replace(**{**NO_HEAD, **worn, "colour": actor.colour})

    def chosen(self, key: str) -> Chosen:
        """Give what the table has chosen for the face that is kept under a key."""
        return read_kept(self._kept.get(key, ""))

    def came_with(self, key: str) -> bool:
        """Say whether a Movie, a demo or the app gave the face that is kept under a key."""
        return key_of_given(key) in self._kept

    def place(self, heading: str) -> str:
        """Give the backdrop that has been chosen for a heading, if one has."""
        return self._kept.get(key_of_place(heading), "")

    def picture(self, key: str) -> str:
        """Give the hash of the picture that stands for a face, a backdrop or a poster, if one does."""
        return str(self.chosen(key).get("photo", ""))

    def photos(self) -> set[str]:
        """Give the hash of every picture that stands for a face or a backdrop."""
        return {self.picture(key) for key in self._kept if key.startswith(("seat ", "role ", "place "))}

    def voice(self, seat: str = "", role: str = "") -> str:
        """Give the voice that has been chosen for a Role, a seat or with neither the narrator, if one has."""
        return self._kept.get(key_of_voice(seat, role), "")


def key_of_face(seat: str = "", role: str = "") -> str:
    """Give the word under which a save keeps what has been chosen for a Role, or without one for a seat."""
    return f"role {fold(role)}" if role else f"seat {seat}"


def key_of_given(key: str) -> str:
    """Give the word under which a save keeps the look that a face came with."""
    return f"given {key}"


def key_of_voice(seat: str = "", role: str = "") -> str:
    """Give the word under which a save keeps the voice that goes with a face."""
    return f"voice of {key_of_face(seat, role)}"


def key_of_place(heading: str) -> str:
    """Give the word under which a save keeps a heading's backdrop."""
    return f"place {fold(heading)}"


def key_of_poster(title: str) -> str:
    """Give the word under which a save keeps a Movie's own poster."""
    return f"poster {fold(title)}"


def key_of_music(name: str) -> str:
    """Give the word under which a save keeps a sound file. Its hash is kept as a picture's is."""
    return f"music {name}"


def key_in(movie: str, key: str) -> str:
    """Give a key as it is stored: with the Movie's title, if what it stands for belongs to that Movie alone."""
    return f"{key}\n{fold(movie)}" if movie and key.startswith(_OF_ONE_MOVIE) else key


def as_in(movies: Iterable[str], stored: Mapping[str, str]) -> dict[str, str]:
    """Give what a save keeps for everyone and for these Movies, by the plain keys. A later Movie's comes first."""
    kept = {key: data for key, data in stored.items() if "\n" not in key}
    for movie in movies:
        ending = f"\n{fold(movie)}"
        kept |= {key.removesuffix(ending): data for key, data in stored.items() if key.endswith(ending)}
    return kept


def as_look(of: str, name: str, file: bytes) -> tuple[str, str, bytes]:
    """Give the key, the data and the file that a save keeps for a role's picture, a place, a poster, and so on."""
    if of == "role":
        file = headshot(file)
    photo = sha256(file).hexdigest()
    keys = {"role": key_of_face(role=name), "place": key_of_place(name), "poster": key_of_poster(name)}
    keys["music"] = key_of_music(name)
    return keys.get(of, f"handout {photo}"), json.dumps({"photo": photo}), file


def as_given(look: Chosen, seat: str = "", role: str = "") -> tuple[str, str]:
    """Give the key and the data that a save keeps for the look that someone comes with."""
    return key_of_given(key_of_face(seat, role)), json.dumps(look)


@lru_cache(maxsize=2048)
def read_kept(data: str) -> Chosen:
    """Read a look that a save keeps. A save can come from anywhere, so what cannot be drawn is left out."""
    with suppress(ValueError, AttributeError):
        return {field: value for field, value in json.loads(data or "{}").items() if is_possible(field, value)}
    return {}


@cache
def stock_looks() -> dict[str, Chosen]:
    """Give the looks of the bots who play our demos and of our sample cast, by name. Namesakes never get one."""
    faces = load(_Stock, Path(__file__).with_name("stock_looks.yaml")).faces
    return {name: read_look(look) for name, look in faces.items()}
