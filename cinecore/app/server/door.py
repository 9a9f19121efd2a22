"""What every request passes before it reaches Streamlit."""

from collections.abc import Sequence
from urllib.parse import quote

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cinecore.app.server import access, internals, keys

# Nothing is fetched from elsewhere, and no other site may frame the app.
_HEADERS = {
    "content-security-policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; frame-ancestors 'none'",
    "referrer-policy": "same-origin",
}
_GUESTS_FOLDERS = (internals.ASSETS, "/art/", "/board/", "/stored/")
_A_YEAR = 365 * 24 * 60 * 60


class Door:
    """Turns other sites away, and lets anyone but the Director reach only the paths that a guest's screen needs."""

    def __init__(self, app: ASGIApp, pages: Sequence[str]) -> None:
        self.app = app
        # Every page is the same empty shell, which app.py fills with what the visitor may see.
        shells = ["", *(f"/{page}" for page in pages)]
        probes = [shell + probe for shell in shells for probe in internals.PROBES]
        self._guests_paths = {*shells, *probes, *internals.FILES, internals.SOCKET, "/board"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer a request here, or pass it on."""

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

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
        if "key" in request.query_params:
            return _take_the_key(request)
        if not (self._open_to_guests(request.scope["path"]) or access.directs(request.cookies)):
            return PlainTextResponse("Ask the Director for a code.", 403)
        return None

    def _open_to_guests(self, path: str) -> bool:
        if base := st.get_option("server.baseUrlPath").strip("/"):
            path = path.removeprefix(f"/{base}")
        return path.rstrip("/") in self._guests_paths or path.startswith(_GUESTS_FOLDERS)


def _is_ours(request: HTTPConnection) -> bool:
    """Say no for a page of another site, even one whose name has been pointed at this computer.

    Streamlit's own check of a foreign Origin would ask an outside service for our address, so it must never get one.
    """
    host = request.headers.get("host", "")
    has_port = ":" in host.rpartition("]")[2]
    name = host.rpartition(":")[0] if has_port else host
    same_site = request.headers.get("origin", f"//{host}").partition("//")[2] == host
    return same_site and (access.locked() or access.is_local(name.strip("[]")))


def _take_the_key(request: HTTPConnection) -> Response:
    """Move the Director's key out of the address bar, into a cookie that scripts cannot read."""
    key = request.query_params["key"]
    moved = RedirectResponse("/" + quote(request.scope["path"].lstrip("/")), 303)
    if keys.is_director_key(key):
        moved.set_cookie(access.cookie_name(), key, _A_YEAR, httponly=True)
    return moved
