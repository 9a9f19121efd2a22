"""How Hidden Roles' events are framed."""

from typing import Any

from cinecore.basics.words import counted
from cinecore.games.hidden_roles.cards import with_article
from cinecore.media.film.frames import Figure, Frame, Prop, in_a_mood, two_shot
from cinecore.media.film.staging import Staging, announcing, award, plainly
from cinecore.script.events import Event, text_of


def _held(event: Event) -> tuple[Prop, ...]:
    """Give the Role and the ID that an event names."""
    role, identity = text_of(event, "role"), text_of(event, "identity")
    return tuple(prop for prop in (Prop("role", role), Prop("id", identity)) if prop.which)


def _entrance(event: Event) -> Frame:
    if len(event.who) > 1:
        return plainly(event)
    return Frame("close", in_a_mood(event.who), headline=event.who[0].name, props=_held(event))


def _secretly(event: Event) -> Frame:
    kicker = f"{event.who[0].name} is secretly"
    secrets = tuple(prop for prop in _held(event) if prop.which != "Leading Actor")
    return Frame("close", in_a_mood(event.who, "wary"), kicker, props=secrets, reveals=True, effect="card")


def _claim(event: Event) -> Frame:
    kicker, headline = f"{event.who[0].name} says", f"“I am the {text_of(event, 'identity')}”"
    return Frame("close", in_a_mood(event.who, "talking"), kicker, headline, props=_held(event))


def _challenge(event: Event) -> Frame:
    return two_shot(event.who[0], "angry", event.whom[0], "determined")._replace(headline="Prove it!", effect="sting")


def _answer(event: Event) -> Frame:
    shown, identity = event.outcome == "success", text_of(event, "identity")
    claimant = Figure(event.who[0], "delighted" if shown else "sad", "determined")
    doubter = Figure(event.whom[0], "shocked" if shown else "delighted", "wary")
    # A concession may hide the very card that was claimed, so it is not called a lie.
    headline, card = (f"The {identity}!", Prop("id", identity)) if shown else ("No card", Prop("id"))
    return Frame("two", (claimant, doubter), headline=headline, props=(card,), reveals=True, effect="card")


def _lie(event: Event) -> Frame:
    claimed, truth = Prop("id", text_of(event, "identity"), false=True), Prop("id", text_of(event, "truth"))
    liar = Figure(event.who[0], "happy" if event.outcome == "success" else "worried")
    props = (claimed, Prop("words", "›"), truth)
    return Frame("close", (liar,), event.who[0].name, "It was a lie.", props=props, reveals=True, effect="sting")


def _truth(event: Event) -> Frame:
    return Frame("close", in_a_mood(event.who, "happy"), event.who[0].name, "It was true.", props=_held(event))


def _takings(event: Event) -> Frame:
    frame = plainly(event)
    if event.outcome != "success" or not event.details.get("coins"):
        return frame
    song = text_of(event, "song") or "A song" if event.what == "sing" else ""
    return frame._replace(headline=song, props=(Prop("coin"), Prop("words", f"+{event.details['coins']}")))


def _blow(event: Event) -> Frame:
    hit = event.outcome == "success"
    striker = Figure(event.who[0], "angry" if hit else "shocked", "determined")
    victim = Figure(event.whom[0], "hurt" if hit else "happy", "worried")
    return Frame("two", (striker, victim), headline="A hit" if hit else "A miss", reveals=True, effect="thud")


def _out(event: Event) -> Frame:
    role: Any = event.details.get("role")
    frame = announcing("{name} is out", "out", grave=True)(event)
    return frame._replace(props=(Prop("role", role),), strapline=f"and was {with_article(role)}") if role else frame


def _ending(event: Event) -> Frame:
    # No face may give away who has won.
    return Frame("group", in_a_mood(event.who), headline=f"The {text_of(event, 'ending')}", effect="sting")


def _unmasked(event: Event) -> Frame:
    details: dict[str, Any] = event.details
    hands = zip(event.who, details["roles"], details["identities"], strict=True)
    figures = [
        Figure(
            person, "wary" if role in ("Villain", "Reversal") else "happy", props=(Prop("role", role), Prop("id", id))
        )
        for person, role, id in hands
    ]
    return Frame("group", tuple(figures), kicker="Who was who", reveals=True, effect="sting")


STAGINGS: dict[str, Staging] = {
    "entrance": _entrance,
    **dict.fromkeys(("dealt", "new_id"), _secretly),
    "claim": _claim,
    "challenge": _challenge,
    "answer": _answer,
    "lie": _lie,
    "truth": _truth,
    **dict.fromkeys(("income", "stock", "business", "sing", "steal"), _takings),
    **dict.fromkeys(("kill", "smite"), _blow),
    "block": lambda event: plainly(event)._replace(headline="Blocked", props=_held(event)),
    "sees_role": lambda event: plainly(event)._replace(props=_held(event), reveals=True),
    "out": _out,
    "back": announcing("{name} is back", "delighted"),
    "ending": _ending,
    "unmasked": _unmasked,
    "winners": lambda event: award(event, "The winners" if event.who[1:] else "The winner"),
    "sharpest_challenger": lambda event: award(event, "Sharpest challenger"),
    "best_liar": lambda event: award(event, "Best liar", counted(int(text_of(event, "lies")), "lie")),
}
