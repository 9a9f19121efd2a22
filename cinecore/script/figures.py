"""Figures about a save, as rows that a chart or a DataFrame can take."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cinecore.script.events import Attempt, Event
from cinecore.script.lines import Line
from cinecore.script.people import Person

Rows = list[dict[str, Any]]


class Record(NamedTuple):
    """What has happened in a save, whatever has since been struck from its script, and who everyone is now."""

    lines: Sequence[Line]
    seats: Mapping[str, str]  # as `Table.seats` gives them
    former_names: Mapping[str, str]

    @property
    def events(self) -> list[Event]:
        """The events of its lines."""
        return [line.event for line in self.lines if line.event]

    def name_now(self, person: Person) -> str:
        """Give what someone is called today."""
        if not person.seat:
            return self.former_names.get(person.name, person.name)
        return next((name for name, seat in self.seats.items() if seat == person.seat), person.name)


def over_time(history: Sequence[Mapping[str, int]]) -> Rows:
    """Give each player's number from a table's `history`: at the start, at the end and wherever it changed."""
    return [
        {"Move": move, "Player": name, "Value": value}
        for move, values in enumerate(history)
        for name, value in values.items()
        if move in (0, len(history) - 1) or history[move - 1].get(name) != value
    ]


def against_the_odds(record: Record) -> Rows:
    """Compare how often each player succeeded with how often the odds said that they would. The luckiest is first."""
    by_player: dict[str, list[Attempt]] = {}
    for event in record.events:
        for attempt in event.attempts():
            by_player.setdefault(record.name_now(attempt.person), []).append(attempt)
    rows: Rows = []
    for name, tries in by_player.items():
        expected, successes = sum(one.chance for one in tries), sum(one.success for one in tries)
        luck = round(successes - expected, 1) or 0.0  # never -0.0
        rows.append(
            {"Player": name, "Tries": len(tries), "Successes": successes, "Expected": round(expected, 1), "Luck": luck}
        )
    return sorted(rows, key=lambda row: -row["Luck"])


def lines_spoken(record: Record) -> Rows:
    """Count each speaker's lines and words, struck ones too."""
    lines: Counter[str] = Counter()
    words: Counter[str] = Counter()
    for line in record.lines:
        if line.kind != "dialogue":
            continue
        speaker = line.speaker
        who = line.event.who[0] if line.event and line.event.who else Person(name=speaker)  # format 1 has no events
        if who.name == speaker:
            speaker = record.name_now(who)
        lines[speaker] += 1
        words[speaker] += len(line.text.split())
    return [{"Speaker": speaker, "Lines": count, "Words": words[speaker]} for speaker, count in lines.most_common()]
