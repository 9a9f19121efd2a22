"""The routes by which a board in a browser reaches its Connection, and fetches its scripts."""

from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from cinecore.app.board import wire
from cinecore.app.board.connection import BaseConnection, connection_named
from cinecore.app.server import access
from cinecore.app.server.listening import keep_sound
from cinecore.basics.errors import CinecoreError, require
from cinecore.files.photos import MAX_PHOTO_BYTES

SCRIPTS = {path.name: path for path in Path(__file__).with_name("scripts").glob("*.js")}
_LOST = "The connection was lost."


async def serve_director(socket: WebSocket) -> None:
    """Carry a board that one of the Director's pages has made."""

    def connect(name: str) -> BaseConnection:
        connection = _connection_of(socket, name)
        return require(connection if connection and connection.directs else None, _LOST)

    await wire.serve(socket, connect)


async def serve_photo(request: Request) -> Response:
    """Pass a photo to its Connection."""
    if not (connection := _connection_of(request, request.query_params.get("connection", ""))):
        return PlainTextResponse(f"{_LOST} Choose the photo again.", 410)
    if int(request.headers.get("content-length", MAX_PHOTO_BYTES)) >= MAX_PHOTO_BYTES:
        return PlainTextResponse(f"That file is larger than {MAX_PHOTO_BYTES // 10**6} MB.", 413)
    try:
        await run_in_threadpool(connection.take_file, await request.body())
    except (CinecoreError, ClientDisconnect) as error:
        return PlainTextResponse(str(error), 400)
    wire.wake_all()
    return Response(status_code=204)


async def serve_sound(request: Request) -> Response:
    """Keep what the boom mic has heard, and show it at once."""
    answer = await keep_sound(request)
    wire.wake_all()
    return answer


def _connection_of(request: HTTPConnection, name: str) -> BaseConnection | None:
    connection = connection_named(name)
    if connection and (not connection.directs or access.directs(request.cookies)):
        return connection
    return None


async def serve_script(request: Request) -> Response:
    """Send one of the board's JavaScript modules. None is cached, so that two releases' modules never meet."""
    if path := SCRIPTS.get(request.path_params["script"]):
        return FileResponse(path, media_type="text/javascript", headers={"cache-control": "no-cache"})
    return PlainTextResponse("There is no such script.", 404)


ROUTES = [
    WebSocketRoute("/{base_url:path}board/director", serve_director),
    Route("/{base_url:path}board/photo", serve_photo, methods=["POST"]),
    Route("/{base_url:path}boom/keep", serve_sound, methods=["POST"]),
    Route("/{base_url:path}board/{script}", serve_script),
]
