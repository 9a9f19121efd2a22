"""Notes that are being marked up. They lie in the data folder, so a reload, a restart and another tab find them."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from threading import RLock

from pydantic import ConfigDict

from cinecore.basics.errors import CinecoreError, require
from cinecore.basics.words import fold
from cinecore.files import Model, Source
from cinecore.files.paths import write_whole
from cinecore.files.yaml_file import YAML_SUFFIXES
from cinecore.games.cinemania import Movie, Role
from cinecore.games.cinemania.movies.movie import media_of, with_media
from cinecore.games.cinemania.movies.movie_files import MovieFile, write_movie
from cinecore.games.cinemania.movies.notes import Document, Marked
from cinecore.games.cinemania.movies.notes.marks import Marks
from cinecore.games.cinemania.screens.library import MOVIES, genres

_markups: dict[Path, "Markup"] = {}
_lock = RLock()


class _Original(Model):
    """What is being marked up: the text of some notes, or a Movie."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    text: str = ""
    movie: Movie | None = None
    pictures: dict[str, bytes] = {}
    warnings: list[str] = []  # from reading its file


class _Step(Model):
    """The marks after one click, and what the Undo button calls that."""

    label: str
    marks: Marks


class _Work(Model):
    """All that the Director has done so far."""

    steps: list[_Step]
    dismissed: list[str] = []


