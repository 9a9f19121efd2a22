"""A Movie from an outline in Markdown. `placing` finds where each line belongs, and `making` reads what it says."""

from cinecore.content import Source
from cinecore.content.files import Reading, in_order
from cinecore.content.markdown import read_rows
from cinecore.errors import BadFile, Doubt
from cinecore.games.cinemania.movie import Movie
from cinecore.games.cinemania.outline.making import make_movie
from cinecore.games.cinemania.outline.placing import place


def read_outline(source: Source) -> Reading[Movie]:
    """Read an outline, with a doubt for each line that has no place. Only a file with no text is a BadFile."""
    rows = read_rows(source)
    if not rows:
        raise BadFile(source.name, (1, "the file is empty"))
    outline = place(rows)
    movie = make_movie(outline, source.name)
    return Reading(movie, in_order([*source.doubts, *(Doubt(source.name, *doubt) for doubt in outline.doubts)]))
