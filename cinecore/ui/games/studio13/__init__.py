"""Studio 13's screens."""

from datetime import date
from typing import Any

import streamlit as st

from cinecore.games.studio13.character import Character
from cinecore.games.studio13.roster import sample_cast
from cinecore.games.studio13.state import View
from cinecore.ui.common.screens import Screens
from cinecore.ui.games.studio13 import phones
from cinecore.ui.games.studio13.printouts import printouts


def _home(view: View) -> str:
    return f"studio13/{'big_event' if view.round else 'conflicts' if view.turns else 'characters'}"


def _new_game() -> dict[str, Any]:
    began = st.date_input("The chronicle began on", min_value=date(1970, 1, 1))
    return {"began": began, "roster": sample_cast() if st.toggle("Add the sample cast of twelve") else None}


def _standing(view: View, character: Character) -> str:
    pools = f"Determination {character.determination_left}, Drama {character.drama_left}"
    return f"{character.absence}; {pools}" if character.absence else pools


SCREENS = Screens(_home, _new_game, _standing, phones.seat, phones.big_screen, printouts)
