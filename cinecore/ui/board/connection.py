"""The line between a board in a browser and its table.

Streamlit only delivers the first drawing. Clicks, and the question whether the game has moved on, come here as plain
requests: running a script and Streamlit's own redrawing would take several times as long as the move.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from pydantic import ValidationError
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response

from cinecore.errors import CinecoreError
from cinecore.game import DIRECTOR, Viewer
from cinecore.table import Table
from cinecore.ui.board.board import Board
from cinecore.ui.board.parts import interruptions
from cinecore.ui.board.tab import Click, Tab
from cinecore.ui.server import access

MAX_CLICK_BYTES = 500_000

Admit = Callable[[], tuple[Table, Viewer]]  # raises once the save or the token is gone
_links: WeakValueDictionary[str, "Link"] = WeakValueDictionary()


class Link:
    """It lasts as long as the Streamlit session that holds it, and only that session's page knows its name."""

    def __init__(self, admit: Admit, draw: Callable[[Board], None], style: str) -> None:
        self._admit, self._draw, self._style = admit, draw, style
        self.directs = admit()[1] is DIRECTOR
        self.tab = Tab(limited=not self.directs)
        self._name, self._drawings, self._lock = secrets.token_urlsafe(16), 0, Lock()
        _links[self._name] = self

    def drawing(self) -> dict[str, Any]:
        with self._lock:
            board = Board(*self._admit(), self.tab)
            interruptions(board)
            self._draw(board)
            self.tab.handlers = board.handlers if board.viewer else {}  # the big screen can do nothing
            self._drawings += 1
            return {
                "link": self._name,
                "number": self._drawings,
                "revision": board.revision,
                "style": self._style,
                "nodes": board.nodes,
                "givesBack": self.tab.gives_back,
                "leaves": bool(self.tab.next_page),
            }

    def answer(self, click: Click) -> Response:
        """Whoever sent it is admitted afresh, so that reissuing a token cuts the old one off at once."""
        table, _ = self._admit()
        if click.control:
            with self._lock:
                self.tab.receive(click)
        elif click.seen == table.revision:
            return Response(status_code=204)
        return Response(to_json(self.drawing()), media_type="application/json")


async def serve(request: Request) -> Response:
    link = _links.get(request.headers.get("board-link", ""))
    if link and (not link.directs or access.directs(request.cookies)):
        if int(request.headers.get("content-length", MAX_CLICK_BYTES)) >= MAX_CLICK_BYTES:
            return PlainTextResponse("That is far too long to be written down.", 413)
        with suppress(CinecoreError, ValidationError, ClientDisconnect):
            return await run_in_threadpool(link.answer, Click.model_validate_json(await request.body()))
    return PlainTextResponse("The connection was lost. Check that your last click counted.", 410)
