"""The screens of Hidden Roles."""

from typing import Any

import streamlit as st

from cinecore.app.screens import Screens, SecretFigures, Showing
from cinecore.basics.words import counted, joined
from cinecore.games.hidden_roles.cards import LINE_UPS
from cinecore.games.hidden_roles.rules.settings import Settings
from cinecore.games.hidden_roles.rules.view import View
from cinecore.games.hidden_roles.screens import big_screen, bluffs, host, phones, teaching
from cinecore.games.hidden_roles.screens.printouts import printouts
from cinecore.games.hidden_roles.screens.seats import absence
from cinecore.games.hidden_roles.screens.worlds import pick_world
from cinecore.storage.shelf import own_or_shipped

FULL_TABLE = 5  # the game as it was published


def _new_game() -> dict[str, Any]:
    usual = own_or_shipped(Settings, "hidden-roles", "settings")
    world = pick_world(usual.world)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = f"Up to {FULL_TABLE} seats, if too few come"
        bots = st.number_input("Bots", 0, max(LINE_UPS) - 1, None, placeholder=hint, width=290)
        real_cards = st.toggle("Play with real cards", usual.real_cards, help="Otherwise the app deals.")
        tip = "Put yourself among the players, and use a phone. This screen will hold no secret."
        host_plays = st.toggle("I am playing too", usual.host_plays, help=tip)
    return {"world": world, "bots": bots, "real_cards": real_cards, "host_plays": host_plays}


def _fill_the_seats(people: int, options: dict[str, Any]) -> dict[str, Any]:
    if options["bots"] is not None:
        return options
    are_too_few = 0 < people < min(LINE_UPS) and not options["real_cards"]
    return options | {"bots": FULL_TABLE - people if are_too_few else 0}


def _standing(view: View, name: str) -> str:
    player = view.player(name)
    return joined("; ", player.role, absence(player) or f"shows the {player.shown_id}, {counted(player.coins, 'coin')}")


def _showing(view: View) -> Showing:
    return Showing("The end" if view.ending else f"Round {max(view.round, 1)}", big_screen.first_heading(view))


_HOW_IT_GOES = (
    "Four to eight players each get a Role, which is their side, and two IDs: one shown and one hidden.",
    "On your turn, take coins or claim any ID and use its power. You may lie, and anyone may challenge you.",
    "Find your enemies and put them out. The host enters each move, and the app makes a screenplay of it.",
)
SCREENS = Screens(
    billing=2,
    steps={"Table": host.draw},
    under_more={"playtest_lab": "Playtest lab"},
    new_game=_new_game,
    once_counted=_fill_the_seats,
    how_it_goes=_HOW_IT_GOES,
    slides=teaching.slides,
    terms=teaching.terms,
    showing=_showing,
    standing=_standing,
    seat=phones.seat,
    big_screen=big_screen.draw,
    printouts=printouts,
    without_a_save=["playtest_lab"],
    secret_figures=SecretFigures("Bluffs caught", "Show bluffs, which are secret until the end", bluffs.bluffs),
)
