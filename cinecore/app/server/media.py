"""The routes that serve a save's pictures and recordings, each only to those who may have it."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from cinecore.app.server import access, tables
from cinecore.basics.errors import CinecoreError
from cinecore.core.boom import Boom
from cinecore.core.state import DIRECTOR, Viewer
from cinecore.core.table import Table
from cinecore.media.art.figures import figure_with_photo
from cinecore.media.sound.sounds import Playable
from cinecore.media.sound.studio import has_studio
from cinecore.script.looks.appearance import COSTUME, Look
from cinecore.script.looks.kept import read_kept
from cinecore.storage.journal.media import Media

T = TypeVar("T")
_NO_SNIFFING = {"x-content-type-options": "nosniff"}


def address_of(content_hash: str) -> str:
    """Give where a board finds a picture. The browser adds its token, or the name of the save."""
    return f"stored/{content_hash}"


def address_of_figure(look: Look) -> str:
    """Give where a board finds someone who has a photo, in their costume."""
    worn = {field: getattr(look, field) for field in ("colour", "crowd", *COSTUME)}
    return f"{address_of(look.photo)}/as/{quote(json.dumps(worn, separators=(',', ':')))}"


def address_of_sound(line: int) -> str:
    """Give where a board finds a line's sound."""
    return f"stored/sound/{line}"


def address_of_music(content_hash: str) -> str:
    """Give where a board finds a Scene's music."""
    return f"stored/music/{content_hash}"


def serve(request: Request) -> Response:
    """Send a picture, or a figure that has it for a head."""
    media = find(request, lambda table, viewer: table.save.media_for(request.path_params["content_hash"], viewer))
    if media is None:
        return missing()
    headers = _NO_SNIFFING | {"cache-control": "private, max-age=31536000, immutable"}  # a hash names one thing
    if worn := request.path_params.get("worn"):
        return Response(figure_with_photo(Look(**read_kept(worn)), media.data), 200, headers, "image/svg+xml")
    return Response(media.data, 200, headers, media.media_type)


def serve_sound(request: Request) -> Response:
    """Send a line's sound. No browser keeps a copy, since it may be deleted for good."""
    line = min(request.path_params["line"], 2**62)
    return sound_response(request, find(request, lambda table, viewer: Boom(table.save).sound_of(line, viewer)))


def sound_response(request: Request, sound: Playable | None) -> Response:
    """Answer with a sound, or with the part of it that has been asked for."""
    if sound is None:
        return missing()
    if "wav" in request.query_params and has_studio():  # Safari plays Ogg only from 18.4
        sound = sound.as_wav()
    return _whole_or_part(request, Media(sound.media_type, sound.data))


def serve_music(request: Request) -> Response:
    """Send a Scene's music."""
    music = find(request, lambda table, viewer: table.save.media_for(request.path_params["content_hash"], viewer))
    return _whole_or_part(request, music) if music else missing()


def _whole_or_part(request: Request, sound: Media) -> Response:
    size, headers = len(sound.data), _NO_SNIFFING | {"cache-control": "no-store", "accept-ranges": "bytes"}
    # A browser seeks in a sound by asking for a part of it, and Safari plays none without that.
    if part := re.fullmatch(r"bytes=(\d{1,12})-(\d{0,12})", request.headers.get("range", "")):
        first, last = int(part[1]), min(int(part[2] or size), size - 1)
        if first <= last:
            headers["content-range"] = f"bytes {first}-{last}/{size}"
            return Response(sound.data[first : last + 1], 206, headers, sound.media_type)
    return Response(sound.data, 200, headers, sound.media_type)


def missing() -> Response:
    """Answer a request for what does not exist. What someone may not have gets the very same answer."""
    return PlainTextResponse("There is no such picture or recording.", 404)


def find(request: Request, fetch: Callable[[Table, Viewer], T | None]) -> T | None:
    """Fetch something from the save that a request is for, as whoever it comes from."""
    query = request.query_params
    with suppress(CinecoreError):
        if "token" in query:
            return fetch(*access.admit(query["token"], watching="watching" in query))
        if access.directs(request.cookies):
            return fetch(tables.find(query.get("save", "")), DIRECTOR)
    return None


ROUTES = [
    Route("/{base_url:path}stored/sound/{line:int}", serve_sound),
    Route("/{base_url:path}stored/music/{content_hash}", serve_music),
    Route("/{base_url:path}stored/{content_hash}", serve),
    Route("/{base_url:path}stored/{content_hash}/as/{worn}", serve),
]
