"""Cineplexity's screens."""

from typing import Any

import streamlit as st

from cinecore.app.screens import Screens, Showing
from cinecore.basics.words import counted
from cinecore.games.cineplexity.rules.scenes import FIRST_HEADING
from cinecore.games.cineplexity.rules.settings import Settings
from cinecore.games.cineplexity.rules.view import View
from cinecore.games.cineplexity.screens import big_screen, phones, score, teaching
from cinecore.games.cineplexity.screens.library import pick_decks
from cinecore.games.cineplexity.screens.printouts import printouts
from cinecore.storage.shelf import own_or_shipped


def _new_game() -> dict[str, Any]:
    decks = pick_decks()
    usual = own_or_shipped(Settings, "cineplexity", "settings")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = "6 to 10, by the number of players"
        target = st.number_input("Points to win", 1, 100_000, usual.target or None, placeholder=hint, width=300)
        score_only = st.toggle("Keep score only: we have the box", usual.score_only)
    return {"decks": decks, "target": target or 0, "score_only": score_only}


def _standing(view: View, name: str) -> str:
    score = f"{counted(view.player(name).points, 'point')} of {view.target}"
    return f"{score}, directing" if name == view.director else score


def _showing(view: View) -> Showing:
    best = max((player.points for player in view.players), default=0)
    return Showing("Game over" if view.ending else f"{best} of {counted(view.target, 'point')}", FIRST_HEADING)


_HOW_IT_GOES = (
    "Two cards lie face up, such as “set on an island” and “featuring a helicopter”.",
    "Everyone calls out movies. The first to name one that fits both cards takes a point.",
    "A new card comes up, and the first to reach the target wins. It takes three or more players.",
)
SCREENS = Screens(
    billing=3,
    steps={"Score": score.draw},
    under_more={"decks": "Decks and films"},
    new_game=_new_game,
    how_it_goes=_HOW_IT_GOES,
    slides=teaching.slides,
    terms=teaching.terms,
    showing=_showing,
    standing=_standing,
    seat=phones.seat,
    big_screen=big_screen.draw,
    printouts=printouts,
    without_a_save=["decks"],
)
