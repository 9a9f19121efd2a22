"""A whole card typed in one box. It is read as a piece of an outline, so there is one way of writing to learn."""

import re

from cinecore.cards import Suit
from cinecore.content import Source
from cinecore.content.source import cleaned
from cinecore.errors import require
from cinecore.games.cinemania.movie import cast_doubts
from cinecore.games.cinemania.outline import read_outline
from cinecore.ui.games.cinemania import movie_edits as edits
from cinecore.ui.games.cinemania.drafts import MovieDraft
from cinecore.ui.games.cinemania.movie_edits import EXTRAS, Section, name_of
from cinecore.words import joined

_BULLET = re.compile(r"\s*([-*+•]|\d+[.)])\s")


def add_typed(draft: MovieDraft, section: Section) -> list[str]:
    """Add the cards in a section's box and empty it, and say what became of them. If that is refused, the box stays."""
    typed = cleaned(draft.typed[section.field]).strip()
    if not typed:
        return []
    chart = edits.chart_of(draft.data)
    top = ["# Movie", "Suits:", *(f"- {suit.symbol} {chart.of(suit)}" for suit in Suit), "", f"## {section.several}"]
    reading = read_outline(Source("box", "\n".join([*top, *_as_outline(section, typed.splitlines())])))
    # The box knows nobody else in the Movie, and a Scene's card has its own word about a stranger in its cast.
    needless = set(map(str, cast_doubts(reading.content)))
    doubts = [d.args[2] for d in reading.doubts if d.line > len(top) and d.args[2] not in needless]
    movie = reading.content.model_dump(mode="json")
    cause = f": {doubts[0]}." if doubts else ". Start with its name, on a line of its own."
    require(movie[section.field], f"No {section.one} was found in the box{cause}")
    said = []
    for kind in edits.SECTIONS:
        for row in movie[kind.field]:
            name = name_of(row)
            edits.add(draft.data, kind, row)
            if name_of(row) != name:
                said.append(f"The name {name} is taken, so this one is {name_of(row)}.")
    draft.data["notes"] = joined("\n", draft.data["notes"], movie["notes"])  # where a line with no place is kept
    draft.typed[section.field] = ""
    draft.doubts[section.field] = [*doubts, f"You typed:\n{typed}"] if doubts else []
    return said


def _as_outline(section: Section, lines: list[str]) -> list[str]:
    """Supply the marks that nobody would bother with in a box: the name's heading, and the dashes of a list."""
    if section is EXTRAS:
        return [line if _BULLET.match(line) or not line.strip() else f"- {line}" for line in lines]
    first, *rest = lines
    return [f"### {first.lstrip('# ')}", *rest]
