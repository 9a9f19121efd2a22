"""A Movie being edited. Drafts with edits are kept in the data folder, so they survive a reload and a restart."""

from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from cinecore.content import Model, dump
from cinecore.content.models import faults
from cinecore.content.paths import write_whole
from cinecore.errors import Refused
from cinecore.games.cinemania import Movie
from cinecore.ui.games.cinemania.library import MOVIES

UNTITLED = "Untitled"
_drafts: dict[Path, "MovieDraft"] = {}
_ROWS = {"roles": "Role", "feature_roles": "Feature Role", "extras": "Extra", "scenes": "Scene", "abilities": "Ability"}


class _Kept(Model):
    """A draft as a file. Its `data` need not be a Movie yet."""

    saved: Movie
    on_disk: str | None
    data: dict[str, Any]


@dataclass
class MovieDraft:
    """A Movie as the form has it, beside the one that was last saved."""

    path: Path
    saved: Movie
    on_disk: str | None  # the hash of the user's own file when the editing began
    data: dict[str, Any] = field(init=False)
    _written: str = field(init=False, default="")  # what `keep` last wrote

    def __post_init__(self) -> None:
        self.data = self.saved.model_dump(mode="json")

    @classmethod
    def of(cls, path: Path, movie: Movie) -> "MovieDraft":
        """Give the draft of a Movie. Editing a shipped one makes the user's own copy of it."""
        own = MOVIES.own / path.name
        draft = _draft_of(own)
        if draft is None or (not draft.edited and (draft.saved, draft.on_disk) != (movie, _hash(own))):
            draft = _drafts[own] = cls(own, movie, _hash(own))
        return draft

    @property
    def edited(self) -> bool:
        """Whether it differs from the saved Movie."""
        return self.data != self.saved.model_dump(mode="json")

    @property
    def overtaken(self) -> bool:
        """Whether something else has changed the file since the editing began."""
        return _hash(self.path) != self.on_disk

    def movie(self) -> Movie:
        """Give the draft as a Movie, or refuse with what is wrong, and where."""
        try:
            return Movie.model_validate(self.data, context={})
        except ValidationError as error:
            sentences = [f"{_whose(self.data, place)}: {cause}." for place, cause in faults(error)]
            raise Refused(" ".join(sentences[:3])) from error

    def keep(self) -> None:
        """Put the edits on the disk, where a restart will find them. The Movie's own file stays as it is."""
        if not self.edited:
            if self._written:
                _kept_at(self.path).unlink(missing_ok=True)
            self._written = ""
            return
        text = _Kept(saved=self.saved, on_disk=self.on_disk, data=self.data).model_dump_json()
        if text != self._written:
            write_whole(_kept_at(self.path), text.encode())
            self._written = text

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
        _kept_at(self.path).unlink(missing_ok=True)


def unsaved() -> dict[Path, Movie]:
    """Give the Movies whose drafts have edits, even those whose file has since been broken or removed."""
    for file in sorted(_folder().glob("[!.]*.json")):
        _draft_of(MOVIES.own / file.stem)
    return {path: draft.saved for path, draft in _drafts.items() if draft.edited}


def keep_all() -> None:
    """Put every draft's edits on the disk."""
    for draft in list(_drafts.values()):
        draft.keep()


def _draft_of(path: Path) -> MovieDraft | None:
    """Give the draft in memory, or else the one that was kept. One that cannot be read is passed over."""
    if path not in _drafts:
        with suppress(OSError, ValueError):
            text = _kept_at(path).read_text(encoding="utf-8")
            kept = _Kept.model_validate_json(text)
            draft = MovieDraft(path, kept.saved, kept.on_disk)
            draft.data |= kept.data
            draft._written = text
            _drafts[path] = draft
    return _drafts.get(path)


def _folder() -> Path:
    return MOVIES.own.with_name("drafts")


def _kept_at(path: Path) -> Path:
    return _folder() / f"{path.name}.json"


def _hash(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def _whose(row: dict[str, Any], place: tuple[str | int, ...]) -> str:
    """Name the row that a fault is in, such as "Ability 2 of Role 4 (Knock)"."""
    rows = []
    for key, index in zip(place[::2], place[1::2], strict=False):
        if key not in _ROWS or not isinstance(index, int):
            break
        row = row[key][index]
        number, name = f"{_ROWS[key]} {index + 1}", row.get("name", row.get("heading", "")).strip()
        rows.append(f"{number} ({name})" if name else number)
    return " of ".join(reversed(rows)) or "The Movie"
