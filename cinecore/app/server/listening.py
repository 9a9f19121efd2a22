"""The boom mic's side of the server: who is listening, and the lines that they keep."""

import time
from typing import Annotated

from pydantic import Field, FiniteFloat, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from cinecore.app.server import access, tables
from cinecore.app.server.transcriber import transcriber
from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import Name
from cinecore.core.boom import Boom
from cinecore.files import Model
from cinecore.media.sound.opus import DAMAGED
from cinecore.media.sound.recordings import How, NothingHeard, from_the_boom
from cinecore.media.sound.sounds import TOO_LONG

HEARD_FROM_WITHIN = 6  # seconds; a tab that is listening says so every two
MAX_BYTES = 5_000_000
_ONLY_THE_DIRECTOR = "Only the Director can record."
_listeners: dict[str, float] = {}

_Seconds = Annotated[float, Field(ge=0, le=10**7)]


class _Keep(Model):
    """What comes with the sound, in the address."""

    save: str
    recording: Annotated[str, Field(pattern="^[0-9a-f-]{8,40}$")]
    how: How
    speaker: Name
    packets: Annotated[int, Field(ge=0)]
    pressed_at: _Seconds = 0
    ago: _Seconds = 0  # since it ended, which needs no clock in common
    # A take of a table read: its line, and when the wait for it began and ended by the server's clock.
    line: Annotated[int, Field(ge=0, le=2**62)] = 0
    began: FiniteFloat = 0
    ended: FiniteFloat = 0


def is_listening() -> bool:
    """Say whether a microphone is on. It hears the room, so this holds for every save."""
    return any(time.monotonic() - heard < HEARD_FROM_WITHIN for heard in list(_listeners.values()))


async def serve_listening(request: Request) -> Response:
    """Note that a tab is still listening, or has stopped."""
    if not access.directs(request.cookies):
        return PlainTextResponse(_ONLY_THE_DIRECTOR, 403)
    if not is_listening():
        _listeners.clear()
    tab = request.query_params.get("tab", "")
    if "stopped" in request.query_params:
        _listeners.pop(tab, None)
    else:
        _listeners[tab] = time.monotonic()
        transcriber.wake()
    return Response(status_code=204)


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
            Boom(table.save).keep(recording, keep.how, keep.speaker, keep.pressed_at)
    except NothingHeard as error:
        return PlainTextResponse(str(error), 400)
    except CinecoreError as error:  # such as a full disk, so the browser holds on to the sound and tries again
        return PlainTextResponse(str(error), 503)
    transcriber.wake(table)
    return Response(status_code=204)


ROUTE = Route("/{base_url:path}boom/listening", serve_listening, methods=["POST"])
