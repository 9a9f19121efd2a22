"""Visitors who come through a tunnel or a proxy, and anyone who guesses at tokens."""

import os
import time
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from cinecore.basics.errors import CinecoreError

CHOSEN_BY = "CINECORE_PUBLIC_URL"
FROM_AFAR = "cinecore.from_afar"  # in the scope of a request that has come by the public address
GUESSES = 10  # different wrong tokens, from one address
FORGIVEN_AFTER = 60  # seconds
MOST_REMEMBERED = 10_000
_FORWARDING = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def read_public_url(typed: str) -> str:
    """Give an address as a browser would name its site, or say what is wrong with it."""
    advice = f'"{typed}" is no public address. Write it as https://HOST or https://HOST:PORT, with nothing after it.'
    try:
        url = urlsplit(typed.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError as error:
        raise CinecoreError(advice) from error
    if url.scheme not in _DEFAULT_PORTS or not host or url.path.strip("/") or url.query or url.username:
        raise CinecoreError(advice)
    host = f"[{host}]" if ":" in host else host
    return f"{url.scheme}://{host}" if port in (None, _DEFAULT_PORTS[url.scheme]) else f"{url.scheme}://{host}:{port}"


def public_url() -> str:
    """Give the address at which a tunnel or a proxy offers the app, if one does."""
    return os.environ.get(CHOSEN_BY, "")


def is_forwarded(request: HTTPConnection) -> bool:
    """Say whether anything shows that a request has been passed on. No browser speaks HTTP/1.0, but nginx does."""
    headers, public = request.headers, public_url()
    if any(name in headers for name in _FORWARDING) or request.scope.get("http_version") == "1.0":
        return True
    return bool(public) and (headers.get("origin") == public or headers.get("host") == urlsplit(public).netloc)


class Guessing:
    """Counts the wrong tokens that come from each address.

    A phone whose link was reissued sends the same wrong token for ever, so only different ones count. Friends behind
    one tunnel may share an address with a stranger, so a token that has been right from there stays right.
    """

    def __init__(self) -> None:
        self._wrong: dict[str, dict[str, float]] = {}
        self._right: set[tuple[str, str]] = set()

    def is_too_much(self, request: HTTPConnection, token: str) -> bool:
        """Say whether a token must be refused without being looked at."""
        address, now = _address_of(request), time.monotonic()
        recent = [when for when in self._wrong.get(address, {}).values() if now - when < FORGIVEN_AFTER]
        return len(recent) >= GUESSES and (address, token) not in self._right

    def note(self, request: HTTPConnection, token: str, *, is_right: bool) -> None:
        """Remember what came of a token."""
        address, now = _address_of(request), time.monotonic()
        if is_right:
            self._right.add((address, token))
            return
        earlier = self._wrong.pop(address, {})
        self._wrong[address] = {one: when for one, when in earlier.items() if now - when < FORGIVEN_AFTER}
        self._wrong[address][token[:64]] = now
        if len(self._wrong) > MOST_REMEMBERED:
            del self._wrong[next(iter(self._wrong))]


def _address_of(request: HTTPConnection) -> str:
    """Uvicorn believes X-Forwarded-For only from a proxy on this computer, and has put that address here."""
    return request.client.host if request.client else ""
