"""How Studio 13's events are framed."""

from cinecore.basics.words import signed
from cinecore.media.film.frames import MOST_IN_A_GROUP, Figure, Frame, Prop, in_a_mood
from cinecore.media.film.staging import Staging, announcing
from cinecore.script.events import Event, text_of


def _deed(event: Event) -> Frame:
    success, attack = event.outcome == "success", event.details.get("attack")
    headline = ("A hit!" if success else "A miss") if attack else ("It works" if success else "It fails")
    doer = Figure(event.who[0], "delighted" if success else "sad", "determined")
    foe = [Figure(person, "hurt" if success else "happy", "wary") for person in event.whom[:1]]
    face = event.details.get("face")
    props = [Prop("die", str(face))] if face else []  # a 0 is a blank
    if "total" in event.details and "to_beat" in event.details:
        props.append(Prop("words", f"{text_of(event, 'total')} v {text_of(event, 'to_beat')}"))
    return Frame(
        "two" if foe else "close",
        (doer, *foe),
        kicker=text_of(event, "power"),
        headline="A stalemate" if event.outcome == "tie" else headline,
        strapline=f"The die gives {signed(face) if face else 0}" if isinstance(face, int) else "",
        props=tuple(props),
        reveals=True,
        effect="thud" if attack and success else "card",
    )


def _big_event(event: Event) -> Frame:
    ours = in_a_mood(event.who, "determined")
    theirs = in_a_mood(event.whom[: MOST_IN_A_GROUP // 2], "angry")
    return Frame("group", ours[: MOST_IN_A_GROUP - len(theirs)] + theirs, headline="The big event", effect="sting")


def _ending(event: Event) -> Frame:
    won = text_of(event, "ending") == "players win"
    figures = in_a_mood(event.who, "delighted" if won else "sad")
    return Frame("group", figures, headline="Victory" if won else "", effect="fanfare" if won else "sting")


STAGINGS: dict[str, Staging] = {
    **dict.fromkeys(("deed", "contender"), _deed),
    "big_event": _big_event,
    "out": announcing("{name} is out", "out", grave=True),
    "death": announcing("{name} is dead", "out", grave=True),
    "back_up": announcing("{name} is back up", "determined"),
    "comeback": announcing("{name} is back from the dead", "delighted"),
    "ending": _ending,
    "curtain_call": lambda event: Frame("group", in_a_mood(event.who, "happy"), headline="Curtain call"),
}
