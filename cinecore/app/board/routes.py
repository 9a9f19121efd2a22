"""The routes by which a board in a browser reaches its Connection, and fetches its scripts."""

from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route

from cinecore.app.board.connection import BaseConnection, Connection, connection_named
from cinecore.app.server import access
from cinecore.app.server.clicks import Click
from cinecore.app.server.listening import keep_sound
from cinecore.basics.errors import CinecoreError
from cinecore.files.photos import MAX_PHOTO_BYTES

MAX_CLICK_BYTES = 500_000
SCRIPTS = {path.name: path for path in Path(__file__).with_name("scripts").glob("*.js")}


async def serve_click(request: Request) -> Response:
    """Pass a browser's click to its Connection."""
    if connection := _connection_of(request):
        if int(request.headers.get("content-length", MAX_CLICK_BYTES)) >= MAX_CLICK_BYTES:
            return PlainTextResponse("That is far too long to be written down.", 413)
        with suppress(CinecoreError, ValidationError, ClientDisconnect):
            return await run_in_threadpool(connection.answer, Click.model_validate_json(await request.body()))
    return PlainTextResponse("The connection was lost. Check that your last click counted.", 410)


async def serve_photo(request: Request) -> Response:
    """Pass a photo to its Connection."""
    if isinstance(connection := _connection_of(request), Connection):
        if int(request.headers.get("content-length", MAX_PHOTO_BYTES)) >= MAX_PHOTO_BYTES:
            return PlainTextResponse(f"That photo is larger than {MAX_PHOTO_BYTES // 10**6} MB.", 413)
        with suppress(CinecoreError, ClientDisconnect):
            return await run_in_threadpool(connection.answer_photo, await request.body())
    return PlainTextResponse("The connection was lost. Choose the photo again.", 410)


async def serve_sound(request: Request) -> Response:
    """Keep what the boom mic has heard, which needs no Connection. If there is one, answer with its drawing."""
    answer = await keep_sound(request)
    if answer.status_code == 204 and (connection := _connection_of(request)):
        with suppress(CinecoreError):
            return Response(to_json(await run_in_threadpool(connection.drawing)), media_type="application/json")
    return answer


def _connection_of(request: Request) -> BaseConnection | None:
    connection = connection_named(request.headers.get("board-connection", ""))
    if connection and (not connection.directs or access.directs(request.cookies)):
        return connection
    return None


async def serve_script(request: Request) -> Response:
    """Send one of the board's JavaScript modules. None is cached, so that two releases' modules never meet."""
    if path := SCRIPTS.get(request.path_params["script"]):
        return FileResponse(path, media_type="text/javascript", headers={"cache-control": "no-cache"})
    return PlainTextResponse("There is no such script.", 404)


ROUTES = [
    Route("/{base_url:path}board", serve_click, methods=["POST"]),
    Route("/{base_url:path}board/photo", serve_photo, methods=["POST"]),
    Route("/{base_url:path}boom/keep", serve_sound, methods=["POST"]),
    Route("/{base_url:path}board/{script}", serve_script),
]
