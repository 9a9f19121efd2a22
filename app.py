"""The pages, their addresses, and who may open them."""

import streamlit as st
from starlette.middleware import Middleware

from cinecore.app.board import routes as board_routes
from cinecore.app.common import guests, startup
from cinecore.app.common.frame import frame
from cinecore.app.server import access, downloads, film_routes, listening, media, pictures
from cinecore.app.server.door import Door
from cinecore.app.widgets.current import game_in_play

COMMON = {
    "lobby": "Lobby",
    "script": "Script",
    "premiere": "Premiere",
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

# The menu when no game is in play: the pages that need no save.
FOYER = ("lobby", "movies", "playtest_lab", "decks", "rules")


def address(page: str) -> str:
    """Give the last part of a page's address."""
    return page.replace("_", "-")


def navigation(game: str | None, *, directing: bool) -> st.Page:
    """Give the page that has been asked for. Every page has its address, but only a game's own are in the menu."""
    folders = [("common", {"lobby": "Lobby"}), *GAMES.values(), ("common", COMMON | UNLISTED)]
    pages = {
        name: st.Page(
            f"pages/{folder}/{name}.py",
            title=title,
            url_path=address(name),
            default=name == "lobby",
            visibility="visible" if in_menu(name, game) else "hidden",
        )
        for folder, titles in folders
        for name, title in titles.items()
    }
    return st.navigation(list(pages.values()), position="top" if directing else "hidden")


def in_menu(page: str, game: str | None) -> bool:
    """Say whether a page is in the menu while a game, or none, is in play."""
    if game is None:
        return page in FOYER
    return page in COMMON or OWNERS.get(address(page)) == game


def main() -> None:
    """Run the page that the Director has asked for. Anyone else gets their own screen, whatever they asked for."""
    startup.load_games()
    token = st.query_params.get("token")
    directing = token is None and access.directs(st.context.cookies)
    game = game_in_play() if directing else None
    page = navigation(game, directing=directing)
    # Only now is the page known, and one of another game turns the tab to that game's latest save.
    if directing and OWNERS.get(page.url_path, game) != game:
        page = navigation(game_in_play(OWNERS[page.url_path]), directing=True)
    with frame():
        if directing:
            page.run()
        else:
            guests.welcome(token)


OWNERS = {address(page): folder.replace("_", "-") for folder, own in GAMES.values() for page in own}
ADDRESSES = [*map(address, COMMON | UNLISTED), *OWNERS]
ROUTES = [*board_routes.ROUTES, *pictures.ROUTES, *film_routes.ROUTES, *media.ROUTES, listening.ROUTE, downloads.ROUTE]
app = st.App(main, routes=ROUTES, middleware=[Middleware(Door, pages=ADDRESSES)], lifespan=startup.start)
