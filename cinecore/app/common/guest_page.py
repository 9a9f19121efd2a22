"""The small page of our own that phones and the big screen load, so that they need none of Streamlit."""

from functools import cache, partial
from pathlib import Path
from string import Template

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from cinecore.app.board import wire
from cinecore.app.common import guests
from cinecore.app.common.frame import board_styles
from cinecore.app.server import access, keys, tables
from cinecore.app.server.from_afar import FROM_AFAR
from cinecore.app.server.pictures import address
from cinecore.basics.errors import CinecoreError, require
from cinecore.media.art.backdrops import Setting, backdrop
from cinecore.media.art.tokens import tab_icon

# The variables that Streamlit gives a board, with the options that it takes them from.
_THEME = {
    "text-color": "textColor",
    "background-color": "backgroundColor",
    "secondary-background-color": "secondaryBackgroundColor",
    "border-color": "borderColor",
    "primary-color": "primaryColor",
}
_NO_CACHE = {"cache-control": "no-cache"}


def serve_seat(request: Request) -> Response:
    """Send the page. It is the same for everyone, and its socket brings what their token opens."""
    pictures = {"icon": address(tab_icon), "cinema": address(backdrop, Setting("cinema", "night"))}
    is_away = FROM_AFAR in request.scope and request.url.path.endswith("seat")
    return HTMLResponse(_page().substitute(pictures, is_away=str(is_away).lower()), headers=_NO_CACHE)


def serve_big_screen(request: Request) -> Response:
    """Do the same, but first give the Director's own window the big screen's token."""
    if "token" in request.query_params or not access.directs(request.cookies):
        return serve_seat(request)
    try:
        named = request.query_params.get("save")
        table = tables.find(named) if named else require(tables.latest(), "Start a game first.")
        return RedirectResponse(f"big-screen?token={keys.token_for(keys.Seat(tables.file_name(table), None))}", 303)
    except CinecoreError as error:
        return Response(str(error), 404, media_type="text/plain")


async def serve_board(socket: WebSocket) -> None:
    """Carry a guest's board."""
    query = socket.query_params
    await wire.serve(socket, partial(guests.connect, query.get("token"), watching="watching" in query))


def serve_styles(request: Request) -> Response:
    """Send the boards' stylesheets, with the theme's colours."""
    light, dark = (
        "".join(f"--st-{name}:{st.get_option(f'theme.{theme}.{option}')};" for name, option in _THEME.items())
        for theme in ("light", "dark")
    )
    colours = f":root{{{light}}}@media (prefers-color-scheme:dark){{:root{{{dark}}}}}"
    return Response(colours + board_styles(), media_type="text/css", headers=_NO_CACHE)


@cache
def _page() -> Template:
    return Template(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))


ROUTES = [
    Route("/{base_url:path}seat", serve_seat),
    Route("/{base_url:path}big-screen", serve_big_screen),
    Route("/{base_url:path}board/styles.css", serve_styles),
    WebSocketRoute("/{base_url:path}board/guest", serve_board),
]
