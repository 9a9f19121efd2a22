"""A Movie being edited. Drafts live in the server, so they survive a change of page and a reload."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cinecore.content import build, dump
from cinecore.content.paths import write_whole
from cinecore.errors import Refused
from cinecore.games.cinemania import Movie
from cinecore.ui.games.cinemania.library import MOVIES

UNTITLED = "Untitled"
_drafts: dict[Path, "MovieDraft"] = {}


@dataclass
class MovieDraft:
    """A Movie as the form has it, beside the one that was last saved."""

    path: Path
    saved: Movie
    on_disk: bytes | None  # the user's own file as it was when the editing began
    data: dict[str, Any] = field(init=False)

    def __post_init__(self) -> None:
        self.data = self.saved.model_dump(mode="json")

    @classmethod
    def of(cls, path: Path, movie: Movie) -> "MovieDraft":
        """Give the draft of a Movie. Editing a shipped one makes the user's own copy of it."""
        own = MOVIES.own / path.name
        draft = _drafts.get(own)
        if draft is None or (not draft.edited and (draft.saved, draft.on_disk) != (movie, _bytes(own))):
            draft = _drafts[own] = cls(own, movie, _bytes(own))
        return draft

    @property
    def edited(self) -> bool:
        """Whether it differs from the saved Movie."""
        return self.data != self.saved.model_dump(mode="json")

    @property
    def overtaken(self) -> bool:
        """Whether something else has changed the file since the editing began."""
        return _bytes(self.path) != self.on_disk

    def movie(self) -> Movie:
        """Give the draft as a Movie, or refuse with what is wrong."""
        return build(Movie, self.data)

    def save(self, *, overwrite: bool = False) -> Path:
        """Write the file, and give its path. A file that has changed meanwhile needs `overwrite`."""
        movie = self.movie()
        if self.overtaken and not overwrite:
            raise Refused(f"{self.path.name} has been changed since you began editing it.")
        path = self.path
        if self.saved.title == UNTITLED != movie.title:  # its first title names the file
            path = MOVIES.add(movie.title, movie)
            self.path.unlink(missing_ok=True)
        else:
            write_whole(path, dump(movie).encode())
        self.drop()
        return path

    def drop(self) -> None:
        """Forget the draft."""
        _drafts.pop(self.path, None)


def unsaved() -> dict[Path, Movie]:
    """Give the Movies whose drafts have edits, even those whose file has since been broken or removed."""
    return {path: draft.saved for path, draft in _drafts.items() if draft.edited}


def _bytes(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
