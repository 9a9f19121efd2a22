"""The pages, their addresses, and the routes beside them."""

from collections.abc import Mapping

import streamlit as st
from starlette.middleware import Middleware

from cinecore.app.board import routes as board_routes
from cinecore.app.common import guest_page, startup
from cinecore.app.common.frame import frame
from cinecore.app.screens import games_as_billed, screens
from cinecore.app.server import access, downloads, film_routes, listening, media, pictures, voice_samples
from cinecore.app.server.door import Door
from cinecore.app.widgets.banner import notice
from cinecore.app.widgets.current import game_in_play
from cinecore.core.catalogue import NAMES, folder_name
from cinecore.files.paths import app_folder

IN_THE_MENU = {"play": "Play", "script": "Script", "premiere": "Premiere", "phones": "Phones"}
UNDER_MORE = {"stats": "Stats", "rules": "Rules", "settings": "Settings"}
UNLISTED = {"previously": "Previously on…", "members": "Members"}
FIRST = {"lobby": "Lobby", "club": "Club"}
COMMON = FIRST | IN_THE_MENU | UNDER_MORE | UNLISTED
WITHOUT_A_SAVE = ("lobby", "club", "rules")  # the menu has these when no game is in play, with some of the games' own


def address(page: str) -> str:
    """Give the last part of a page's address."""
    return page.replace("_", "-")


def navigation(game: str | None) -> st.Page:
    """Give the page that has been asked for. Every page has its address, but only a game's own are in the menu."""

    def pages(owner: str, titles: Mapping[str, str], *, listed: bool = True) -> list[st.Page]:
        return [
            st.Page(
                f"pages/{folder_name(owner)}/{page}.py",
                title=title,
                url_path=address(page),
                default=page == "lobby",
                visibility="visible" if listed and is_of_use(owner, page, game) else "hidden",
            )
            for page, title in titles.items()
        ]

    menu, more = pages("common", FIRST), pages("common", UNDER_MORE)
    for name in games_as_billed():
        own = screens(name)
        steps = {page: "Play" for page in SCRIPTS[name] if page not in {*own.in_the_menu, *own.under_more}}
        menu += pages(name, own.in_the_menu) + pages(name, steps, listed=False)
        more += pages(name, own.under_more)
    menu += pages("common", IN_THE_MENU) + pages("common", UNLISTED, listed=False)
    return st.navigation({"": menu, "More": more}, position="top")


def is_of_use(owner: str, page: str, game: str | None) -> bool:
    """Say whether a game's page, or a "common" one, is of use while a game, or none, is in play."""
    if game is None:
        return page in (WITHOUT_A_SAVE if owner == "common" else screens(owner).without_a_save)
    return owner in ("common", game)


def main() -> None:
    """Run the page that has been asked for. The Door lets nobody but the Director come this far."""
    startup.load_games()
    game = game_in_play()
    page = navigation(game)
    # Only now is the page known, and one of another game turns the tab to that game's latest save.
    if OWNERS.get(page.url_path, game) != game:
        page = navigation(game_in_play(OWNERS[page.url_path]))
    with frame():
        if access.directs(st.context.cookies):  # the key may have been changed since
            page.run()
        else:
            notice(access.ASK_FOR_A_CODE)


# Found by their files, so that the server need not import the games before it listens.
SCRIPTS = {name: [page.stem for page in app_folder().glob(f"pages/{folder_name(name)}/*.py")] for name in NAMES}
OWNERS = {address(page): name for name in NAMES for page in SCRIPTS[name]}
ADDRESSES = [*map(address, COMMON), *OWNERS]
OPEN_ROUTES = [
    *guest_page.ROUTES,
    *board_routes.ROUTES,
    *pictures.ROUTES,
    *film_routes.ROUTES,
    *voice_samples.ROUTES,
    *media.ROUTES,
]
door = Middleware(Door, pages=ADDRESSES, open_routes=OPEN_ROUTES)
app = st.App(main, routes=[*OPEN_ROUTES, listening.ROUTE, downloads.ROUTE], middleware=[door], lifespan=startup.start)
