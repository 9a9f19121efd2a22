"""A Movie being edited. Drafts with edits are kept in the data folder, so they survive a reload and a restart."""

import shutil
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from cinecore.basics.errors import Refused
from cinecore.files import Model
from cinecore.files.models import faults, key_in_words
from cinecore.files.music import is_music
from cinecore.files.paths import slug, write_whole
from cinecore.files.photos import fitted
from cinecore.files.yaml_file import YAML_SUFFIXES
from cinecore.games.cinemania import Movie
from cinecore.games.cinemania.movies.movie import media_of, with_media
from cinecore.games.cinemania.movies.movie_files import write_movie
from cinecore.games.cinemania.screens.library import MOVIES
from cinecore.games.cinemania.screens.preparing.movie_edits import SECTIONS, Removed, Row

UNTITLED = "Untitled"
_drafts: dict[Path, "MovieDraft"] = {}
_ROWS = {section.field: section.one for section in SECTIONS} | {"abilities": "Ability", "handouts": "Handout"}


class _Kept(Model):
    """A draft as a file. Its `data` need not be a Movie yet."""

    saved: Movie
    on_disk: str | None
    data: dict[str, Any]
    typed: dict[str, str] = {}


@dataclass
class MovieDraft:
    """A Movie as the form has it, beside the one that was last saved."""

    path: Path
    saved: Movie
    on_disk: str | None  # the hash of the user's own file when the editing began
    data: Row = field(init=False)
    typed: dict[str, str] = field(init=False)  # what is in each section's box for a new card
    media: dict[str, bytes] = field(init=False, default_factory=dict)  # also those of cards that may be put back
    removed: defaultdict[str, list[Removed]] = field(init=False, default_factory=lambda: defaultdict(list))
    _written: str = field(init=False, default="")  # what `keep` last wrote

    def __post_init__(self) -> None:
        self.data = self.saved.model_dump(mode="json")
        self.typed = {section.field: "" for section in SECTIONS}

    @classmethod
    def of(cls, path: Path, movie: Movie) -> "MovieDraft":
        """Give the draft of a Movie. Editing a shipped one makes the user's own copy of it."""
        own = MOVIES.own / path.name
        draft = _draft_of(own)
        if draft is None or (not draft.edited and (draft.saved, draft.on_disk) != (movie, _hash(own))):
            draft = _drafts[own] = cls(own, movie, _hash(own))
        # A kept draft has only the pictures that were added to it, and their files can come and go.
        if movie == draft.saved:
            for name in media_of(draft.saved).keys() - media_of(movie).keys():
                draft.media.pop(name, None)
        draft.saved = with_media(draft.saved, media_of(movie))
        draft.media |= media_of(movie)
        return draft

    @property
    def edited(self) -> bool:
        """Whether it differs from the saved Movie, or a new card has been begun."""
        return self.data != self.saved.model_dump(mode="json") or any(map(str.strip, self.typed.values()))

    @property
    def is_never_written(self) -> bool:
        """Whether its file is the Director's own notes, or a bundle that may hold them."""
        return self.path.suffix.lower() not in YAML_SUFFIXES

    @property
    def overtaken(self) -> bool:
        """Whether something else has changed the file since the editing began."""
        return not self.is_never_written and _hash(self.path) != self.on_disk

    def movie(self) -> Movie:
        """Give the draft as a Movie, or refuse with what is wrong, and where."""
        try:
            return with_media(Movie.model_validate(self.data, context={}), self._media_in_use())
        except ValidationError as error:
            sentences = [f"{_whose(self.data, place)}: {cause}." for place, cause in faults(error, key_in_words)]
            raise Refused(" ".join(sentences[:3])) from error

    def add_picture(self, file_name: str, data: bytes) -> str:
        """Take an uploaded picture, and give the name that it has in the Movie. What is no picture is refused."""
        return self.keep_media(file_name, fitted(data))

    def keep_media(self, file_name: str, data: bytes) -> str:
        """Take a picture or some music that is already fit to keep, and give a name for it that nothing else has."""
        suffix = Path(file_name).suffix if is_music(file_name) else ".jpg"
        name = f"{slug(Path(file_name).stem)}-{sha256(data).hexdigest()[:8]}{suffix}"
        self.media[name] = data
        return name

    def keep(self) -> None:
        """Put the edits on the disk, where a restart will find them. The Movie's own file stays as it is."""
        if not self.edited:
            if self._written:
                self._clear()
            return
        text = _Kept(saved=self.saved, on_disk=self.on_disk, data=self.data, typed=self.typed).model_dump_json()
        if text != self._written:
            for name, data in self._media_in_use().items():
                file = _pictures_at(self.path) / Path(name).name
                if name not in media_of(self.saved) and not file.exists():
                    write_whole(file, data)
            write_whole(_kept_at(self.path), text.encode())
            self._written = text

    def save(self, *, overwrite: bool = False) -> Path:
        """Write the file, and give its path. One that has changed meanwhile needs `overwrite`.

        The draft goes on, with the same cards, since the fields of an open form or of another tab still write to them.
        """
        movie = self.movie()
        if self.overtaken and not overwrite:
            raise Refused(f"{self.path.name} has been changed since you began editing it.")
        path = self.path
        if self.is_never_written:
            path = MOVIES.add(movie.title, movie)
        elif self.saved.title == UNTITLED != movie.title:  # its first title names the file
            path = MOVIES.add(movie.title, movie)
            self.path.unlink(missing_ok=True)
        else:
            write_movie(path, movie)
        self.drop()
        self.path, self.saved, self.on_disk = path, movie, _hash(path)
        _tidy(self.data, movie.model_dump(mode="json"))
        _drafts[path] = self
        return path

    def drop(self) -> None:
        """Forget the draft."""
        _drafts.pop(self.path, None)
        self._clear()

    def _clear(self) -> None:
        _kept_at(self.path).unlink(missing_ok=True)
        shutil.rmtree(_pictures_at(self.path), ignore_errors=True)
        self._written = ""

    def _media_in_use(self) -> dict[str, bytes]:
        handouts = [handout for scene in self.data["scenes"] for handout in scene["handouts"]]
        rows = (self.data, *self.data["roles"], *self.data["feature_roles"], *self.data["scenes"], *handouts)
        names = [*(row["picture"] for row in rows), *(scene.get("music") for scene in self.data["scenes"])]
        return {name: self.media[name] for name in names if name in self.media}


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
            draft.typed |= kept.typed
            for section in SECTIONS:  # an earlier release's cards lack the newer keys
                blank = section.model.model_validate("blank")
                draft.data[section.field] = [blank.model_dump(mode="json") | row for row in draft.data[section.field]]
            draft.media = {file.name: file.read_bytes() for file in _pictures_at(path).glob("[!.]*")}
            draft._written = text
            _drafts[path] = draft
    return _drafts.get(path)


def _folder() -> Path:
    return MOVIES.own.with_name("drafts")


def _kept_at(path: Path) -> Path:
    return _folder() / f"{path.name}.json"


def _pictures_at(path: Path) -> Path:
    return _folder() / f"{path.name}.pictures"


def _tidy(row: Row, saved: Row) -> None:
    """Make a row equal to its saved self, with every row inside it still the same object."""
    for key, value in saved.items():
        if isinstance(value, dict):
            _tidy(row[key], value)
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            for inner, saved_inner in zip(row[key], value, strict=True):
                _tidy(inner, saved_inner)
        else:
            row[key] = value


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
