"""The pages, their addresses, and who may open them."""

import streamlit as st
from starlette.middleware import Middleware

from cinecore.ui.board import connection
from cinecore.ui.common import guests, startup
from cinecore.ui.common.frame import frame
from cinecore.ui.server import access, media, pictures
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


def address(page: str) -> str:
    """Give the last part of a page's address."""
    return page.replace("_", "-")


def pages(folder: str, titles: dict[str, str]) -> list[st.Page]:
    """Make Streamlit's pages from the scripts in one folder."""
    return [
        st.Page(
            f"pages/{folder}/{name}.py",
            title=title,
            url_path=address(name),
            default=name == "lobby",
            visibility="hidden" if name in UNLISTED else "visible",
        )
        for name, title in titles.items()
    ]


def main() -> None:
    """Run the page that the Director has asked for. Anyone else gets their own screen, whatever they asked for."""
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


ADDRESSES = [address(page) for page in (*COMMON, *UNLISTED, *(page for _, own in GAMES.values() for page in own))]
ROUTES = [*connection.ROUTES, *pictures.ROUTES, media.ROUTE]
app = st.App(main, routes=ROUTES, middleware=[Middleware(Door, pages=ADDRESSES)], lifespan=startup.start)
