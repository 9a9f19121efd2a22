"""Figures about a save, as rows that a chart or a DataFrame can take."""

from collections import Counter
from typing import Any

from cinecore.script.screenplay import Script
from cinecore.table import Table

Rows = list[dict[str, Any]]


def over_time(table: Table, number: str) -> Rows:
    """Each player's chips, coins or points, at the start, at the end and wherever they changed."""
    history = table.history(number)
    return [
        {"Move": move, "Player": name, "Value": value}
        for move, values in enumerate(history)
        for name, value in values.items()
        if move in (0, len(history) - 1) or history[move - 1].get(name) != value
    ]


def against_the_odds(script: Script) -> Rows:
    tries: dict[str, list[tuple[float, bool]]] = {}
    for facts in _facts(script, "chance"):
        tries.setdefault(facts["who"], []).append((facts["chance"], facts["success"]))
    rows = []
    for who, made in tries.items():
        expected, successes = (sum(column) for column in zip(*made, strict=True))
        figures = {"Tries": len(made), "Successes": successes, "Expected": round(expected, 1)}
        rows.append({"Player": who, **figures, "Luck": round(successes - expected, 1) or 0.0})
    return sorted(rows, key=lambda row: -row["Luck"])


def lines_spoken(script: Script) -> Rows:
    speeches = [line for line in script if line.kind == "dialogue"]
    words: Counter[str] = Counter()
    for line in speeches:
        words[line.speaker] += len(line.text.split())
    spoken = Counter(line.speaker for line in speeches).most_common()
    return [{"Speaker": speaker, "Lines": lines, "Words": words[speaker]} for speaker, lines in spoken]


def bluffs(script: Script) -> Rows:
    """Only the Director's Cut knows of them."""
    told = Counter(facts["who"] for facts in _facts(script, "bluff"))
    caught = Counter(facts["who"] for facts in _facts(script, "bluff") if facts.get("caught"))
    return [{"Player": who, "Bluffs": count, "Caught": caught[who]} for who, count in told.most_common()]


def _facts(script: Script, key: str) -> Rows:
    return [dict(entry.line.facts) for entry in script.log if not entry.undone and key in entry.line.facts]
