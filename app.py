"""The pages, their addresses, and who may open them."""

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Route

from cinecore.ui.board import connection
from cinecore.ui.common import guests, startup
from cinecore.ui.common.frame import frame
from cinecore.ui.server import access
from cinecore.ui.server.door import Door

COMMON = {
    "lobby": "Lobby",
    "script": "Script",
    "stats": "Stats",
    "rules": "Rules",
    "settings": "Settings",
    "phones": "Phones",
}
UNLISTED = {"seat": "Seat", "big_screen": "Big screen", "previously": "Previously on…"}
GAMES = {
    "Cinemania!": (
        "cinemania",
        {"movies": "Movies", "troupe": "Troupe", "auditions": "Auditions", "on_set": "On set", "wrap": "Wrap"},
    ),
    "Hidden Roles": ("hidden_roles", {"table": "Table", "playtest_lab": "Playtest lab"}),
    "Cineplexity": ("cineplexity", {"score": "Score", "decks": "Decks and films"}),
    "Studio 13": ("studio13", {"characters": "Characters", "conflicts": "Conflicts", "big_event": "Big event"}),
}


def pages(folder: str, titles: dict[str, str]) -> list[st.Page]:
    return [
        st.Page(
            f"pages/{folder}/{name}.py",
            title=title,
            url_path=name.replace("_", "-"),
            default=name == "lobby",
            visibility="hidden" if name in UNLISTED else "visible",
        )
        for name, title in titles.items()
    ]


def main() -> None:
    startup.load_games()
    token = st.query_params.get("token")
    directing = token is None and access.directs(st.context.cookies)
    games = {title: pages(*game) for title, game in GAMES.items()}
    page = st.navigation({"": pages("common", COMMON | UNLISTED), **games}, position="top" if directing else "hidden")
    with frame():
        if directing:
            page.run()
        else:
            guests.welcome(token)


clicks = Route("/{base_url:path}board", connection.serve, methods=["POST"])
app = st.App(main, routes=[clicks], middleware=[Middleware(Door)], lifespan=startup.start)
