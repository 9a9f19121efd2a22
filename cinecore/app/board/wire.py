"""The WebSocket between a board in a browser and its Connection.

The browser sends one click at a time, and a receipt for every frame. The server answers each click, and pushes a new
drawing when something else has changed the board. It pushes nothing while a receipt is due, so a slow phone gets only
the latest drawing, and holds nobody up.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Collection, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json
from starlette.exceptions import WebSocketException
from starlette.websockets import WebSocket, WebSocketDisconnect

from cinecore.app.board.connection import BaseConnection, Connection, Frame, connection_named
from cinecore.app.server import keys
from cinecore.app.server.bot_pace import move_when_due
from cinecore.app.server.clicks import Click
from cinecore.app.server.tables import file_name
from cinecore.basics.errors import CinecoreError
from cinecore.files import Model

MAX_MESSAGE = 500_000  # characters
MAX_MESSAGES_A_SECOND = 100  # from a guest
MAX_WIRES_A_SEAT = 20
BEAT = 1  # seconds between the frames that only show that the wire is alive
WATCH = 0.5  # seconds between looks for what no click has changed, such as a notebook's move
LONGEST_SUSPENSE = 20  # seconds for which a phone waits for the big screen
WENT_WRONG = "Something went wrong in Cinecore, and its terminal says what."
_TRY_LATER, _BREAKS_THE_RULES = 1013, 1008  # a WebSocket's closing codes

# Gives a browser its board, which may be the one of this name that it has, or refuses.
Connect = Callable[[str], BaseConnection]
_wires: dict["Wire", None] = {}
_unplugged: deque[BaseConnection] = deque(maxlen=64)  # kept for the browsers that will come back
# Threads would take turns, and all finish late.
_one_guest_at_a_time = ThreadPoolExecutor(1)


class Receipt(Model):
    """Says that a frame has come. The big screen sends another once it has shown a revision's results."""

    shown: int
    hidden: bool = False  # nobody is looking, so it need not keep up


_MESSAGE: TypeAdapter[Receipt | Click] = TypeAdapter(Receipt | Click)


