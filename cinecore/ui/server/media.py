"""The route that serves a save's pictures and recordings, each only to those who may have it."""

import re
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from cinecore.backstage import attached
from cinecore.errors import CinecoreError
from cinecore.game import DIRECTOR
from cinecore.storage.journal.media import Media
from cinecore.ui.server import access, tables

_HEADERS = {
    "cache-control": "private, max-age=31536000, immutable",  # what a hash names never changes
    "x-content-type-options": "nosniff",
    "accept-ranges": "bytes",
}


def address_of(content_hash: str) -> str:
    """Give where a board finds a picture or a recording. The browser adds its token, or the name of the save."""
    return f"stored/{content_hash}"


def serve(request: Request) -> Response:
    """Send a picture or a recording. What one may not have gets the very same answer as what does not exist."""
    media = _find(request)
    if media is None:
        return PlainTextResponse("There is no such picture or recording.", 404)
    size = len(media.data)
    # A browser seeks in a sound by asking for a part of it, and Safari plays none without that.
    if part := re.fullmatch(r"bytes=(\d{1,12})-(\d{0,12})", request.headers.get("range", "")):
        first, last = int(part[1]), min(int(part[2] or size), size - 1)
        if first <= last:
            headers = _HEADERS | {"content-range": f"bytes {first}-{last}/{size}"}
            return Response(media.data[first : last + 1], 206, headers, media.media_type)
    return Response(media.data, 200, _HEADERS, media.media_type)


def _find(request: Request) -> Media | None:
    content_hash, query = request.path_params["content_hash"], request.query_params
    with suppress(CinecoreError):
        if "token" in query:
            table, viewer = access.admit(query["token"])
            return attached(table, content_hash, viewer)
        if access.directs(request.cookies):
            return attached(tables.find(query.get("save", "")), content_hash, DIRECTOR)
    return None


ROUTE = Route("/{base_url:path}stored/{content_hash}", serve)
