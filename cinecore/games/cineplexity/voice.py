"""How the narrator tells of Cineplexity's events."""

from cinecore.basics.words import counted
from cinecore.script.events import Event
from cinecore.script.narrator import Beat, Memory, Telling, Voice


def _number(event: Event, detail: str) -> int:
    return int(str(event.details[detail]))


def _points(event: Event) -> dict[str, object]:
    return {"points": counted(_number(event, "points"), "point")}


def _point(event: Event, memory: Memory) -> Telling:
    who, titled = event.who[0], "title" in event.details
    beat = Beat("score", who, lead=_number(event, "points") - _number(event, "best_rival"))
    # The title has just been called by name, so a few words say whose point it is.
    keys = "reaction? point" if titled else "untitled_point"
    return Telling(f"{keys} {event.details.get('remark', '')}", {"director": event.whom}, beat, answers=True)


def _standings(event: Event, memory: Memory) -> Telling:
    return Telling(f"time_passes? {'one_ahead' if len(event.who) == 1 else 'several_ahead'}", _points(event))


def _ending(event: Event, memory: Memory) -> Telling:
    keys = "win" if len(event.who) == 1 else "shared_win"
    if event.whom:
        keys += " runner_up"
    behind = counted(_number(event, "points") - int(str(event.details.get("second", 0))), "point")
    return Telling(f"{keys} goodnight?", _points(event) | {"behind": behind}, answers=True)


VOICE: Voice = {
    "title": lambda event, memory: Telling("sequel", kind="title"),
    "heading": lambda event, memory: Telling("later", kind="heading"),
    "opening": lambda event, memory: Telling("opening stakes", {"director": event.whom}),
    "point": _point,
    "stuck": lambda event, memory: Telling("silence? stuck", answers=True),
    "discard": lambda event, memory: Telling("discard", answers=True),
    "no_point": lambda event, memory: Telling("dispute no_point", answers=True),
    "point_moves": lambda event, memory: Telling("dispute point_moves", answers=True),
    "standings": _standings,
    "ending": _ending,
}
