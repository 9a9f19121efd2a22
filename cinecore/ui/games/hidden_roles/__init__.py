"""The screens of Hidden Roles."""

from typing import Any

import streamlit as st

from cinecore.games.hidden_roles.public import Player as Player
from cinecore.games.hidden_roles.settings import Settings
from cinecore.games.hidden_roles.view import View
from cinecore.storage.shelf import own_or_shipped
from cinecore.ui.games import Screens
from cinecore.ui.games.hidden_roles import big_screen, phones
from cinecore.ui.games.hidden_roles.printouts import printouts
from cinecore.ui.games.hidden_roles.seats import absence
from cinecore.words import counted, joined


def _new_game() -> dict[str, Any]:
    usual = own_or_shipped(Settings, "hidden-roles", "settings").real_cards
    return {"real_cards": st.toggle("Play with real cards", usual, help="Otherwise the app deals.")}


def _standing(view: View, name: str) -> str:
    player = view.player(name)
    return joined("; ", player.role, absence(player) or f"shows the {player.shown_id}, {counted(player.coins, 'coin')}")


SCREENS = Screens(lambda view: "hidden_roles/table", _new_game, _standing, phones.seat, big_screen.draw, printouts)
