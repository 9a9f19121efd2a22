"""The Club's file: the people who come, and which seat of which save each has had.

A save has its own copy of every name and face, and knows nothing of the Club.
"""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from threading import RLock
from typing import Literal

from pydantic import ConfigDict, Field, ValidationError

from cinecore.basics.errors import CinecoreError, require
from cinecore.basics.words import MAX_NAME, Name, fold
from cinecore.files import Model
from cinecore.files.paths import cached_until_changed, write_whole
from cinecore.script.looks.appearance import Look, is_possible
from cinecore.script.looks.choices import PEOPLE
from cinecore.storage.folder import data_folder

_lock = RLock()


class Member(Model):
    """Someone who comes to play."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    id: str = Field(default_factory=lambda: secrets.token_hex(8))
    name: Name
    guest: bool = False  # their phone follows the table, but they are not on the list to tick
    face: dict[str, str] = {}  # what has been chosen of their Look, but for the photo
    photo: bytes = b""  # a JPEG
    voice: str = ""

    @property
    def chosen(self) -> dict[str, str]:
        """The fields of their Look that a save should keep."""
        face = {field: value for field, value in self.face.items() if is_possible(field, value)}
        return face | {"photo": sha256(self.photo).hexdigest() if self.photo else ""}


class Club(Model):
    """Everyone who comes."""

    format: Literal[1] = 1
    members: list[Member] = []
    seats: dict[str, dict[str, str]] = {}  # by a save's id, the member who has each seat

    @property
    def regulars(self) -> list[Member]:
        """The members who are no guests."""
        return [member for member in self.members if not member.guest]

    def member(self, member_id: str) -> Member:
        """Find a member, or refuse."""
        found = next((member for member in self.members if member.id == member_id), None)
        return require(found, "That person is no longer in the Club.")

    def at(self, save_id: str, seat: str | None) -> str | None:
        """Give the id of the member who has a seat of a save, if one does."""
        return self.seats.get(save_id, {}).get(seat or "")

    def seat_of(self, member_id: str, save_id: str) -> str | None:
        """Give a member's seat in a save, if they have one."""
        return next((seat for seat, whose in self.seats.get(save_id, {}).items() if whose == member_id), None)

    def look_of(self, member: Member) -> Look:
        """Give how a member looks outside any save."""
        place = [one.id for one in self.members].index(member.id)
        fields: dict[str, object] = {"colour": list(PEOPLE)[place % len(PEOPLE)], **member.chosen}
        return Look()._replace(**fields)  # type: ignore[arg-type]


def told_apart(members: Iterable[Member], taken: Iterable[str] = ()) -> dict[str, Member]:
    """Give members by names that all differ, and that are not `taken`. A second Sam is Sam 2."""
    used, named = set(map(fold, taken)), {}
    for member in members:
        name, number = member.name, 1
        while fold(name) in used:
            number += 1
            name = f"{member.name[: MAX_NAME - 4]} {number}"
        used.add(fold(name))
        named[name] = member
    return named


def club_file() -> Path:
    """Give where the Club is kept."""
    return data_folder() / "club.json"


def read_club() -> Club:
    """Give the Club, which the caller must not change, or say what is wrong with its file."""
    return _read(club_file())


@contextmanager
def changing_club() -> Iterator[Club]:
    """Give a copy of the Club, and keep what the `with` block does to it. A damaged file is never written over."""
    with _lock:
        before = read_club()
        club = before.model_copy(deep=True)
        yield club
        if club != before:
            write_whole(club_file(), club.model_dump_json(indent=1).encode(), private=True)


@cached_until_changed(2)
def _read(path: Path) -> Club:
    try:
        return Club.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return Club()
    except OSError as error:
        raise CinecoreError(f"Cannot read {path}: {error.strerror}.") from error
    except ValidationError as error:
        advice = "No save is affected. Put a copy back, or move the file away to start the Club again"
        raise CinecoreError(f"{path} is damaged, or is from a later Cinecore. {advice}.") from error
