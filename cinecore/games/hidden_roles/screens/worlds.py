"""Picking a world in the lobby: one of ours, or one of the user's own."""

from pathlib import Path

import streamlit as st

from cinecore.app.server.pictures import address
from cinecore.app.widgets.files import show_warnings
from cinecore.app.widgets.pictures import pictured
from cinecore.games.hidden_roles.rules.worlds import FOLDER, WORLDS, World, find_world
from cinecore.media.art.backdrops import Setting, backdrop, setting_of
from cinecore.storage.shelf import Shelf

SHELF = Shelf(World, FOLDER)


def pick_world(usual: str) -> str | World:
    """Draw a picture of each world to choose from, and give one of ours by name, or the user's own whole."""

    def label(choice: str) -> str:
        if choice == "random":
            return pictured(address(backdrop, Setting("theatre", "night")), "At random")
        world = worlds[choice]
        return pictured(address(backdrop, setting_of(world.places[0].heading)), world.name)

    found = SHELF.read()
    own = {str(path): world for path, world in found.good.items() if path.parent == SHELF.own}
    worlds = own | {name: find_world(name) for name in WORLDS}
    choices = ["random", *worlds]
    first = choices.index(usual) if usual in choices else 0
    choice = st.radio("World", choices, first, format_func=label, key="gallery-worlds", horizontal=True)
    show_warnings([*found.bad, *(doubt for path in own for doubt in SHELF.reading(Path(path)).doubts)])
    return own.get(choice, choice)
