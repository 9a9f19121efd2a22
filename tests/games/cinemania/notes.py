"""Reading notes in a test."""

from cinecore.files import Source
from cinecore.games.cinemania.movies.notes import Document
from cinecore.games.cinemania.movies.notes.marks import Marks
from cinecore.games.cinemania.screens.preparing.table_preview import sights
from tests.support import DATA

NOTES = DATA / "notes"


def document(text, name="notes.md"):
    return Document.of_notes(Source.of(name, text.encode()))


def reading(text, name="notes.md", **marks):
    return document(text, name).read(Marks(**marks)).reading


def movie_of(text, **marks):
    read = reading(text, **marks)
    assert [str(doubt) for doubt in read.doubts] == []
    return read.content


def sample(name):
    return (NOTES / name).read_text(encoding="utf-8")


def public(movie):
    """All that the table gets without the Director's telling it."""
    return "\n".join(f"{one.name} {one.words}" for one in sights(movie) if not one.when.startswith("Only if"))
