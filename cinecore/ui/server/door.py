"""What every request passes before it reaches Streamlit."""

from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cinecore.ui.server import access, keys

# Nothing is fetched from elsewhere, and no other site may frame the app.
_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; frame-ancestors 'none'"
_DIRECTORS_ONLY = ("/media/", "/_stcore/upload_file", "/_stcore/metrics")
_A_YEAR = 365 * 24 * 60 * 60


class Door:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(
                    {"content-security-policy": _POLICY, "referrer-policy": "same-origin"}
                )
            await send(message)

        visit = None if scope["type"] == "lifespan" else HTTPConnection(scope)
        if visit is None or _is_ours(visit):
            answer = _answer(visit) if visit and scope["type"] == "http" else None
            await (answer or self.app)(scope, receive, guarded)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse("Cinecore answers only its own pages.", 403)(scope, receive, send)


def _is_ours(visit: HTTPConnection) -> bool:
    """False for a page of another site, even one whose name has been pointed at this computer.

    Streamlit's own check of a foreign Origin would ask an outside service for our address, so it must never get one.
    """
    host = visit.headers.get("host", "")
    name = host.rpartition(":")[0] if ":" in host.rpartition("]")[2] else host
    same_site = visit.headers.get("origin", f"//{host}").partition("//")[2] == host
    return same_site and (access.locked() or access.is_local(name.strip("[]")))


def _answer(visit: HTTPConnection) -> Response | None:
    """The requests that are settled here."""
    path = visit.scope["path"]
    if "key" in visit.query_params:
        # The key goes into a cookie that scripts cannot read, and out of the address bar.
        moved = RedirectResponse("/" + quote(path.lstrip("/")), 303)
        if keys.is_director_key(visit.query_params["key"]):
            moved.set_cookie(access.cookie_name(), visit.query_params["key"], _A_YEAR, httponly=True)
        return moved
    if path.startswith(_DIRECTORS_ONLY) and not access.directs(visit.cookies):
        return PlainTextResponse("Ask the Director for a code.", 403)
    return None
