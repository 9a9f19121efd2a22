"""One tab's board: drawing it as plain data, and answering its clicks. `wire.py` carries both."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from threading import RLock
from typing import Any
from weakref import WeakValueDictionary

from cinecore.app.board.board import Board
from cinecore.app.board.boom import on_air
from cinecore.app.board.change_look import look_picker
from cinecore.app.board.fields import Form
from cinecore.app.board.interruptions import questions
from cinecore.app.board.tab import Drawn, Tab
from cinecore.app.server import keys, tables
from cinecore.app.server.access import Visit
from cinecore.app.server.clicks import Click, Control
from cinecore.app.server.listening import is_listening, is_listening_for
from cinecore.app.server.rooms import room_of
from cinecore.app.server.transcriber import transcriber
from cinecore.basics.errors import CinecoreError, require
from cinecore.core.state import DIRECTOR

Admit = Callable[[], Visit]  # raises once the save or the token is gone
Frame = dict[str, Any]  # one message to a browser
_connections: WeakValueDictionary[str, "BaseConnection"] = WeakValueDictionary()


class BaseConnection(ABC):
    """A board. It outlasts the sockets that carry it, so a cut loses nothing that was half chosen."""

    seat: keys.Seat | None = None  # a guest's
    token: str | None = None  # likewise
    watches = False  # it is the big screen, on the page of a player who is away

    def __init__(self, *, directs: bool) -> None:
        self.directs = directs
        self.tab = Tab(limited=not directs)
        self.drawn_version: Hashable = None
        self.parts: frozenset[str] = frozenset()  # of the latest drawing
        self.lock = RLock()
        _connections[self.tab.name] = self

    @abstractmethod
    def version(self) -> Hashable:
        """Give something that changes whenever the board would be drawn differently. It is asked for often."""

    @abstractmethod
    def drawing(self, held: Collection[str] = ()) -> Frame:
        """Draw the board as things now stand, as plain data, without the parts that the browser has `held`."""

    def answer(self, click: Click, held: Collection[str] = ()) -> Frame:
        """Act on a click, and give what came of it, with a new drawing."""
        with self.lock:
            if self.version() != self.drawn_version:  # so that what others have changed is not put down to this click
                self.drawing(held)
            self._receive(click)
            tab = self.tab
            return {
                "answers": click.number,
                "refused": tab.notice,
                "givesBack": tab.gives_back,
                "download": tab.download,
                "asks": bool(tab.asking and not tab.asking.move),
                "leaves": bool(tab.next_page),
                "drawing": self.drawing(held),
            }

    def carry_on_from(self, earlier: "BaseConnection") -> None:  # noqa: B027
        """Take over what was half chosen before a reload. A board that keeps nothing has nothing to do."""

    def take_file(self, data: bytes) -> None:
        """Give a file to the picker that is on this tab's screen, or refuse."""
        with self.lock:
            require(self.tab.takes_file, "Click a face first, and then choose its photo.")(data)

    @abstractmethod
    def _receive(self, click: Click) -> None: ...

    def _frame(self, board: Form, drawn: Drawn, version: Hashable, style: str) -> Frame:
        self.drawn_version, self.parts = version, frozenset(board.parts)
        return {
            "connection": self.tab.name,
            "number": drawn.number,
            "meanings": " ".join(drawn.meanings.values()),
            "now": round(1000 * time.time()),
            "style": style,
            "nodes": board.nodes,
        }


class PlainConnection(BaseConnection):
    """A board of the Director's that belongs to no game."""

    def __init__(self, draw: Callable[[Form], None], version: Callable[[], Hashable], style: str) -> None:
        super().__init__(directs=True)
        self._draw, self._version, self._style = draw, version, style

    def version(self) -> Hashable:
        """Ask whoever made it."""
        return self._version()

    def drawing(self, held: Collection[str] = ()) -> Frame:
        """Draw it, with no save behind it."""
        with self.lock:
            version, board = self.version(), Form(self.tab, held)
            self._draw(board)
            self.tab.takes_file = board.takes_file
            drawn = self.tab.drew(board.controls, f"{self._style} {version}")
            return self._frame(board, drawn, version, self._style) | {"save": "", "stamp": "", "revision": 0}

    def _receive(self, click: Click) -> None:
        self.tab.receive(click)


class Connection(BaseConnection):
    """A board of a game in play. Its viewer is admitted afresh for every click and drawing."""

    def __init__(
        self, admit: Admit, draw: Callable[[Board], None], style: str = "", seat: keys.Seat | None = None
    ) -> None:
        self.table, viewer = admit()
        super().__init__(directs=viewer is DIRECTOR)
        self._admit, self._draw, self._style, self.seat = admit, draw, style, seat

    def version(self) -> Hashable:
        """Look at the save, and at all else that a board shows."""
        table = self.table
        try:
            stamp, last_secret = table.save.edition
        except CinecoreError:  # the next drawing says what has become of it
            return object()
        room = room_of(table)
        screening, video = room.on_show(table), room.video if self.directs else None
        return (
            stamp,
            self.directs and self.tab.choices.get("uncovered") and last_secret,
            table.path and table.path.exists(),
            keys.version(),
            tuple(room.questions(table)),
            tuple(keys.invitations_at(table).values()),
            is_listening(),
            is_listening_for(table),
            self.directs and transcriber.has_been_woken and transcriber.status(),
            screening and screening.version,
            room.season_until,
            room.offer and room.offer.name,
            room.lesson and room.lesson.version,
            video and (video.job.progress, video.job.is_under_way),
            self.directs and room.voices_download and room.voices_download.is_under_way,
        )

    def drawing(self, held: Collection[str] = ()) -> Frame:
        """Draw the board as the game now stands. No browser is needed for this."""
        with self.lock:
            table, viewer = self._admit()
            self.table = table
            version, header = self.version(), table.save.header  # read first: a newer View only causes another drawing
            board = Board(table, viewer, self.tab, held)
            questions(board)
            look_picker(board)
            self._draw(board)
            on_air(board)
            self.tab.takes_file = board.takes_file
            drawn = self.tab.drew(self._controls(board), table.id, header.settled)
            style = f"{table.game} {self._style}"  # a game's stylesheet applies only under its name
            return self._frame(board, drawn, version, style) | {
                "save": tables.reference(table) if self.directs else "",
                "stamp": header.stamp,
                "revision": header.revision,
            }

    def carry_on_from(self, earlier: BaseConnection) -> None:
        """Only what the same viewer chose on the same screen comes along, and nothing that uncovers a secret."""
        with suppress(CinecoreError), self.lock:
            if isinstance(earlier, Connection) and earlier._draw is self._draw and earlier._admit() == self._admit():
                chosen = earlier.tab.choices.copy()
                self.tab.choices.update({name: chosen[name] for name in chosen.keys() - earlier.tab.peeks})
                self.tab.asking = earlier.tab.asking

    def take_file(self, data: bytes) -> None:
        """Its link may have been reissued since."""
        self._admit()
        super().take_file(data)

    def _controls(self, board: Board) -> dict[str, Control]:
        if self.watches:
            return {}
        return board.controls if board.viewer else board.controls_for_anyone

    def _receive(self, click: Click) -> None:
        table, viewer = self._admit()
        settled = table.save.header.settled
        self.tab.receive(click, table, viewer)
        with suppress(CinecoreError):  # the move has been made, whatever has become of the links
            if self.directs and table.path and table.save.header.settled != settled:
                keys.go_to(table)


def connection_named(name: str) -> BaseConnection | None:
    """Find a tab's board, if it is still remembered."""
    return _connections.get(name)