class Markup:
    """Some notes, with every step of their marking up."""

    def __init__(self, path: Path, original: _Original) -> None:
        self._path, self._original = path, original
        if original.movie:
            self.document = Document.of_movie(original.name, with_media(original.movie, original.pictures))
        else:
            self.document = Document.of_notes(Source(original.name, original.text))
        self._work = _Work(steps=[_Step(label="", marks=self.document.first_marks())])
        with suppress(OSError, ValueError):
            self._work = _Work.model_validate_json(path.with_suffix(".marks").read_bytes())
        self.shelved: Path | None = None

    @classmethod
    def of_notes(cls, file: MovieFile) -> "Markup":
        """Begin to mark some notes up, or go on if that has been begun. A file that cannot be read is a BadFile."""
        source, beside = file.source, Document.of_notes(file.source).pictures_beside(file.picture)
        warnings = [str(doubt) for doubt in source.doubts]
        return cls._begin(_Original(name=Path(source.name).name, text=source.text, pictures=beside, warnings=warnings))

    @classmethod
    def of_movie(cls, path: Path, movie: Movie) -> "Markup":
        """Begin to mark up a Movie on the shelf, or go on if that has been begun."""
        return cls._begin(_Original(name=path.name, movie=movie, pictures=dict(media_of(movie))))

    @classmethod
    def _begin(cls, original: _Original) -> "Markup":
        data = original.model_dump_json().encode()
        path = _folder() / f"{sha256(data).hexdigest()[:12]}.json"
        with _lock:
            if (begun := find_markup(path.stem)) and begun.is_open:
                return begun
            markup = cls(path, original)
            markup.movie()  # notes that are too large are refused before anything is kept
            write_whole(path, data)
            _markups[path] = markup
            return markup

    @property
    def id(self) -> str:
        """The word for it in the page's address."""
        return self._path.stem

    @property
    def marks(self) -> Marks:
        """The marks as they stand."""
        return self._work.steps[-1].marks

    @property
    def next_undo(self) -> str:
        """What the last click did, or nothing if there has been none."""
        return self._work.steps[-1].label

    @property
    def is_open(self) -> bool:
        """Whether it has been neither shelved nor discarded."""
        return self._path.exists()

    @property
    def is_worth_offering(self) -> bool:
        """Whether there is anything in it that is not on the shelf."""
        return bool(self.next_undo) or self._original.movie is None

    def version(self) -> str:
        """Give a word that changes with every change to it."""
        return (
            f"{self.is_open} {hash(self.marks.model_dump_json())} {len(self._work.steps)} {len(self._work.dismissed)}"
        )

    @cached_property
    def marked(self) -> Marked:
        """The notes as they are read under the marks."""
        return self.document.read(self.marks, self._original.pictures)

    def movie(self) -> Movie:
        """Give the Movie that would go on the shelf, with any title that is typed and Roles that are borrowed."""
        movie = self.marked.reading.content
        names = {fold(one.name) for one in (*movie.roles, *movie.feature_roles)}
        offered = (role for genre in genres() if genre.title in self.marks.borrowed for role in genre.roles)
        borrowed: dict[str, Role] = {fold(role.name): role for role in offered if fold(role.name) not in names}
        roles = [*movie.roles, *borrowed.values()]
        return movie.model_copy(update={"title": self.marks.title or movie.title, "roles": roles})

    def warnings(self) -> list[str]:
        """Give what is doubtful, but for what has been dismissed."""
        doubts = [f"Line {doubt.line}: {doubt.args[2]}." for doubt in self.marked.reading.doubts]
        return [warning for warning in (*self._original.warnings, *doubts) if warning not in self._work.dismissed]

    def mark(self, label: str, change: Callable[[Marks], Marks]) -> None:
        """Change the marks as they now stand, whichever tab last changed them."""
        with _lock:
            marks = change(self.marks)
            if marks != self.marks:
                marked = self.document.read(marks, self._original.pictures)
                self._keep(
                    _Work(steps=[*self._work.steps, _Step(label=label, marks=marks)], dismissed=self._work.dismissed)
                )
                self.marked = marked

    def undo(self, label: str) -> None:
        """Take back the last click, if that is still the one with this label."""
        with _lock:
            require(label and label == self.next_undo, "Something else has been marked since, so nothing was undone.")
            self._keep(_Work(steps=self._work.steps[:-1], dismissed=self._work.dismissed))
            self.marked = self.document.read(self.marks, self._original.pictures)

    def dismiss(self, warning: str) -> None:
        """Stop showing a warning."""
        with _lock:
            self._keep(_Work(steps=self._work.steps, dismissed=[*self._work.dismissed, warning]))

    def shelve(self) -> Path:
        """Put the Movie on the shelf, once. It takes the place of the one that was marked up, if that is unchanged."""
        with _lock:
            if self.shelved is None:
                require(self.is_open, "These notes have been discarded.")
                self.shelved = self._written(self.movie())
                self.discard()
            return self.shelved

    def discard(self) -> None:
        """Forget the notes and their marks."""
        self._path.unlink(missing_ok=True)
        self._path.with_suffix(".marks").unlink(missing_ok=True)

    def _written(self, movie: Movie) -> Path:
        before = {path.name: (path, one) for path, one in MOVIES.read().good.items()}.get(self._original.name)
        if before is None or before[1] != self._original.movie or before[0].suffix.lower() not in YAML_SUFFIXES:
            return MOVIES.add(movie.title, movie)
        if not self.next_undo:
            return before[0]
        if before[0].parent == MOVIES.own:
            return MOVIES.replace(before[0], movie)
        write_movie(MOVIES.own / before[0].name, movie)
        return MOVIES.own / before[0].name

    def _keep(self, work: _Work) -> None:
        require(self.is_open, "These notes are no longer being marked up.")
        write_whole(self._path.with_suffix(".marks"), work.model_dump_json(exclude_defaults=True).encode())
        self._work = work


def find_markup(word: str) -> Markup | None:
    """Give the markup with this id, which may just have been shelved. One that cannot be read is passed over."""
    path = _folder() / f"{word}.json"
    with _lock:
        if path not in _markups and re.fullmatch("[0-9a-f]+", word):
            with suppress(OSError, ValueError, CinecoreError):
                _markups[path] = Markup(path, _Original.model_validate_json(path.read_bytes()))
        return _markups.get(path)


def unfinished() -> list[Markup]:
    """Give the markups that were left before they were put on the shelf."""
    found = filter(None, (find_markup(path.stem) for path in sorted(_folder().glob("*.json"))))
    return [markup for markup in found if markup.is_worth_offering]


def _folder() -> Path:
    return MOVIES.own.with_name("markups")
