"""Studio 13's screens."""

from datetime import date
from typing import Any

import streamlit as st

from cinecore.app.screens import Screens, Showing
from cinecore.basics.words import joined
from cinecore.games.studio13.rules.roster import sample_cast
from cinecore.games.studio13.rules.scenes import FIRST_HEADING
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.screens import big_event, big_screen, conflicts, phones, teaching
from cinecore.games.studio13.screens.printouts import printouts


def _new_game() -> dict[str, Any]:
    began = st.date_input("The chronicle began on", min_value=date(1970, 1, 1))
    return {"began": began, "roster": sample_cast() if st.toggle("Add the sample cast of twelve") else None}


def _standing(view: View, name: str) -> str:
    character = view.character(name)
    return joined(
        "; ", character.absence, f"Determination {character.determination_left}, Drama {character.drama_left}"
    )


def _showing(view: View) -> Showing:
    return Showing(f"Night {view.night}", view.scene or FIRST_HEADING)


_HOW_IT_GOES = (
    "Everyone plays a struggling actor, on their feet and in character, with five stats on a nametag.",
    "When two people want different things, a GM compares a stat and rolls one die.",
    "Determination and Drama can turn a result. The app keeps every sheet from one night to the next.",
)
SCREENS = Screens(
    billing=4,
    steps={"Conflicts": conflicts.draw, "Big event": big_event.draw},
    step_due=lambda view: "Big event" if view.round else "Conflicts",
    follows_the_steps=False,  # one GM's big event must not take another's screen away
    in_the_menu={"characters": "Characters"},
    new_game=_new_game,
    how_it_goes=_HOW_IT_GOES,
    slides=teaching.slides,
    terms=teaching.terms,
    showing=_showing,
    standing=_standing,
    seat=phones.seat,
    big_screen=big_screen.draw,
    printouts=printouts,
)
