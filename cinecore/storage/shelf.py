"""Content files: those that we ship, and the user's own, which win where the names are the same."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from cinecore.content import Content, dump
from cinecore.content.files import read_cached
from cinecore.content.paths import free_path, shipped, write_whole
from cinecore.errors import BadFile
from cinecore.storage import trash
from cinecore.storage.folder import data_folder

C = TypeVar("C", bound=Content)


class Found(NamedTuple, Generic[C]):
    """What is on a shelf: the good files, and what is wrong with the rest."""

    good: dict[Path, C]
    bad: list[BadFile]


@dataclass(frozen=True)
class Shelf(Generic[C]):
    """A folder of files of one kind, such as `cinemania/movies`."""

    kind: type[C]
    folder: str

    @property
    def own(self) -> Path:
        """The user's own folder of this kind."""
        return data_folder() / self.folder

    def own_files(self) -> list[Path]:
        """List the user's own files, good or bad."""
        return list(_yaml(self.own))

    def read(self) -> Found[C]:
        """Read every file of the shelf."""
        found = Found[C]({}, [])
        by_name = {file.name: file for file in (*_yaml(shipped(self.folder)), *_yaml(self.own))}
        for path in by_name.values():
            try:
                found.good[path] = read_cached(self.kind, path).content
            except BadFile as error:
                found.bad.append(error)
        return found

    def add(self, name: str, content: C) -> Path:
        """Write a new file under a name that is free, and give its path."""
        path = free_path(self.own, name, ".yaml", besides=[file.name for file in _yaml(shipped(self.folder))])
        write_whole(path, dump(content).encode(), replace=False)
        return path

    def replace(self, path: Path, content: C) -> None:
        """Put new content in the place of one of the user's files, which goes to the trash."""
        data = dump(content).encode()
        trash.discard(path)
        write_whole(path, data, replace=False)


def own_file(game: str, stem: str) -> Path:
    """Give the path where the user's `settings` or `traits` is, or would be."""
    folder = data_folder() / game
    return next((path for path in _yaml(folder) if path.stem.lower() == stem), folder / f"{stem}.yaml")


def own_or_shipped(kind: type[C], game: str, stem: str) -> C:
    """Read the user's own file of this name if there is one, and otherwise ours."""
    path = own_file(game, stem)
    return read_cached(kind, path if path.exists() else shipped(game, f"{stem}.yaml")).content


def _yaml(folder: Path) -> Iterable[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
