"""How Cineplexity's events are framed."""

from typing import Any

from cinecore.basics.words import counted
from cinecore.media.film.frames import Figure, Frame, Prop, in_a_mood
from cinecore.media.film.staging import Staging, award
from cinecore.script.events import Event, text_of


def _opening(event: Event) -> Frame:
    return Frame("group", in_a_mood(event.who, "determined"), headline=f"First to {text_of(event, 'target')}")


def _cards(event: Event) -> Frame:
    details: dict[str, Any] = event.details
    badges = tuple(Prop("badge", category) for category in details["categories"])
    return Frame("close", in_a_mood(event.who), "Name a movie", " + ".join(details["categories"]), props=badges)


def _point(event: Event) -> Frame:
    points = counted(int(text_of(event, "points")), "point")
    scorer = in_a_mood(event.who, "delighted")
    return Frame(
        "close", scorer, event.who[0].name, points, f"Best rival: {text_of(event, 'best_rival')}", effect="card"
    )


def _ending(event: Event) -> Frame:
    points = counted(int(text_of(event, "points") or 0), "point")
    return award(event, "The winners" if event.who[1:] else "The winner", points)


def _scores(event: Event) -> Frame:
    points: Any = event.details["points"]
    figures = [
        Figure(person, "delighted" if own == max(points) else "", plaque=counted(own, "point"))
        for person, own in zip(event.who, points, strict=True)
    ]
    return Frame("group", tuple(figures), headline="The scores")


STAGINGS: dict[str, Staging] = {
    "opening": _opening,
    "cards": _cards,
    "call": lambda event: Frame("close", in_a_mood(event.who), headline=f"{text_of(event, 'title')}!"),
    "point": _point,
    "stuck": lambda event: Frame("close", in_a_mood(event.who, "worried"), headline="Stuck"),
    "no_point": lambda event: Frame("close", in_a_mood(event.whom, "shocked"), headline="No point", effect="thud"),
    "ending": _ending,
    "scores": _scores,
}
