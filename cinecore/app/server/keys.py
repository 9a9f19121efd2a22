"""The Director's key and the guests' tokens, in a file that only this user can read.

A member's token, and the big screen's, follow the table from save to save. Any other opens one seat of one save.
"""

import secrets
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from pydantic import ValidationError

from cinecore.app.server import tables
from cinecore.app.server.rooms import room_of
from cinecore.basics.errors import CinecoreError
from cinecore.core.table import Table
from cinecore.files import Model
from cinecore.files.paths import stamp_of, write_whole
from cinecore.storage.club import Club, club_file, read_club
from cinecore.storage.folder import data_folder

CONNECTED_FOR = 3  # seconds after a phone was last heard from
TONIGHT = 3600  # seconds, after which a phone is taken to have been put away
TABLES_REMEMBERED = 50
_THE_BIG_SCREEN = ""  # in the place of a member's id
_lock = RLock()
_heard: dict["Seat", float] = {}
_heard_at: dict["Seat", str] = {}  # the id of the save that had the file's name then


class Seat(NamedTuple):
    """A place that a token opens."""

    save: str  # its file's name
    player: str | None  # as in `Table.seats`; nobody sits at the big screen


class _Keys(Model):
    director: str = ""
    seats: dict[str, dict[str, str]] = {}  # each save's own tokens, by seat
    ids: dict[str, str] = {}  # of the save that each file name's tokens were made for
    following: dict[str, list[str]] = {}  # the tokens of each member. They may have had one before they joined
    tables: dict[str, str] = {}  # the id of each save that the table has been at, by its file, the latest first

    def are_for(self, save: str, save_id: str) -> bool:
        """Say whether the tokens under a file's name were made for this save."""
        return self.ids.get(save) == save_id


def director_key() -> str:
    """Give the Director's key, making one if there is none."""
    with _changing() as keys:
        keys.director = keys.director or secrets.token_urlsafe(24)
        return keys.director


def is_director_key(offered: str | None) -> bool:
    """Say whether this is the Director's key. While the keys cannot be read, none is."""
    with suppress(CinecoreError):
        return _same(offered, director_key())
    return False


def token_for(seat: Seat, *, reissue: bool = False) -> str:
    """Give a seat's token, making one if it has none or with `reissue`. It brings the table to that seat's save."""
    table, player = tables.find(seat.save), seat.player or ""
    whose = _club().at(table.id, player) if player else _THE_BIG_SCREEN
    with _changing() as keys:
        _go_to(keys, table)
        if not keys.are_for(seat.save, table.id):
            keys.seats.pop(seat.save, None)
        keys.ids[seat.save] = table.id
        own = keys.seats.setdefault(seat.save, {})
        if reissue:
            own.pop(player, None)
            _heard.pop(seat, None)
        if whose is None:
            return own.setdefault(player, secrets.token_urlsafe(16))
        if reissue or whose not in keys.following:
            keys.following[whose] = [secrets.token_urlsafe(16)]
        return keys.following[whose][0]


def seat_for(token: str | None) -> Seat | None:
    """Give the seat that a token opens now, if any. It opens no other save that has since taken the same name."""
    keys = _read()
    for seat, save_id in _seats_of(token, keys):
        with suppress(CinecoreError):
            if tables.find(seat.save).id == save_id:
                _heard_at[seat] = str(save_id)
                heard_from(seat)
                return seat
    return None


def _seats_of(token: str | None, keys: _Keys) -> Iterator[tuple[Seat, str | None]]:
    """Give the seats that a token might open, the likeliest first, each with the id that its save must have."""
    whose = _follower(token, keys)
    club = _club()
    for save, save_id in keys.tables.items() if whose is not None else ():
        if whose == _THE_BIG_SCREEN:
            yield Seat(save, None), save_id
        elif player := club.seat_of(str(whose), save_id):
            yield Seat(save, player), save_id
    for save, tokens in keys.seats.items():
        for player, issued in tokens.items():
            if _same(token, issued):
                yield Seat(save, player or None), keys.ids.get(save)


def _follower(token: str | None, keys: _Keys) -> str | None:
    return next((whose for whose, tokens in keys.following.items() if any(_same(token, one) for one in tokens)), None)


