"""The codes to join that the Director has put on the big screen. They are kept only in memory, and not for long."""

import time
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cinecore.app.server import keys
from cinecore.app.server.keys import Seat
from cinecore.core.table import Table

SHOWN_FOR = 180  # seconds


class _Invitations(NamedTuple):
    links: dict[Seat, str]
    until: float


_shown: WeakKeyDictionary[Table, _Invitations] = WeakKeyDictionary()


def show(table: Table, links: dict[Seat, str]) -> None:
    """Put these seats' links on the big screen. With none, take them all down."""
    _shown[table] = _Invitations(links, time.monotonic() + SHOWN_FOR)


def on_show(table: Table) -> dict[str, str]:
    """Give the links that are up, by seat. One whose phone has joined is empty, and stays so."""
    shown = _shown.get(table)
    if shown is None or time.monotonic() > shown.until:
        return {}
    for seat in filter(keys.connected, shown.links):
        shown.links[seat] = ""
    return {seat.player or "": link for seat, link in shown.links.items()}
