"""Cinemania's screens."""

from typing import Any

from cinecore.games.cinemania.traits import Traits
from cinecore.games.cinemania.view import ActorView as ActorView
from cinecore.games.cinemania.view import View
from cinecore.storage.shelf import own_file
from cinecore.ui.games import Screens
from cinecore.ui.games.cinemania import big_screen, phones
from cinecore.ui.games.cinemania.library import own_traits, pick_movie
from cinecore.ui.games.cinemania.printouts import printouts
from cinecore.ui.widgets.files import warn_of


def _home(view: View) -> str:
    pages = {"troupe": "troupe", "auditions": "auditions", "shooting": "on_set", "wrap": "wrap"}
    return f"cinemania/{'wrap' if view.ending else pages[view.phase]}"


def _new_game() -> dict[str, Any]:
    options = {"movie": pick_movie(), "traits": own_traits()}
    warn_of(Traits, own_file("cinemania", "traits"))
    return options


def _standing(view: View, name: str) -> str:
    actor = view.actor(name)
    chips = f"{actor.white} {view.settings.white_name}, {actor.red} {view.settings.red_name}, {actor.bank} banked"
    return f"{actor.role.name}, {actor.condition}; {chips}" if actor.role else chips


SCREENS = Screens(_home, _new_game, _standing, phones.seat, big_screen.draw, printouts)
