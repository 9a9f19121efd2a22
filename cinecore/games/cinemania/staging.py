"""How Cinemania's events are framed."""

from typing import Any

from cinecore.basics.words import counted
from cinecore.media.art.faces import Mood
from cinecore.media.film.frames import Figure, Frame, Prop, close_up, in_a_mood, two_shot
from cinecore.media.film.staging import Staging, announcing, award
from cinecore.script.events import Event, text_of

CLOSE_CALL = 2  # the most by which the cards of one beat or miss their mark
_ENDINGS: dict[str, Mood] = {"all survive": "delighted", "all dead": "out"}


def _cards(cards: tuple[str, ...]) -> tuple[Prop, ...]:
    return tuple(Prop("card", card) for card in cards)


def _action(event: Event) -> Frame:
    details: dict[str, Any] = event.details
    success = event.outcome == "success"
    actor = Figure(event.who[0], "delighted" if success else "hurt", "determined")
    if "cards" not in details:
        return Frame("close", (actor,), text_of(event, "ability"))
    is_close = abs(details["total"] - details["target"]) <= CLOSE_CALL
    foe = [Figure(person, "hurt" if success else "delighted", "angry") for person in event.whom[:1]]
    return Frame(
        "two" if foe else "close",
        (actor, *foe),
        kicker="A close call" if is_close else text_of(event, "ability"),
        headline="It works" if success else "It fails",
        props=(*_cards(details["cards"]), Prop("words", f"{details['total']} v {details['target']}")),
        reveals=True,
        effect="card" if success else "thud",
    )


def _showdown(event: Event) -> Frame:
    details: dict[str, Any] = event.details
    ours, theirs = event.who[0], event.whom[0]
    winner = {"success": ours, "failure": theirs}.get(event.outcome or "")
    return Frame(
        "two",
        tuple(Figure(one, "delighted" if one is winner else "shocked", "determined") for one in (ours, theirs)),
        headline=f"{winner.called} wins" if winner else "A tie",
        strapline=" to ".join(map(str, sorted((details["total"], details["rival_total"]), reverse=True))),
        props=(*_cards(details["cards"]), Prop("words", "v"), *_cards(details["rival_cards"])),
        reveals=True,
        effect="card",
    )


def _entrance(event: Event) -> Frame:
    [first, *others] = event.who
    if others:
        return Frame("group", in_a_mood(event.who))
    return Frame("close", (Figure(first),), f"{first.name} as" if first.seat else "Enter", first.cue)


def _told(kicker: str) -> Staging:
    def stage(event: Event) -> Frame:
        headline = text_of(event, "goal") or text_of(event, "obstacle") or text_of(event, "clue")
        return Frame("title", kicker=kicker, headline=headline, effect="fanfare" if event.what == "goal_met" else None)

    return stage


def _fight(event: Event) -> Frame:
    return Frame("group", in_a_mood(event.whom, "angry"), headline="A fight against", effect="sting")


def _rewrite(event: Event) -> Frame:
    made = event.outcome == "success"
    asker = Figure(event.who[0], "delighted" if made else "sad", "talking")
    headline = "Rewritten!" if made else "The script stands"
    return Frame("close", (asker,), "A Script Rewrite", headline, reveals=True, effect="clapper")


def _ending(event: Event) -> Frame:
    return Frame("group", in_a_mood(event.who, _ENDINGS.get(text_of(event, "ending"), "happy")), effect="fanfare")


def _fates(event: Event) -> Frame:
    figures = (
        Figure(one, "out" if one in event.whom else "happy", plaque=one.name * bool(one.seat)) for one in event.who
    )
    return Frame("group", tuple(figures), headline="Curtain call")


STAGINGS: dict[str, Staging] = {
    **dict.fromkeys(("action", "stunt", "stunt_double", "attack_extra", "defence"), _action),
    "showdown": _showdown,
    "entrance": _entrance,
    "goal": _told("The goal"),
    "obstacle": _told("In the way"),
    "clue": _told("A clue"),
    "goal_met": _told("Done"),
    "attack": lambda event: two_shot(event.who[0], "angry", event.whom[0], "shocked"),
    "fight": _fight,
    "reinforcements": lambda event: Frame("group", in_a_mood(event.whom, "angry")),
    "standing": lambda event: close_up(event.who[0], "hurt"),
    "unconscious": announcing("{name} is out cold", "out", grave=True),
    "dying": announcing("{name} is dying", "hurt", grave=True),
    "dead": announcing("{name} is dead", "out", grave=True),
    "rewrite": _rewrite,
    "ending": _ending,
    "fates": _fates,
    "award": lambda event: award(event, text_of(event, "category"), counted(int(text_of(event, "votes")), "vote")),
    "superstar": lambda event: award(event, "A Superstar"),
}
