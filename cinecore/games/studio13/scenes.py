"""Scenes and nights, and how a deed is told."""

from collections.abc import Iterable

from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.studio13.state import Deed, State
from cinecore.script.lines import Facts
from cinecore.words import Name, counted, infinitive, listed, mid_sentence


def cut_to(state: State, take: Take, heading: str) -> None:
    if state.shot == "black":
        take.write("transition", "FADE IN:")
    take.write("heading", heading)
    state.shot = "fresh"


def find_camera(state: State, take: Take, who: Iterable[str] = ()) -> None:
    """Unless a GM has named the scene, a conflict among other people starts a new one."""
    latest, who = state.latest_result(), set(who)
    if state.shot == "black":
        cut_to(state, take, "INT. STUDIO 13 - NIGHT")
        take.narrate("night_begins")
    elif state.shot == "used" and who and latest and who.isdisjoint(latest.who) and not (state.scene or state.round):
        cut_to(state, take, take.phrase("elsewhere"))
    state.shot = "used"


def full_stop(words: str) -> str:
    return words[:1].upper() + words[1:] + "." * words[-1:].isalnum()


def tell(state: State, take: Take, event: str, who: str, own_words: str = "") -> None:
    find_camera(state, take)
    take.write("action", f"{full_stop(own_words)} {take.phrase(event, who=who)}".strip())


def tell_deed(take: Take, deed: Deed, *more: str, lead: str = "") -> None:
    """The try, anything `more` about it, and its outcome."""
    tries = f"{'doing' if deed.doing else deed.stat}{'_at' * bool(deed.target)}"
    if deed.doing and deed.doing.split()[0].casefold() in deed.by.casefold().split():  # it names its own subject
        take.write("action", full_stop(deed.doing))
        tries = ""
    outcomes = ("hit", "miss") if deed.attack else ("prevails", "resisted") if deed.target else ("success", "failure")
    events = [lead, tries, "power" * bool(deed.power and deed.success), *more, outcomes[not deed.success]]
    words = {"who": deed.by, "other": deed.target, "doing": infinitive(deed.doing), "power": mid_sentence(deed.power)}
    facts: Facts = {"who": deed.by, "success": deed.success, "chance": deed.chance}
    take.narrate(*filter(None, events), note=deed.sum, facts=facts, **words)


class Begin(Move):
    """The first night fades in."""

    def check(self, state: State) -> None:
        require(state.shot == "black", "The night has begun already.")

    def apply(self, state: State, take: Take) -> None:
        find_camera(state, take)

    def label(self, state: State) -> str:
        return f"Night {state.night} begins"


class NewScene(Move):
    any_order = True

    heading: Name

    def apply(self, state: State, take: Take) -> None:
        state.scene = self.heading
        cut_to(state, take, self.heading)

    def label(self, state: State) -> str:
        return f"Cut to {self.heading}"


class NewNight(Move):
    """The credits roll on this night, and every nametag is wiped for the next."""

    def check(self, state: State) -> None:
        require(not state.round, "The big event must end first.")
        require(state.shot != "black", "Nothing has happened yet tonight.")

    def apply(self, state: State, take: Take) -> None:
        take.narrate("night_ends")
        take.write("transition", "FADE OUT.")
        take.write("credit", f"END OF NIGHT {state.night}")
        here = [one for one in state.players if not one.away]
        take.write("credit", f"With {listed(one.name for one in here) or 'nobody at all'}")
        if dead := [one.name for one in state.players if one.dead]:
            take.write("credit", f"In memory of {listed(dead)}")
        if harmed := sum(loan.fate != "out" for loan in state.loans):
            take.write("credit", f"{counted(harmed, 'prop')} came to harm in the making of this picture.")
        state.players, state.npcs = (
            [one.but(damage=0, spent=0) for one in side] for side in (state.players, state.npcs)
        )
        state.night, state.scene, state.shot, state.results = state.night + 1, "", "black", []

    def label(self, state: State) -> str:
        return f"Night {state.night} is a wrap"
