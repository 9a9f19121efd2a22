"""The line between a board in a browser and its table.

Streamlit only delivers the first drawing. Clicks, and the question whether the game has moved on, come here as plain
requests: running a script and Streamlit's own redrawing would take several times as long as the move.
"""

import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from contextlib import suppress
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from pydantic_core import to_json
from starlette.responses import Response

from cinecore.app.board.board import Board
from cinecore.app.board.boom import on_air
from cinecore.app.board.change_look import look_picker
from cinecore.app.board.controls import Controls
from cinecore.app.board.interruptions import interruptions, notice
from cinecore.app.board.tab import Tab
from cinecore.app.server import keys, tables
from cinecore.app.server.access import Visit
from cinecore.app.server.clicks import Click, Control
from cinecore.app.server.listening import is_listening
from cinecore.app.server.rooms import room_of
from cinecore.app.server.transcriber import transcriber
from cinecore.basics.errors import CinecoreError, Refused, require
from cinecore.core.state import DIRECTOR
from cinecore.core.table import Table

RELOADED = "Reloaded"  # as scripts/main.js sends it, with the name of the tab's last Connection

Admit = Callable[[], Visit]  # raises once the save or the token is gone
_connections: WeakValueDictionary[str, "BaseConnection"] = WeakValueDictionary()


class BaseConnection(ABC):
    """One tab's board. It lasts as long as the session that holds it, and only that session's page knows its name."""

    def __init__(self, *, directs: bool) -> None:
        self.directs = directs
        self.tab = Tab(limited=not directs)
        self._name, self._lock = secrets.token_urlsafe(16), Lock()
        _connections[self._name] = self

    @abstractmethod
    def drawing(self, held: Collection[str] = ()) -> dict[str, Any]:
        """Draw the board as things now stand, as plain data, without the parts that the browser has `held`."""

    @abstractmethod
    def answer(self, click: Click) -> Response:
        """Act on a click, and draw again."""

    def _drawn(self, board: Controls, controls: dict[str, Control], version: str, style: str) -> dict[str, Any]:
        return {
            "connection": self._name,
            "number": self.tab.drew(controls),
            "version": version,
            "now": round(1000 * time.time()),
            "style": style,
            "nodes": board.nodes,
            "givesBack": self.tab.gives_back,
            "leaves": bool(self.tab.next_page),
        }


class PlainConnection(BaseConnection):
    """A board of the Director's that belongs to no game. `version` changes whenever it would be drawn differently."""

    def __init__(self, draw: Callable[[Controls], None], version: Callable[[], str], style: str) -> None:
        super().__init__(directs=True)
        self._draw, self._version, self._style = draw, version, style

    def drawing(self, held: Collection[str] = ()) -> dict[str, Any]:
        """Draw it, under any refusal."""
        with self._lock:
            version, board = self._version(), Controls(self.tab, held)
            notice(board)
            self._draw(board)
            return self._drawn(board, board.controls, version, self._style) | {"save": "", "saveId": "", "revision": 0}

    def answer(self, click: Click) -> Response:
        """What it shows is kept elsewhere, so a reload has nothing to carry on."""
        if not click.control and click.version == self._version():
            return Response(status_code=204)
        if click.control not in ("", RELOADED):
            with self._lock:
                self.tab.receive(click)
        return Response(to_json(self.drawing(click.holds)), media_type="application/json")


class Connection(BaseConnection):
    """A board of a game in play."""

    def __init__(self, admit: Admit, draw: Callable[[Board], None], style: str = "") -> None:
        super().__init__(directs=admit().viewer is DIRECTOR)
        self._admit, self._draw, self._style = admit, draw, style

    def drawing(self, held: Collection[str] = ()) -> dict[str, Any]:
        """Draw the board as the game now stands. No browser is needed for this."""
        with self._lock:
            table, viewer = self._admit()
            version = _version(table, self.directs)  # read first: a board that is newer only causes another drawing
            board = Board(table, viewer, self.tab, held)
            interruptions(board)
            look_picker(board)
            self._draw(board)
            on_air(board)
            self.tab.takes_photo = board.takes_photo
            controls = board.controls if viewer else board.controls_for_anyone
            style = f"{table.game} {self._style}"  # a game's stylesheet applies only under its name
            return self._drawn(board, controls, version, style) | {
                "save": tables.file_name(table),
                "saveId": table.id if self.directs else "",
                "revision": board.revision,
            }

    def answer(self, click: Click) -> Response:
        """The sender is admitted afresh, so a reissued token is cut off at once."""
        table, viewer = self._admit()
        if not click.control and click.version == _version(table, self.directs):
            return Response(status_code=204)
        if click.control == RELOADED:
            self._carry_on_from(_connections.get(click.value))
        elif click.control:
            with self._lock:
                if _shows_another_copy(click, table):
                    self.tab.refuse(click, "A copy has been put in this save's place, so that was not played.")
                else:
                    self.tab.receive(click, table, viewer)
        return Response(to_json(self.drawing(click.holds)), media_type="application/json")

    def _carry_on_from(self, earlier: BaseConnection | None) -> None:
        """A reload starts a new session. What was half chosen on the same screen, by the same viewer, comes along."""
        with suppress(CinecoreError), self._lock:
            if isinstance(earlier, Connection) and earlier._draw is self._draw and earlier._admit() == self._admit():
                chosen = earlier.tab.choices.copy()
                self.tab.choices.update({name: chosen[name] for name in chosen.keys() - earlier.tab.peeks})
                if earlier.tab.asking and earlier.tab.asking.move:
                    self.tab.asking = earlier.tab.asking

    def answer_photo(self, data: bytes) -> Response:
        """Give a photo to the picker that is on this tab's screen, and draw again."""
        self._admit()
        with self._lock:
            self.tab.notice = ""
            try:
                require(self.tab.takes_photo, "Click a face first, and then choose its photo.")(data)
            except Refused as refused:
                self.tab.notice = str(refused)
        return Response(to_json(self.drawing()), media_type="application/json")


def connection_named(name: str) -> BaseConnection | None:
    """Find a tab's Connection, if its session is still there."""
    return _connections.get(name)


def _version(table: Table, directs: bool) -> str:
    asked = [asking.name for asking in room_of(table).questions(table)]
    codes = [str(place) for place, link in enumerate(keys.invitations_at(table).values()) if link]
    boom = ["listening"] if is_listening() else []
    if directs and transcriber.has_been_woken:
        boom.append(str(hash(transcriber.status())))
    film = [screening.version] if (screening := room_of(table).on_show(table)) else []
    if directs and (video := room_of(table).video):
        film.append(f"{video.job.progress}/{video.job.is_under_way}")
    return " ".join([table.save.header.stamp, *asked, *codes, *boom, *film])


def _shows_another_copy(click: Click, table: Table) -> bool:
    """Say whether the save has changed without its revision rising, which no move does."""
    header = table.save.header
    return header.revision <= click.seen and click.version.partition(" ")[0] != header.stamp
