"""A whole card typed in one box."""

from cinecore.basics.errors import require
from cinecore.basics.words import joined
from cinecore.files.source import cleaned
from cinecore.games.cinemania.movies.movie import cast_doubts
from cinecore.games.cinemania.movies.notes.typed import read_card
from cinecore.games.cinemania.screens.preparing import movie_edits as edits
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft
from cinecore.games.cinemania.screens.preparing.movie_edits import Section, name_of


def add_typed(draft: MovieDraft, section: Section) -> list[str]:
    """Add the cards in a section's box and empty it, and give any warnings. If that is refused, the box stays."""
    typed = cleaned(draft.typed[section.field]).strip()
    if not typed:
        return []
    reading = read_card(section.kind, typed, edits.chart_of(draft.data))
    # The box knows nobody else in the Movie, and a Scene's card has its own word about a stranger in its cast.
    needless = set(map(str, cast_doubts(reading.content)))
    warnings = [f"{doubt.args[2]}." for doubt in reading.doubts if doubt.args[2] not in needless]
    movie = reading.content.model_dump(mode="json")
    require(movie[section.field], f"No {section.one} was found in the box. Start with its name, on a line of its own.")
    for kind in edits.SECTIONS:
        for row in movie[kind.field]:
            name = name_of(row)
            edits.add(draft.data, kind, row)
            if name_of(row) != name:
                warnings.append(f"The name {name} is taken, so this one is {name_of(row)}.")
    draft.data["notes"] = joined("\n\n", draft.data["notes"], movie["notes"])  # where a line with no place is kept
    draft.typed[section.field] = ""
    return warnings
