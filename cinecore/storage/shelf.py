"""Content files: those that we ship, and the user's own, which win where the names are the same."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Generic, TypeVar

from cinecore.content import Content, Source, dump, load
from cinecore.content.paths import data_folder, free_path, shipped, write_whole
from cinecore.errors import BadFile

C = TypeVar("C", bound=Content)


@dataclass(frozen=True)
class Shelf(Generic[C]):
    """A folder of files of one kind, such as `cinemania/movies`."""

    kind: type[C]
    folder: str

    @property
    def own(self) -> Path:
        return data_folder() / self.folder

    def read(self) -> tuple[dict[Path, C], list[BadFile]]:
        """The good files, and what is wrong with the rest."""
        good, bad = {}, []
        for path in {file.name: file for file in (*_yaml(shipped(self.folder)), *_yaml(self.own))}.values():
            try:
                good[path] = read(self.kind, path)
            except BadFile as error:
                bad.append(error)
        return good, bad

    def add(self, name: str, content: C) -> Path:
        path = free_path(self.own, name, ".yaml", besides=[file.name for file in _yaml(shipped(self.folder))])
        write_whole(path, dump(content).encode(), replace=False)
        return path


def read(kind: type[C], path: Path) -> C:
    content = _load(kind, Source.at(path))
    assert isinstance(content, kind)
    return content


def own_file(game: str, stem: str) -> Path:
    """Where the user's `settings` or `traits` is, or would be."""
    folder = data_folder() / game
    return next((path for path in _yaml(folder) if path.stem.lower() == stem), folder / f"{stem}.yaml")


def own_or_shipped(kind: type[C], game: str, stem: str) -> C:
    path = own_file(game, stem)
    return read(kind, path if path.exists() else shipped(game, f"{stem}.yaml"))


@lru_cache(maxsize=64)
def _load(kind: type[Content], source: Source) -> Content:
    return load(kind, source)


def _yaml(folder: Path) -> Iterable[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
