"""Scenes and nights, and reporting a deed."""

from collections.abc import Iterable, Sequence
from typing import Any

from cinecore.basics.errors import require
from cinecore.basics.words import Name, counted, listed
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.studio13.events import Attempted, CurtainCall, Elsewhere, Fate, NightOver, Situation
from cinecore.games.studio13.rules.state import Deed, State
from cinecore.games.studio13.terms import full_stop
from cinecore.script.events import Heading, outcome_of

FIRST_HEADING = "INT. STUDIO 13 - NIGHT"


def cut_to(state: State, take: Take, heading: str) -> None:
    """Write a heading, after a fade if it is the night's first."""
    if state.shot == "black":
        take.write("transition", "FADE IN:")
    take.write("heading", heading, Heading(assumed=heading == FIRST_HEADING))
    state.shot = "fresh"


def find_camera(state: State, take: Take, who: Iterable[str] = ()) -> None:
    """See that a scene is open. Unless a GM has named one, a conflict among other people starts a new one."""
    latest, who = state.latest_result(), set(who)
    among_others = who and latest and who.isdisjoint(latest.who)
    if state.shot == "black":
        cut_to(state, take, FIRST_HEADING)
    elif state.shot == "used" and among_others and not (state.scene or state.round or take.mid_conversation):
        take.report(Elsewhere(assumed=True))
    state.shot = "used"


def report(state: State, take: Take, kind: type[Fate], who: str, own_words: str = "") -> None:
    """Report something that happens to one character, after the GM's own words if there are any."""
    find_camera(state, take)
    if own_words:
        take.write("action", full_stop(own_words), take.about(Situation(), who))
    take.report(kind(told=bool(own_words)), who)


def report_deed(take: Take, deed: Deed, whom: Sequence[str] | None = None, *, note: str = "", **more: Any) -> None:
    """Report a deed and how it came out. It is against its target, unless others are named."""
    facts = deed.model_dump(include={"chance", "stat", "power", "doing", "attack", "to_beat", "face", "total"})
    whom = [deed.target] if whom is None else whom
    take.report(Attempted(outcome=outcome_of(deed.success), **facts, **more), deed.by, whom, note=note or deed.sum)


class Begin(Move[State]):
    """The first night fades in."""

    def check(self, state: State) -> None:
        require(state.shot == "black", "The night has begun already.")

    def apply(self, state: State, take: Take) -> None:
        find_camera(state, take)

    def named_in(self, state: State) -> str:
        return f"Night {state.night} begins"


class NewScene(Move[State]):
    """Cut to a scene that a GM names. It lasts until the next one is named."""

    label = "Cut to {heading}"
    any_order = True

    heading: Name

    def apply(self, state: State, take: Take) -> None:
        state.scene = self.heading
        cut_to(state, take, self.heading)


class NewNight(Move[State]):
    """The credits roll on this night, and every nametag is wiped for the next."""

    def check(self, state: State) -> None:
        require(not state.round, "The big event must end first.")
        require(state.shot != "black", "Nothing has happened yet tonight.")

    def apply(self, state: State, take: Take) -> None:
        take.report(NightOver())
        take.write("transition", "FADE OUT.")
        take.write("credit", f"END OF NIGHT {state.night}")
        here = [one.name for one in state.players if not one.away]
        take.write("credit", f"With {listed(here) or 'nobody at all'}", take.about(CurtainCall(), here))
        if dead := [one.name for one in state.players if one.dead]:
            take.write("credit", f"In memory of {listed(dead)}")
        if harmed := sum(loan.fate != "out" for loan in state.loans):
            take.write("credit", f"{counted(harmed, 'prop')} came to harm in the making of this picture.")
        state.players = [one.but(damage=0, spent=0) for one in state.players]
        state.npcs = [one.but(damage=0, spent=0) for one in state.npcs]
        state.night, state.scene, state.shot, state.results = state.night + 1, "", "black", []
        state.round_result = None

    def named_in(self, state: State) -> str:
        return f"Night {state.night} is a wrap"
