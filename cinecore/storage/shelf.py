"""Content files: those that we ship, and the user's own, which win where the names are the same."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from cinecore.basics.errors import BadFile
from cinecore.files import Content, dump
from cinecore.files.paths import free_path, shipped, write_whole
from cinecore.files.yaml_file import YAML_SUFFIXES, Filing, Reading, read_cached
from cinecore.storage import trash
from cinecore.storage.folder import data_folder

C = TypeVar("C", bound=Content)


class Found(NamedTuple, Generic[C]):
    """What is on a shelf: the good files, and what is wrong with the rest."""

    good: dict[Path, C]
    bad: list[BadFile]


@dataclass(frozen=True)
class Shelf(Generic[C]):
    """A folder of files of one kind, such as a game's decks. They are plain YAML, unless a `filing` is given."""

    kind: type[C]
    folder: str
    filing: Filing[C] | None = None

    @property
    def own(self) -> Path:
        """The user's own folder of this kind."""
        return data_folder() / self.folder

    def own_files(self) -> list[Path]:
        """List the user's own files, good or bad."""
        return self._files(self.own)

    def read(self) -> Found[C]:
        """Read every file of the shelf."""
        found = Found[C]({}, [])
        by_name = {file.name: file for file in (*self._files(shipped(self.folder)), *self.own_files())}
        for path in by_name.values():
            try:
                found.good[path] = self.reading(path).content
            except BadFile as error:
                found.bad.append(error)
        return found

    def reading(self, path: Path) -> Reading[C]:
        """Read one file, with what is doubtful in it, or raise BadFile."""
        return self.filing.read(path) if self.filing else read_cached(self.kind, path)

    def add(self, name: str, content: C) -> Path:
        """Write a new file under a name that is free, and give its path."""
        path = free_path(self.own, name, ".yaml", besides=[file.name for file in self._files(shipped(self.folder))])
        self._write(path, content)
        return path

    def replace(self, path: Path, content: C) -> Path:
        """Put new content in the place of one of the user's files, which goes to the trash, and give its path.

        What takes the place of notes or a bundle is YAML, and so has another name.
        """
        trash.discard(path)
        if path.suffix.lower() not in YAML_SUFFIXES:
            return self.add(path.stem, content)
        self._write(path, content)
        return path

    def _files(self, folder: Path) -> list[Path]:
        return _files(folder, self.filing.suffixes if self.filing else YAML_SUFFIXES)

    def _write(self, path: Path, content: C) -> None:
        if self.filing:
            self.filing.write(path, content)
        else:
            write_whole(path, dump(content).encode(), replace=False)


def own_file(game: str, stem: str) -> Path:
    """Give the path where the user's `settings` or `traits` is, or would be."""
    folder = data_folder() / game
    return next((path for path in _files(folder) if path.stem.lower() == stem), folder / f"{stem}.yaml")


def own_or_shipped(kind: type[C], game: str, stem: str) -> C:
    """Read the user's own file of this name if there is one, and otherwise ours."""
    path = own_file(game, stem)
    return read_cached(kind, path if path.exists() else shipped(game, f"{stem}.yaml")).content


def _files(folder: Path, suffixes: tuple[str, ...] = YAML_SUFFIXES) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in suffixes)
