"""The Director's key and the seats' tokens, in a file that only this user can read."""

import secrets
import time
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from pydantic import ValidationError

from cinecore.app.server import tables
from cinecore.app.server.rooms import room_of
from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import fold
from cinecore.core.table import Table
from cinecore.files import Model
from cinecore.files.paths import stamp_of, write_whole
from cinecore.storage.folder import data_folder

CONNECTED_FOR = 3  # seconds after a phone was last heard from
TONIGHT = 3600  # seconds, after which a phone is taken to have been put away
_lock = RLock()
_heard: dict["Seat", float] = {}
_heard_at: dict["Seat", str] = {}  # the id of the save that had the file's name then


class Seat(NamedTuple):
    """A place that a token opens."""

    save: str  # its file's name
    player: str | None  # as in `Table.seats`; nobody sits at the big screen


class _Keys(Model):
    director: str = ""
    seats: dict[str, dict[str, str]] = {}  # each save's tokens, by seat; the big screen's is under ""
    ids: dict[str, str] = {}  # of the save that each file name's tokens were made for

    def are_for(self, save: str, save_id: str) -> bool:
        """Say whether the tokens under a file's name were made for this save."""
        return self.ids.get(save) == save_id


def director_key() -> str:
    """Give the Director's key, making one if there is none."""
    with _lock:
        keys = _read()
        if not keys.director:
            keys.director = secrets.token_urlsafe(24)
            _write(keys)
        return keys.director


def is_director_key(offered: str | None) -> bool:
    """Say whether this is the Director's key. While the keys cannot be read, none is."""
    with suppress(CinecoreError):
        return _same(offered, director_key())
    return False


def token_for(seat: Seat, *, reissue: bool = False) -> str:
    """Give a seat's token, making one if it has none or with `reissue`."""
    save_id, player = tables.find(seat.save).id, seat.player or ""
    with _lock:
        keys = _read()
        if not keys.are_for(seat.save, save_id):
            keys.seats.pop(seat.save, None)
        tokens = keys.seats.setdefault(seat.save, {})
        if reissue or player not in tokens:
            tokens[player] = secrets.token_urlsafe(16)
            keys.ids[seat.save] = save_id
            _write(keys)
            _heard.pop(seat, None)
        return tokens[player]


def seat_for(token: str | None) -> Seat | None:
    """Give the seat that a token opens, if any. It opens no other save that has since taken the same name."""
    keys = _read()
    for save, tokens in keys.seats.items():
        for player, issued in tokens.items():
            if _same(token, issued) and keys.are_for(save, tables.find(save).id):
                seat = Seat(save, player or None)
                _heard_at[seat] = keys.ids[save]
                heard_from(seat)
                return seat
    return None


def heard_from(seat: Seat) -> None:
    """Note that a seat's browser is there."""
    _heard[seat] = time.monotonic()


def version() -> Hashable:
    """Give something that changes whenever a key or a token does."""
    return stamp_of(_file())


def left_behind(save: str) -> str | None:
    """Name the save that tonight's phones and big screen are still at, if no phone has come to this one."""
    tonight = sorted((seat for seat in list(_heard) if connected(seat, TONIGHT)), key=_heard.__getitem__)
    if not tonight or any(seat.save == save and seat.player for seat in tonight):
        return None
    others = [seat.save for seat in tonight if seat.save != save]
    return others[-1] if others else None


def bring_over(earlier: str, save: str) -> None:
    """Make the links of an earlier save open this one: the big screen's, and each phone's whose name is here too."""
    old, new = tables.find(earlier), tables.find(save)
    here = {fold(name): seat for name, seat in new.seats.items()}
    moves = {"": ""} | {seat: here[fold(name)] for name, seat in old.seats.items() if fold(name) in here}
    with _lock:
        keys = _read()
        if not keys.are_for(earlier, old.id):
            return
        if not keys.are_for(save, new.id):
            keys.seats.pop(save, None)
        for was, now in moves.items():
            if not connected(Seat(save, now or None)) and (token := keys.seats.get(earlier, {}).pop(was, None)):
                keys.seats.setdefault(save, {})[now] = token
        keys.ids[save] = new.id
        _write(keys)
    for seat in [seat for seat in list(_heard) if seat.save == earlier]:
        _heard.pop(seat, None)


def revoke_all(save: str) -> None:
    """Withdraw every token of a save."""
    with _lock:
        keys = _read()
        if keys.seats.pop(save, None):
            _write(keys)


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


def _write(keys: _Keys) -> None:
    write_whole(_file(), keys.model_dump_json().encode(), private=True)
