"""Cinemania's screens."""

from functools import partial
from typing import Any

import streamlit as st

from cinecore.app.screens import Screens, Showing
from cinecore.app.widgets.files import warn_of
from cinecore.basics.chance import Random, new_seed
from cinecore.basics.words import counted, joined
from cinecore.files.paths import shipped
from cinecore.games.cinemania.rules.settings import Settings
from cinecore.games.cinemania.rules.traits import Traits
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens import big_screen, phones, teaching
from cinecore.games.cinemania.screens.casting import auditions
from cinecore.games.cinemania.screens.library import own_traits, pick_movie
from cinecore.games.cinemania.screens.on_set import whole_set
from cinecore.games.cinemania.screens.people import poster_in_play
from cinecore.games.cinemania.screens.printouts import printouts
from cinecore.games.cinemania.screens.wrap import wrapping_up
from cinecore.games.cinemania.screens.wrap.figures import figures
from cinecore.media.art.backdrops import BACKSTAGE
from cinecore.storage.shelf import own_file, own_or_shipped


def _step_due(view: View) -> str:
    if view.phase == "shooting":
        return "On set"
    return "Wrap" if view.has_wrapped else "Auditions"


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
    if view.ending and actor.role and actor.films:
        film = actor.films[-1]
        earned = f"earned {counted(film.experience, 'chip')}, and has {actor.bank} banked"
        return joined("; ", f"{film.role}, played {film.rating}", *film.awards, earned)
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
    steps={"Auditions": auditions.draw, "On set": whole_set.draw, "Wrap": wrapping_up.draw},
    step_due=_step_due,
    in_the_menu={"movies": "Movies"},
    under_more={"troupe": "Troupe"},
    new_game=_new_game,
    how_it_goes=_HOW_IT_GOES,
    slides=teaching.slides,
    terms=teaching.terms,
    showing=_showing,
    standing=_standing,
    seat=phones.seat,
    big_screen=big_screen.draw,
    printouts=printouts,
    figures=figures,
    demo=_demo,
    without_a_save=["movies"],
    lobby_link=("Write a Movie", "movies"),
)
