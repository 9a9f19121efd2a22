"""Figures about a save, as rows that a chart or a DataFrame can take."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from cinecore.script.events import Event
from cinecore.script.screenplay import Screenplay

Rows = list[dict[str, Any]]
Seats = Mapping[str, str]  # as `Table.seats` gives them


def over_time(history: Sequence[Mapping[str, int]]) -> Rows:
    """Give each player's number from a table's `history`: at the start, at the end and wherever it changed."""
    return [
        {"Move": move, "Player": name, "Value": value}
        for move, values in enumerate(history)
        for name, value in values.items()
        if move in (0, len(history) - 1) or history[move - 1].get(name) != value
    ]


def against_the_odds(script: Screenplay, seats: Seats) -> Rows:
    """Compare how often each player succeeded with how often the odds said that they would. The luckiest is first."""
    rows = []
    for name, tries in _by_player([event for event in _events(script) if event.chance is not None], seats).items():
        expected = sum(event.chance or 0 for event in tries)
        successes = sum(event.outcome == "success" for event in tries)
        luck = round(successes - expected, 1) or 0.0  # never -0.0
        rows.append(
            {"Player": name, "Tries": len(tries), "Successes": successes, "Expected": round(expected, 1), "Luck": luck}
        )
    return sorted(rows, key=lambda row: -row["Luck"])


def lines_spoken(script: Screenplay) -> Rows:
    """Count each speaker's lines and words."""
    speeches = [line for line in script if line.kind == "dialogue"]
    words: Counter[str] = Counter()
    for line in speeches:
        words[line.speaker] += len(line.text.split())
    spoken = Counter(line.speaker for line in speeches).most_common()
    return [{"Speaker": speaker, "Lines": lines, "Words": words[speaker]} for speaker, lines in spoken]


def bluffs(script: Screenplay, seats: Seats) -> Rows:
    """Count each player's lies, and those that were caught. Only the Director's Cut knows of them."""
    liars = _by_player([event for event in _events(script) if event.what == "lie"], seats)
    return [
        {"Player": name, "Bluffs": len(lies), "Caught": sum(lie.outcome == "failure" for lie in lies)}
        for name, lies in sorted(liars.items(), key=lambda liar: -len(liar[1]))
    ]


def _events(script: Screenplay) -> list[Event]:
    return [entry.line.event for entry in script.log if entry.line.event and not entry.undone]


def _by_player(events: list[Event], seats: Seats) -> dict[str, list[Event]]:
    """Group events by who did them, under the name that they have now."""
    names = {seat: name for name, seat in seats.items()}
    grouped: dict[str, list[Event]] = {}
    for event in events:
        person = event.who[0]
        grouped.setdefault(names.get(person.seat, person.name), []).append(event)
    return grouped
