"""How a night of Cinemania went, for the Stats: Role by Role, and Scene by Scene."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from cinecore.games.cinemania.events.actions import AttackedExtras, Showdown, Tried
from cinecore.games.cinemania.events.careers import RoleWon
from cinecore.games.cinemania.events.fights import Died, Dying, FightBegun, Hit, KnockedOut
from cinecore.games.cinemania.events.story import ClueRevealed, GoalMet, RewriteRuledOn
from cinecore.script.events import Event
from cinecore.script.figures import Record, Rows
from cinecore.script.people import Person


def figures(night: Record) -> dict[str, Rows]:
    """Give the tables, by their titles."""
    return {"The cast": _cast(night), "Scene by Scene": _scenes(night)}


def _tries(event: Event) -> Iterator[tuple[Person, bool]]:
    """Give each Actor who tried something in an event, and whether it worked."""
    if isinstance(event, Tried) and event.who[0].seat:
        yield event.who[0], event.succeeded
    elif isinstance(event, Showdown):
        yield from ((one.person, one.success) for one in event.attempts() if one.person.seat)


def _counts_in(event: Event) -> Iterator[tuple[tuple[Person, ...], str, int]]:
    """Give what an event adds to anyone's figures."""
    for person, success in _tries(event):
        yield (person,), "tries", 1
        yield (person,), "won", success
    if isinstance(event, Hit):
        yield event.who, "blows", 1
        yield event.whom, "wounds", event.chips
    elif isinstance(event, AttackedExtras):
        yield event.who, "blows", event.succeeded
    elif isinstance(event, RewriteRuledOn):
        yield event.who, "rewrites", event.succeeded
    elif isinstance(event, RoleWon | Died | Dying | KnockedOut):
        yield event.who, event.what, 1


def _fate(did: Counter[str]) -> str:
    if did[Died.kind()]:
        return "died"
    return "went down, and lived" if did[Dying.kind()] or did[KnockedOut.kind()] else "lived"


def _cast(night: Record) -> Rows:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for event in night.events:
        for people, what, amount in _counts_in(event):
            for person in (person for person in people if person.seat):
                counts[night.name_now(person), person.role][what] += amount
    return [
        {
            "Player": name,
            "Role": role,
            "Successes": f"{did['won']} of {did['tries']}",
            "Blows landed": did["blows"],
            "Wounds": did["wounds"],
            "Rewrites": did["rewrites"],
            "Fate": _fate(did),
        }
        for (name, role), did in counts.items()
    ]


def _scenes(night: Record) -> Rows:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    heading = "Where the last night left off"
    for line in night.lines:
        if line.kind == "heading":
            heading = line.text
            counts[heading]["visits"] += 1
        elif event := line.event:
            for _, success in _tries(event):
                counts[heading].update(tries=1, won=int(success))
            if isinstance(event, FightBegun | ClueRevealed | GoalMet):
                counts[heading][event.what] += 1
    return [
        {
            "Scene": heading,
            "Successes": f"{did['won']} of {did['tries']}",
            "Fights": did[FightBegun.kind()],
            "Clues": did[ClueRevealed.kind()],
            "Goals met": did[GoalMet.kind()],
        }
        for heading, did in counts.items()
    ]
