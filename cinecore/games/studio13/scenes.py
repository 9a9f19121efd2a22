"""Scenes and nights, and how a deed is told."""

from collections.abc import Iterable, Sequence

from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.studio13.state import Deed, State
from cinecore.script.events import Event, outcome_of
from cinecore.words import Name, counted, infinitive, joined, listed, mid_sentence


def cut_to(state: State, take: Take, heading: str) -> None:
    """Write a heading, after a fade if it is the night's first."""
    if state.shot == "black":
        take.write("transition", "FADE IN:")
    take.write("heading", heading)
    state.shot = "fresh"


def find_camera(state: State, take: Take, who: Iterable[str] = ()) -> None:
    """See that a scene is open. Unless a GM has named one, a conflict among other people starts a new one."""
    latest, who = state.latest_result(), set(who)
    if state.shot == "black":
        cut_to(state, take, "INT. STUDIO 13 - NIGHT")
        take.tell(take.event("description"), "night_begins")
    elif state.shot == "used" and who and latest and who.isdisjoint(latest.who) and not (state.scene or state.round):
        cut_to(state, take, take.phrase("elsewhere"))
    state.shot = "used"


def full_stop(words: str) -> str:
    """Make typed words a sentence, with a capital and a stop."""
    sentence = words[:1].upper() + words[1:]
    return f"{sentence}." if words[-1:].isalnum() else sentence


def tell(state: State, take: Take, what: str, who: str, own_words: str = "") -> None:
    """Tell of something that happens to one character, after the GM's own words if there are any."""
    find_camera(state, take)
    event = take.event(what, who)
    take.write("action", joined(" ", full_stop(own_words), take.phrase(what, event=event)), event)


def event_of(take: Take, deed: Deed, whom: Sequence[str]) -> Event:
    """Record a deed and how it came out."""
    return take.event(
        "deed",
        deed.by,
        whom,
        outcome=outcome_of(deed.success),
        chance=deed.chance,
        stat=deed.stat,
        power=deed.power,
        doing=deed.doing,
        attack=deed.attack,
        to_beat=deed.to_beat,
        face=deed.face,
        total=deed.total,
    )


def tell_deed(take: Take, deed: Deed, *more: str, lead: str = "") -> None:
    """Tell a deed in one paragraph: the wording that may `lead` it, the try, any `more` about it, and its outcome."""
    wordings = [lead] if lead else []
    if deed.doing and deed.doing.split()[0].casefold() in deed.by.casefold().split():  # it names its own subject
        take.write("action", full_stop(deed.doing), take.event("description", deed.by))
    else:
        attempt = "doing" if deed.doing else deed.stat
        wordings.append(f"{attempt}_at" if deed.target else attempt)
    if deed.power and deed.success:
        wordings.append("power")
    wordings += [*more, _verdict(deed)]
    event = event_of(take, deed, [deed.target])
    take.tell(event, *wordings, note=deed.sum, doing=infinitive(deed.doing), power=mid_sentence(deed.power))


def _verdict(deed: Deed) -> str:
    if deed.attack:
        return "hit" if deed.success else "miss"
    if deed.target:
        return "prevails" if deed.success else "resisted"
    return "success" if deed.success else "failure"


class Begin(Move[State]):
    """The first night fades in."""

    def check(self, state: State) -> None:
        """Refuse once the night has begun."""
        require(state.shot == "black", "The night has begun already.")

    def apply(self, state: State, take: Take) -> None:
        """Open the first scene."""
        find_camera(state, take)

    def label(self, state: State) -> str:
        """Give the night's number."""
        return f"Night {state.night} begins"


class NewScene(Move[State]):
    """Cut to a scene that a GM names. It lasts until the next one is named."""

    any_order = True

    heading: Name

    def apply(self, state: State, take: Take) -> None:
        """Write the heading."""
        state.scene = self.heading
        cut_to(state, take, self.heading)

    def label(self, state: State) -> str:
        """Give the heading."""
        return f"Cut to {self.heading}"


class NewNight(Move[State]):
    """The credits roll on this night, and every nametag is wiped for the next."""

    def check(self, state: State) -> None:
        """Refuse during a big event, or before anything has happened."""
        require(not state.round, "The big event must end first.")
        require(state.shot != "black", "Nothing has happened yet tonight.")

    def apply(self, state: State, take: Take) -> None:
        """Roll the credits, and wipe the nametags."""
        take.narrate("night_ends")
        take.write("transition", "FADE OUT.")
        take.write("credit", f"END OF NIGHT {state.night}")
        here = [one for one in state.players if not one.away]
        take.write("credit", f"With {listed(one.name for one in here) or 'nobody at all'}")
        if dead := [one.name for one in state.players if one.dead]:
            take.write("credit", f"In memory of {listed(dead)}")
        if harmed := sum(loan.fate != "out" for loan in state.loans):
            take.write("credit", f"{counted(harmed, 'prop')} came to harm in the making of this picture.")
        state.players = [one.but(damage=0, spent=0) for one in state.players]
        state.npcs = [one.but(damage=0, spent=0) for one in state.npcs]
        state.night, state.scene, state.shot, state.results = state.night + 1, "", "black", []

    def label(self, state: State) -> str:
        """Say which night ends."""
        return f"Night {state.night} is a wrap"
