"""Files that a click has just made, each of which waits a short while for the Director's browser to fetch it."""

import secrets
from contextlib import suppress
from pathlib import Path
from threading import Timer

from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route

WAITS = 60  # seconds
_HEADERS = {"cache-control": "no-store", "content-disposition": "attachment"}
_ANY_FILE = "application/octet-stream"
_waiting: dict[str, bytes | Path] = {}


def offer(file: bytes | Path) -> str:
    """Give the address from which a file can be fetched once. One that is on the disk is deleted afterwards."""
    ticket = secrets.token_hex(16)
    _waiting[ticket] = file
    timer = Timer(WAITS, lambda: _delete(_waiting.pop(ticket, None)))
    timer.daemon = True
    timer.start()
    return f"download/{ticket}"


def serve(request: Request) -> Response:
    """Send a file that is waiting. Nobody but the Director's page knows its ticket."""
    file = _waiting.pop(request.path_params["ticket"], None)
    if file is None:
        return PlainTextResponse("That download has lapsed. Click its button again.", 404)
    if isinstance(file, Path):
        return FileResponse(file, 200, _HEADERS, _ANY_FILE, BackgroundTask(_delete, file))
    return Response(file, 200, _HEADERS, _ANY_FILE)


def _delete(file: bytes | Path | None) -> None:
    if isinstance(file, Path):
        with suppress(OSError):
            file.unlink()


ROUTE = Route("/{base_url:path}download/{ticket}", serve)