async def serve(socket: WebSocket, connect: Connect) -> None:
    """Carry a board until its socket closes, or until its browser may no longer have it."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            wire = Wire(socket, connect, await asyncio.to_thread(connect, socket.query_params.get("connection", "")))
            if wire.is_one_too_many():
                await socket.close(_TRY_LATER)
                return
            if earlier := connection_named(socket.query_params.get("earlier", "")):
                await asyncio.to_thread(wire.connection.carry_on_from, earlier)
            await wire.run()
        except CinecoreError as error:
            await socket.send_json({"gone": str(error)})
            await socket.close()


def wake_all() -> None:
    """Have every board that has changed drawn again now, and not at the next look."""
    for wire in _wires:
        wire.woken.set()


async def watch() -> None:
    """Wake the boards that have changed by no click. It runs for as long as the server does."""
    while True:
        await asyncio.sleep(WATCH - time.monotonic() % WATCH)
        if wires := list(_wires):
            await asyncio.to_thread(_let_the_bots_move, wires)
            for wire in await asyncio.to_thread(list, filter(Wire.is_stale, wires)):
                wire.woken.set()


def _let_the_bots_move(wires: Collection["Wire"]) -> None:
    """They play only while some screen is open at their table, and never get ahead of its big screen."""
    for table in {wire.connection.table for wire in wires if isinstance(wire.connection, Connection)}:
        with suppress(CinecoreError):  # such as a full disk, which the next person to move is told of
            if table.save.state.bots:
                screen, revision = keys.Seat(file_name(table), None), table.revision
                if not any(wire.has_yet_to_show(screen, revision) for wire in wires):
                    move_when_due(table)


class Wire:
    """One open socket."""

    def __init__(self, socket: WebSocket, connect: Connect, connection: BaseConnection) -> None:
        self.connection, self.woken = connection, asyncio.Event()
        self._socket, self._connect = socket, connect
        self._held: Collection[str] = socket.query_params.get("holds", "").split()
        self._version: Hashable = None  # of the drawing that was last sent
        self._keys = keys.version()
        self._click: Click | None = None
        self._is_owed_a_receipt = self._is_behind = self._is_hidden = False
        self._heard: deque[float] = deque(maxlen=MAX_MESSAGES_A_SECOND)
        self._shown = 0

    def is_one_too_many(self) -> bool:
        """Say whether its seat has all the sockets that it may."""
        seat = self.connection.seat
        return seat is not None and sum(wire.connection.seat == seat for wire in _wires) >= MAX_WIRES_A_SEAT

    async def run(self) -> None:
        """Go on until the socket closes, or the board is gone."""
        _wires[self] = None
        self.woken.set()
        jobs = [asyncio.create_task(job) for job in (self._listen(), self._speak(), self._beat())]
        try:
            ended, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        finally:
            del _wires[self]
            if self.connection not in _unplugged:
                _unplugged.append(self.connection)
            for job in jobs:
                job.cancel()
        await asyncio.gather(*ended)

    async def _listen(self) -> None:
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            text, seat = received.get("text") or "", self.connection.seat
            self._heard.append(time.monotonic())
            if seat and len(self._heard) == MAX_MESSAGES_A_SECOND and self._heard[-1] - self._heard[0] < 1:
                raise WebSocketException(_BREAKS_THE_RULES)  # which closes it, once nothing more can be sent
            if seat:
                keys.heard_from(seat)
            if len(text) > MAX_MESSAGE:
                await self._send({"refused": "That is far too long to be written down."})
                continue
            try:
                self._take(_MESSAGE.validate_json(text))
            except ValidationError:
                await self._send({"refused": "Cinecore could not read that. Reload this page."})

    def _take(self, message: Receipt | Click) -> None:
        if isinstance(message, Click):
            self._click = message
        else:
            if self._is_hidden and not message.hidden:
                self._version, self._is_behind = None, True
            self._is_owed_a_receipt, self._shown, self._is_hidden = False, message.shown, message.hidden
        if self._click or self._is_behind:
            self.woken.set()

    async def _speak(self) -> None:
        while True:
            await self.woken.wait()
            self.woken.clear()
            click, self._click = self._click, None
            self._is_behind = self._is_owed_a_receipt and not click
            if self._is_behind:
                await asyncio.to_thread(self._check_the_link)
                continue
            threads = _one_guest_at_a_time if self.connection.seat and not click else None
            if frame := await asyncio.get_running_loop().run_in_executor(threads, self._next_frame, click):
                await self._keep_the_suspense(frame)
                await self._send(frame)
            if click:
                wake_all()

    def is_stale(self) -> bool:
        """Say whether its board has changed since it was last sent."""
        return self.connection.version() != self._version

    def _check_the_link(self) -> None:
        """A socket that sends no receipt is sent no drawing, but a reissued link must close it all the same."""
        if self._keys != (now := keys.version()):
            self._keys = now
            self._connect(self.connection.tab.name)

    def _next_frame(self, click: Click | None) -> Frame | None:
        if not (click or self.is_stale()):
            return None
        self.connection = self._connect(self.connection.tab.name)  # its link may have been reissued, or brought over
        if self._is_hidden and not click:
            self._version = self.connection.version()
            return None
        try:
            return self._draw(click)
        except Exception as error:
            if not click or isinstance(error, CinecoreError):
                raise
            logging.exception("A click has failed.")  # unanswered, it would be sent again for ever
            return {"refused": WENT_WRONG}

    def _draw(self, click: Click | None) -> Frame:
        connection = self.connection
        with connection.lock:
            frame = connection.answer(click, self._held) if click else {"drawing": connection.drawing(self._held)}
            self._version, self._held = connection.drawn_version, connection.parts
        return frame

    async def _keep_the_suspense(self, frame: Frame) -> None:
        """Hold a phone's drawing back until the big screen, if there is one, has shown what is in it."""
        seat, until = self.connection.seat, time.monotonic() + LONGEST_SUSPENSE
        if not (seat and seat.player and "drawing" in frame) or self.connection.watches:
            return

        def is_held() -> bool:
            return any(wire.has_yet_to_show(seat, frame["drawing"]["revision"]) for wire in _wires)

        if is_held():
            wake_all()
            await self._send({"held": True})
        while is_held() and time.monotonic() < until:
            await asyncio.sleep(0.02)

    def has_yet_to_show(self, to: keys.Seat, revision: int) -> bool:
        """Say whether this is a big screen that a seat can see, and it is behind."""
        is_theirs = self.connection.seat == (to if self.connection.watches else keys.Seat(to.save, None))
        is_watched = bool(self._heard) and time.monotonic() - self._heard[-1] < 2 * BEAT and not self._is_hidden
        return is_theirs and is_watched and self._shown < revision

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(BEAT - time.monotonic() % BEAT)  # all at once, so that the server wakes once
            if not self._is_owed_a_receipt:
                await self._send({})

    async def _send(self, frame: Frame) -> None:
        self._is_owed_a_receipt = True
        await self._socket.send_text(to_json(frame).decode())
