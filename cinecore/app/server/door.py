"""What every request passes before it reaches Streamlit."""

from collections.abc import Collection
from contextlib import suppress
from functools import cache
from urllib.parse import quote, urlsplit

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cinecore.app.server import access, internals, keys
from cinecore.app.server.from_afar import FROM_AFAR, Guessing, is_forwarded, public_url
from cinecore.basics.errors import CinecoreError

_A_YEAR = 365 * 24 * 60 * 60
# Streamlit would leave the page blank. Any browser at all must be able to run this.
_IF_TOO_OLD = """<script>
if (!(window.Iterator && Iterator.prototype.toArray && Promise.withResolvers)) {
  document.body.textContent = "This browser is too old for the Director's pages. They need Safari 18.4, Chrome 122 or"
    + " Firefox 131, or a later one. It may still do for a player's seat or the big screen.";
}
</script></body>"""


class Door:
    """Turns other sites away, and keeps anyone but the Director from all of Streamlit."""

    def __init__(self, app: ASGIApp, pages: Collection[str], open_routes: Collection[BaseRoute]) -> None:
        self.app = app
        self._open_routes = open_routes  # each makes its own checks
        self._guessing = Guessing()
        self._pages = {"/", *(f"/{page}" for page in pages)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer a request here, or pass it on."""

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_headers(HTTPConnection(scope)))
            await send(message)

        if scope["type"] != "lifespan" and public_url() and is_forwarded(HTTPConnection(scope)):
            # Without its cookies, no request can be taken for the Director's.
            scope = {**scope, "headers": [one for one in scope["headers"] if one[0] != b"cookie"], FROM_AFAR: True}
        answer = None if scope["type"] == "lifespan" else self._answer(HTTPConnection(scope))
        if answer is None:
            await self.app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await answer(scope, receive, send_with_headers)

    def _answer(self, request: HTTPConnection) -> Response | None:
        if not _is_ours(request):
            return PlainTextResponse("Cinecore answers only its own pages.", 403)
        if is_forwarded(request) and not access.locked():
            return PlainTextResponse("To offer Cinecore through a tunnel or a proxy, start it with --public-url.", 403)
        if self._is_guessing(request):
            return PlainTextResponse("Too many wrong links have come from this address. Wait a minute.", 429)
        if "key" in request.query_params and FROM_AFAR not in request.scope:
            return _take_the_key(request)
        if any(route.matches(request.scope)[0] is Match.FULL for route in self._open_routes):
            return None
        if not access.directs(request.cookies):
            return PlainTextResponse(access.ASK_FOR_A_CODE, 403)
        path = request.scope["path"]
        if base := st.get_option("server.baseUrlPath").strip("/"):
            path = path.removeprefix(f"/{base}")
        return HTMLResponse(_directors_page(), headers={"cache-control": "no-cache"}) if path in self._pages else None

    def _is_guessing(self, request: HTTPConnection) -> bool:
        query = request.query_params
        for secret in filter(None, (query.get("token"), query.get("key"))):
            if self._guessing.is_too_much(request, secret):
                return True
            with suppress(CinecoreError):  # while the keys cannot be read, they let nobody in
                self._guessing.note(request, secret, is_right=keys.is_issued(secret))
        return False


@cache
def _directors_page() -> str:
    return internals.PAGE.read_text(encoding="utf-8").replace("</body>", _IF_TOO_OLD)


def _headers(request: HTTPConnection) -> dict[str, str]:
    """Nothing is fetched from elsewhere, and no other site may frame the app."""
    host = urlsplit(public_url()).netloc if FROM_AFAR in request.scope else request.headers.get("host", "")
    host = quote(host, safe=":[]")
    framed_by = "'self'" if "watching" in request.query_params else "'none'"
    sockets = f"ws://{host} wss://{host}"  # before 15.4, Safari does not count these as 'self'
    sources = f"'self' 'unsafe-inline' 'unsafe-eval' blob: data: {sockets}"
    return {
        "content-security-policy": f"default-src {sources}; frame-ancestors {framed_by}",
        "referrer-policy": "same-origin",
    }


def _is_ours(request: HTTPConnection) -> bool:
    """Say no for a page of another site, even one whose name has been pointed at this computer.

    Streamlit's own check of a foreign Origin would ask an outside service for our address, so it must never get one.
    """
    host = request.headers.get("host", "")
    has_port = ":" in host.rpartition("]")[2]
    name = host.rpartition(":")[0] if has_port else host
    origin = request.headers.get("origin", f"//{host}")
    same_site = origin.partition("//")[2] == host or (origin == public_url() and FROM_AFAR in request.scope)
    return same_site and (access.locked() or access.is_local(name.strip("[]")))


def _take_the_key(request: HTTPConnection) -> Response:
    """Move the Director's key out of the address bar, into a cookie that scripts cannot read."""
    key = request.query_params["key"]
    moved = RedirectResponse("/" + quote(request.scope["path"].lstrip("/")), 303)
    if keys.is_director_key(key):
        moved.set_cookie(access.cookie_name(), key, _A_YEAR, httponly=True)
    return moved
