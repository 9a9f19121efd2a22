"""The Director's key and the seats' tokens, in a file that only this user can read."""

import json
import secrets
import time
from contextlib import suppress
from threading import RLock
from typing import Any, NamedTuple

from cinecore.content.paths import data_folder, write_whole

CONNECTED_FOR = 3  # seconds after a phone was last heard from
_lock = RLock()
_heard: dict["Seat", float] = {}


class Seat(NamedTuple):
    save: str
    player: str | None  # as in `Table.seats`; nobody sits at the big screen


def director_key() -> str:
    with _lock:
        keys = _read()
        if not isinstance(keys.get("director"), str):
            keys["director"] = secrets.token_urlsafe(24)
            _write(keys)
        return str(keys["director"])


def is_director_key(offered: str | None) -> bool:
    return _same(offered, director_key())


def token_for(seat: Seat, *, reissue: bool = False) -> str:
    with _lock:
        keys = _read()
        tokens = keys["seats"].setdefault(seat.save, {})
        if reissue or (seat.player or "") not in tokens:
            tokens[seat.player or ""] = secrets.token_urlsafe(16)
            _write(keys)
            _heard.pop(seat, None)
        return str(tokens[seat.player or ""])


def seat_for(token: str | None) -> Seat | None:
    for save, tokens in _read()["seats"].items():
        for player, issued in tokens.items():
            if _same(token, issued):
                seat = Seat(save, player or None)
                _heard[seat] = time.monotonic()
                return seat
    return None


def revoke_all(save: str) -> None:
    with _lock:
        keys = _read()
        if keys["seats"].pop(save, None):
            _write(keys)


def connected(seat: Seat) -> bool:
    return seat in _heard and time.monotonic() - _heard[seat] < CONNECTED_FOR


def _same(offered: str | None, issued: str) -> bool:
    return bool(offered) and secrets.compare_digest(str(offered).encode(errors="replace"), issued.encode())


def _read() -> dict[str, Any]:
    """A missing or broken file only means that new keys are issued."""
    with suppress(OSError, ValueError, TypeError):
        return dict({"seats": {}}, **json.loads((data_folder() / "keys.json").read_bytes()))
    return {"seats": {}}


def _write(keys: dict[str, Any]) -> None:
    write_whole(data_folder() / "keys.json", json.dumps(keys).encode(), private=True)
