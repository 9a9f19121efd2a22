"""A Movie from a Director's own notes. Nothing is public unless it says so or is marked, and nothing is lost.

`content.markdown` cuts the notes into blocks. `shape` guesses what each is, `claims` lays the Director's `marks` over
that, and `making` fills in the Movie's `cards`. `labels` and `phrases` read the words of one block.
"""

from cinecore.games.cinemania.movies.notes.document import Document, Marked, read_notes

__all__ = ["Document", "Marked", "read_notes"]