def follows_the_table(token: str | None) -> bool:
    """Say whether a token is a member's or the big screen's, and so may open a later game if it opens none now."""
    return _follower(token, _read()) is not None


def is_issued(token: str) -> bool:
    """Say whether this is any of our tokens, or the Director's key."""
    keys = _read()
    own = [one for tokens in keys.seats.values() for one in tokens.values()]
    return _follower(token, keys) is not None or any(_same(token, one) for one in (keys.director, *own))


def go_to(table: Table) -> None:
    """Bring the big screen to a save, with the phone of each member who has a seat in it."""
    with _changing() as keys:
        _go_to(keys, table)


def _go_to(keys: _Keys, table: Table) -> None:
    save = tables.file_name(table)
    earlier = [(other, save_id) for other, save_id in keys.tables.items() if other != save]
    keys.tables = dict([(save, table.id), *earlier[:TABLES_REMEMBERED]])


def the_table() -> Table | None:
    """Give the save that the big screen is at."""
    with suppress(CinecoreError):
        for save, save_id in _read().tables.items():
            with suppress(CinecoreError):
                return tables.find(f"{save}-{save_id}")
    return None


def hand_over(seat: Seat, member_id: str) -> None:
    """Make a seat's own token, if it has one, a member's, so that their phone need not scan again."""
    save_id = tables.find(seat.save).id
    with _changing() as keys:
        if keys.are_for(seat.save, save_id) and (token := keys.seats.get(seat.save, {}).pop(seat.player or "", None)):
            keys.following.setdefault(member_id, []).append(token)
            keys.tables.setdefault(seat.save, save_id)


def has_a_link(member_id: str) -> bool:
    """Say whether a member has been given a link."""
    return member_id in _read().following


def cut_off(member_id: str) -> None:
    """Withdraw every token of a member's."""
    club = _club()
    with _changing() as keys:
        keys.following.pop(member_id, None)
        for save, tokens in keys.seats.items():  # one may have been made while the Club could not be read
            if seat := club.seat_of(member_id, keys.ids.get(save, "")):
                tokens.pop(seat, None)


def heard_from(seat: Seat) -> None:
    """Note that a seat's browser is there."""
    _heard[seat] = time.monotonic()


def version() -> Hashable:
    """Give something that changes whenever a key or a token does, or what one opens."""
    return stamp_of(_file()), stamp_of(club_file())


def revoke_all(save: str) -> None:
    """Withdraw the tokens that open only this save."""
    with _changing() as keys:
        keys.seats.pop(save, None)
        keys.tables.pop(save, None)


def connected(seat: Seat, within: float = CONNECTED_FOR) -> bool:
    """Say whether a seat's phone has been heard from just now, or within so many seconds.

    A phone at a save that has been deleted is not at a later save of the same name.
    """
    if seat not in _heard or time.monotonic() - _heard[seat] >= within:
        return False
    with suppress(CinecoreError):
        return tables.find(seat.save).id == _heard_at.get(seat)
    return False


def invitations_at(table: Table) -> dict[str, str]:
    """Give the links to join that are on a table's big screen, by seat."""
    return room_of(table).invitations(lambda seat: connected(Seat(tables.file_name(table), seat)))


def _same(offered: str | None, issued: str) -> bool:
    return bool(offered) and secrets.compare_digest(str(offered).encode(errors="replace"), issued.encode())


def _file() -> Path:
    return data_folder() / "keys.json"


def _read() -> _Keys:
    """A file that cannot be read just now is an error: new keys written over it would cut every phone off."""
    path = _file()
    try:
        return _Keys.model_validate_json(path.read_bytes())
    except (FileNotFoundError, ValidationError):  # there is nothing to keep
        return _Keys()
    except OSError as error:
        raise CinecoreError(f"Cannot read {path}: {error.strerror}.") from error


@contextmanager
def _changing() -> Iterator[_Keys]:
    with _lock:
        keys = _read()
        before = keys.model_dump_json()
        yield keys
        if (after := keys.model_dump_json()) != before:
            write_whole(_file(), after.encode(), private=True)


def _club() -> Club:
    """While its file is damaged, nobody counts as a member, and each seat gets a token of its own."""
    with suppress(CinecoreError):
        return read_club()
    return Club()
