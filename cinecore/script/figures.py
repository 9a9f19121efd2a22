"""Figures about a save, as rows that a chart or a DataFrame can take."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from cinecore.basics.words import counted, joined
from cinecore.script.events import Attempt, Event, Speech
from cinecore.script.lines import STORY, Line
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

    def latest_night(self) -> "Record":
        """Give the part of it that is of the latest night on which anything was played."""
        night = max((line.night for line in self.lines if line.kind in STORY), default=1)
        return self._replace(lines=[line for line in self.lines if line.night == night])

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
    by_player: dict[str, list[tuple[float, bool]]] = {}
    for event in record.events:
        for person, chance, success in event.attempts():
            if person.seat and chance is not None:
                by_player.setdefault(record.name_now(person), []).append((chance, success))
    rows: Rows = []
    for name, tries in by_player.items():
        expected, successes = sum(chance for chance, _ in tries), sum(success for _, success in tries)
        luck = round(successes - expected, 1) or 0.0  # never -0.0
        rows.append(
            {"Player": name, "Tries": len(tries), "Successes": successes, "Expected": round(expected, 1), "Luck": luck}
        )
    return sorted(rows, key=lambda row: -row["Luck"])


class Highlight(NamedTuple):
    """Something that stands out, and the player whom it is about."""

    title: str
    name: str
    words: str


def highlights(record: Record) -> list[Highlight]:
    """Give what stands out among the players' tries and lines."""
    tries = [(one, line) for line in record.lines if line.event for one in line.event.attempts() if one.person.seat]
    found = []
    for name, count in _outright_first(record.name_now(one.person) for one, _ in tries if one.success):
        found.append(Highlight("The most successes", name, f"{count} of their tries came off."))
    for title, success in (("The longest shot", True), ("The cruellest miss", False)):
        upsets = [(one, line) for one, line in tries if one.success == success and _likelihood(one) < 0.5]
        if upsets:
            one, line = min(upsets, key=lambda upset: _likelihood(upset[0]))
            words = joined(" ", f"It had a {one.chance:.0%} chance.", "" if line.struck else line.text)
            found.append(Highlight(title, record.name_now(one.person), words))
    for row in against_the_odds(record)[:1]:
        if row["Luck"] > 0:
            words = f"{row['Successes']} of {row['Tries']} worked, where the odds said {row['Expected']}."
            found.append(Highlight("The luckiest", row["Player"], words))
    speakers = (one.who[0] for one in record.events if isinstance(one, Speech) and one.who)
    for name, count in _outright_first(record.name_now(one) for one in speakers if one.seat):
        found.append(Highlight("The most to say", name, f"{counted(count, 'line')} in the script."))
    return found


def _outright_first(names: Iterable[str]) -> list[tuple[str, int]]:
    """Give the commonest name with its count, or nothing if it shares that place."""
    top = Counter(names).most_common(2)
    return [] if len(top) == 2 and top[0][1] == top[1][1] else top[:1]


def _likelihood(attempt: Attempt) -> float:
    if attempt.chance is None:
        return 1  # it is no upset, as far as anyone knows
    return attempt.chance if attempt.success else 1 - attempt.chance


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
