"""The Director's key and the seats' tokens, in a file that only this user can read."""

import json
import secrets
import time
from contextlib import suppress
from threading import RLock
from typing import Any, NamedTuple

from cinecore.content.paths import write_whole
from cinecore.storage.folder import data_folder
from cinecore.storage.journal import format_1
from cinecore.ui.server import tables

CONNECTED_FOR = 3  # seconds after a phone was last heard from
_lock = RLock()
_heard: dict["Seat", float] = {}


class Seat(NamedTuple):
    """A place that a token opens."""

    save: str  # its file's name
    player: str | None  # as in `Table.seats`; nobody sits at the big screen


def director_key() -> str:
    """Give the Director's key, making one if there is none."""
    with _lock:
        keys = _read()
        if not isinstance(keys.get("director"), str):
            keys["director"] = secrets.token_urlsafe(24)
            _write(keys)
        return str(keys["director"])


def is_director_key(offered: str | None) -> bool:
    """Say whether this is the Director's key."""
    return _same(offered, director_key())


def token_for(seat: Seat, *, reissue: bool = False) -> str:
    """Give a seat's token, making one if it has none or with `reissue`."""
    save_id, player = tables.find(seat.save).id, seat.player or ""
    with _lock:
        keys = _read()
        if not _were_issued_for(keys, seat.save, save_id):
            keys["seats"].pop(seat.save, None)
        tokens = keys["seats"].setdefault(seat.save, {})
        if reissue or player not in tokens:
            tokens[player] = secrets.token_urlsafe(16)
            keys["ids"][seat.save] = save_id
            _write(keys)
            _heard.pop(seat, None)
        return str(tokens[player])


def seat_for(token: str | None) -> Seat | None:
    """Give the seat that a token opens, if any. It opens no other save that has since taken the same name."""
    keys = _read()
    for save, tokens in keys["seats"].items():
        for player, issued in tokens.items():
            if _same(token, issued) and _were_issued_for(keys, save, tables.find(save).id):
                seat = Seat(save, player or None)
                _heard[seat] = time.monotonic()
                return seat
    return None


def revoke_all(save: str) -> None:
    """Withdraw every token of a save."""
    with _lock:
        keys = _read()
        if keys["seats"].pop(save, None):
            _write(keys)


def connected(seat: Seat) -> bool:
    """Say whether a seat's phone has been heard from just now."""
    return seat in _heard and time.monotonic() - _heard[seat] < CONNECTED_FOR


def _were_issued_for(keys: dict[str, Any], save: str, save_id: str) -> bool:
    if save in keys["ids"]:
        return bool(keys["ids"][save] == save_id)
    return save_id.startswith(format_1.ID_PREFIX)  # tokens from before saves had ids fit only a save from then


def _same(offered: str | None, issued: str) -> bool:
    return bool(offered) and secrets.compare_digest(str(offered).encode(errors="replace"), issued.encode())


def _read() -> dict[str, Any]:
    """A missing or broken file only means that new keys are issued."""
    with suppress(OSError, ValueError, TypeError):
        return dict({"seats": {}, "ids": {}}, **json.loads((data_folder() / "keys.json").read_bytes()))
    return {"seats": {}, "ids": {}}


def _write(keys: dict[str, Any]) -> None:
    write_whole(data_folder() / "keys.json", json.dumps(keys).encode(), private=True)
