"""How each event is framed. A game's own module has its `STAGINGS`, and any other event gets the plain one here."""

from collections.abc import Callable, Mapping
from importlib import import_module

from cinecore.media.art.faces import Mood
from cinecore.media.film.frames import Figure, Frame, Framing, Prop, close_up, in_a_mood, two_shot
from cinecore.script.events import Event

Staging = Callable[[Event], Frame]

_GLAD: dict[str | None, tuple[Mood, Mood]] = {
    "success": ("happy", "worried"),
    "failure": ("sad", "happy"),
    "tie": ("wary", "wary"),
    None: ("determined", "wary"),
}


def stagings_of(game: str) -> Mapping[str, Staging]:
    """Give a game's own stagings, by the event."""
    found: Mapping[str, Staging] = import_module(f"cinecore.games.{game.replace('-', '_')}.staging").STAGINGS
    return found


def plainly(event: Event) -> Frame:
    """Frame whoever an event is about, looking as its outcome would make them."""
    mood, their_mood = _GLAD[event.outcome]
    if len(event.who) > 2:
        return Frame("group", in_a_mood(event.who, mood))
    if len(event.who) == 2:
        return two_shot(event.who[0], mood, event.who[1], mood)
    if event.who and event.whom and event.who[0] != event.whom[0]:
        return two_shot(event.who[0], mood, event.whom[0], their_mood)
    if event.who:
        return close_up(event.who[0], mood)
    return close_up(event.whom[0], their_mood) if event.whom else Frame("wide")


def announcing(headline: str, mood: Mood, *, grave: bool = False) -> Staging:
    """Stage something that befalls `who`. The headline may have their `{name}`, if there is only one of them."""

    def stage(event: Event) -> Frame:
        figures = tuple(Figure(person, mood, "shocked" if grave else "") for person in event.who)
        name = event.who[0].called if len(event.who) == 1 else ""
        words = headline.format(name=name) if name else headline.removeprefix("{name} is ")
        framing: Framing = "close" if name else "group"
        return Frame(framing, figures, headline=words, grave=grave, reveals=grave, effect="sting" if grave else None)

    return stage


def award(event: Event, prize: str, strapline: str = "") -> Frame:
    """Stage a prize for `who`, which goes to the player and not to their Role."""
    winners = tuple(Figure(person._replace(role="", short=""), "delighted", "worried") for person in event.who)
    if not winners:
        return Frame("title", kicker=prize, headline="Nobody")
    if len(winners) > 1:
        return Frame("group", winners, headline=prize, effect="fanfare")
    return Frame(
        "close", winners, prize, winners[0].person.name, strapline, (Prop("trophy"),), reveals=True, effect="fanfare"
    )
