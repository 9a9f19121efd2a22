"""The boom mic's side of the server: who is listening, and the lines that they keep."""

import time
from collections import deque
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field, FiniteFloat, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from cinecore.app.server import access, tables
from cinecore.app.server.rooms import room_of
from cinecore.app.server.transcriber import transcriber
from cinecore.basics.errors import CinecoreError, require
from cinecore.basics.words import Name, Phrase
from cinecore.core.boom import Boom
from cinecore.core.moves import require_shared_record
from cinecore.core.table import Table
from cinecore.files import Model
from cinecore.media.sound.opus import DAMAGED
from cinecore.media.sound.recordings import How, NothingHeard, from_the_boom
from cinecore.media.sound.sounds import TOO_LONG

HEARD_FROM_WITHIN = 6  # seconds; a tab that is listening says so twice a second
TAPS_A_MINUTE = 10  # from one player
MAX_BYTES = 5_000_000
_ONLY_THE_DIRECTOR = "Only the Director can record."
_Seconds = Annotated[float, Field(ge=0, le=10**7)]


@dataclass
class _Listener:
    """A tab whose microphone is on."""

    heard_at: float = 0
    save: str = ""  # that it last had on its screen, as `tables.reference` gives it
    taps: list[dict[str, str]] = field(default_factory=list)  # from phones, which it has yet to fetch

    @property
    def is_on(self) -> bool:
        return time.monotonic() - self.heard_at < HEARD_FROM_WITHIN


_listeners: dict[str, _Listener] = {}


class _Keep(Model):
    """What comes with the sound, in the address."""

    save: str
    recording: Annotated[str, Field(pattern="^[0-9a-f-]{8,40}$")]
    how: How
    speaker: Name
    packets: Annotated[int, Field(ge=0)]
    pressed_at: _Seconds = 0
    kept_by: Phrase = ""
    last_word: bool = False
    ago: _Seconds = 0  # since it ended, which needs no clock in common
    # A take of a table read: its line, and when the wait for it began and ended by the server's clock.
    line: Annotated[int, Field(ge=0, le=2**62)] = 0
    began: FiniteFloat = 0
    ended: FiniteFloat = 0


def is_listening() -> bool:
    """Say whether a microphone is on. It hears the room, so this holds for every save."""
    return any(listener.is_on for listener in list(_listeners.values()))


def is_listening_for(table: Table) -> bool:
    """Say whether a microphone is on at this save. Another save's phones must not get at the room's sound."""
    return _listener_at(table) is not None


def _listener_at(table: Table) -> _Listener | None:
    listening = (one for one in list(_listeners.values()) if one.is_on)
    return next((one for one in listening if one.save == tables.reference(table)), None)


def tap(table: Table, player: str, speaker: str) -> None:
    """Ask the tab that is listening to keep what someone has just said. The sound never leaves that tab otherwise."""
    require_shared_record(table.save.state)
    listener = require(_listener_at(table), "The microphone has stopped listening.")
    earlier, now = room_of(table).taps.setdefault(table.seats[player], deque(maxlen=TAPS_A_MINUTE)), time.monotonic()
    require(len(earlier) < TAPS_A_MINUTE or now - earlier[0] > 60, "That is a lot of lines. Give it a minute.")
    earlier.append(now)
    listener.taps.append({"save": listener.save, "speaker": speaker, "kept_by": player})


async def serve_listening(request: Request) -> Response:
    """Note that a tab has stopped listening, or that it goes on. Then it is told what the phones have tapped for."""
    if not access.directs(request.cookies):
        return PlainTextResponse(_ONLY_THE_DIRECTOR, 403)
    if not is_listening():
        _listeners.clear()
    tab = request.query_params.get("tab", "")
    if "stopped" in request.query_params:
        _listeners.pop(tab, None)
        return Response(status_code=204)
    listener = _listeners.setdefault(tab, _Listener())
    listener.heard_at, listener.save = time.monotonic(), request.query_params.get("save", "")
    transcriber.wake()
    taps, listener.taps = listener.taps, []
    return JSONResponse(taps)


async def keep_sound(request: Request) -> Response:
    """Put what the boom mic heard into a save, or say why not."""
    now = time.time()
    if not access.directs(request.cookies):
        return PlainTextResponse(_ONLY_THE_DIRECTOR, 403)
    if int(request.headers.get("content-length", MAX_BYTES)) >= MAX_BYTES:
        return PlainTextResponse(TOO_LONG, 413)
    try:
        keep, data = _Keep.model_validate(dict(request.query_params)), await request.body()
    except (ValidationError, ClientDisconnect):
        return PlainTextResponse(DAMAGED, 400)
    return await run_in_threadpool(_keep, keep, data, now)


def _keep(keep: _Keep, data: bytes, now: float) -> Response:
    try:
        recording = from_the_boom(keep.recording, data, keep.packets, now - keep.ago)
        table = tables.find_to_play(keep.save)
    except CinecoreError as error:
        return PlainTextResponse(str(error), 400)
    try:
        if keep.line:
            Boom(table.save).dub(recording, keep.line, keep.began, keep.ended)
        else:
            Boom(table.save).keep(
                recording, keep.how, keep.speaker, keep.pressed_at, kept_by=keep.kept_by, last_word=keep.last_word
            )
    except NothingHeard as error:
        return PlainTextResponse(str(error), 400)
    except CinecoreError as error:  # such as a full disk, so the browser holds on to the sound and tries again
        return PlainTextResponse(str(error), 503)
    transcriber.wake(table)
    return Response(status_code=204)


ROUTE = Route("/{base_url:path}boom/listening", serve_listening, methods=["POST"])
