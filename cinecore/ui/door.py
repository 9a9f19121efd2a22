"""What every request passes before it reaches Streamlit."""

from ipaddress import ip_address

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cinecore import saves
from cinecore.errors import CinecoreError

# Nothing is fetched from elsewhere, and no other site may frame the app.
_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; frame-ancestors 'none'"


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
    try:
        name == "localhost" or ip_address(name.strip("[]"))
    except ValueError:
        return False
    return visit.headers.get("origin", f"//{host}").partition("//")[2] == host


def _answer(visit: HTTPConnection) -> Response | None:
    """A board asks for the pulse a few times a second, which costs far less than running a page."""
    if not visit.url.path.endswith("/pulse"):
        return None
    try:
        return PlainTextResponse(str(saves.find(visit.query_params.get("save", "")).revision))
    except CinecoreError:
        return PlainTextResponse("gone")
