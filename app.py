"""The pages and their addresses."""

import streamlit as st
from starlette.middleware import Middleware

from cinecore.games import NAMES
from cinecore.ui.door import Door
from cinecore.ui.frame import frame

COMMON = {"lobby": "Lobby", "script": "Script", "settings": "Settings"}
GAMES = {
    "Cinemania!": (
        "cinemania",
        {"movies": "Movies", "troupe": "Troupe", "auditions": "Auditions", "on_set": "On set"},
    ),
    "Hidden Roles": ("hidden_roles", {"table": "Table"}),
    "Cineplexity": ("cineplexity", {"score": "Score"}),
    "Studio 13": (
        "studio13",
        {"characters": "Characters", "conflicts": "Conflicts", "big_event": "Big event"},
    ),
}


def pages(folder: str, titles: dict[str, str]) -> list[st.Page]:
    return [
        st.Page(f"pages/{folder}/{name}.py", title=title, url_path=name.replace("_", "-"), default=name == "lobby")
        for name, title in titles.items()
    ]


def main() -> None:
    games = {title: pages(*game) for title, game in GAMES.items() if game[0].replace("_", "-") in NAMES}
    page = st.navigation({"": pages("common", COMMON), **games}, position="top")
    with frame():
        page.run()


app = st.App(main, middleware=[Middleware(Door)])
