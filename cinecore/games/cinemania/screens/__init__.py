"""Cinemania's screens."""

from functools import partial
from typing import Any

import streamlit as st

from cinecore.app.screens import Screens, Showing
from cinecore.app.widgets.files import warn_of
from cinecore.basics.chance import Random, new_seed
from cinecore.files.paths import shipped
from cinecore.games.cinemania.rules.settings import Settings
from cinecore.games.cinemania.rules.traits import Traits
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens import big_screen, phones
from cinecore.games.cinemania.screens.library import own_traits, pick_movie
from cinecore.games.cinemania.screens.people import poster_in_play
from cinecore.games.cinemania.screens.printouts import printouts
from cinecore.media.art.backdrops import BACKSTAGE
from cinecore.storage.shelf import own_file, own_or_shipped


def _home(view: View) -> str:
    pages = {"troupe": "troupe", "auditions": "auditions", "shooting": "on_set", "wrap": "wrap"}
    return "wrap" if view.ending else pages[view.phase]


def _new_game() -> dict[str, Any]:
    options: dict[str, Any] = {"movie": pick_movie(), "traits": own_traits()}
    usual = own_or_shipped(Settings, "cinemania", "settings").real_cards
    options["real_cards"] = st.toggle("Play with real cards", usual, help="Otherwise the app deals.")
    warn_of(Traits, own_file("cinemania", "traits"))
    return options


def _demo() -> dict[str, Any]:
    return {"movie": Random(new_seed()).choice(sorted(shipped("cinemania", "movies").glob("*.yaml")))}


def _standing(view: View, name: str) -> str:
    actor = view.actor(name)
    chips = f"{actor.white} {view.settings.white_name}, {actor.red} {view.settings.red_name}, {actor.bank} banked"
    return f"{actor.role.name}, {actor.condition}; {chips}" if actor.role else chips


def _showing(view: View) -> Showing:
    stages = {"troupe": "Between Movies", "auditions": "Auditions", "shooting": f"Scene {view.scene_number}"}
    if view.movie is None:
        return Showing("Choosing a Movie", BACKSTAGE)
    movie, progress = view.movie, "That's a wrap" if view.ending else stages.get(view.phase, "The wrap")
    roles = {actor.name: actor.role.name for actor in view.players if actor.role}
    heading = view.scene.heading if view.scene else movie.pitch
    return Showing(progress, heading, movie.title, movie.genre, partial(poster_in_play, movie), roles)


_HOW_IT_GOES = (
    "One of you directs. The others are film stars, who bid chips for the Roles of a Movie.",
    "The Director sets each Scene and the stars act it out. When something might fail, a playing card decides.",
    "At the wrap the stars grow, and someone is Best Actor. The app has written the screenplay.",
)
SCREENS = Screens(
    billing=1,
    pages={"movies": "Movies", "troupe": "Troupe", "auditions": "Auditions", "on_set": "On set", "wrap": "Wrap"},
    home=_home,
    new_game=_new_game,
    how_it_goes=_HOW_IT_GOES,
    showing=_showing,
    standing=_standing,
    seat=phones.seat,
    big_screen=big_screen.draw,
    printouts=printouts,
    demo=_demo,
    without_a_save=["movies"],
    lobby_link=("Write a Movie", "movies"),
)
