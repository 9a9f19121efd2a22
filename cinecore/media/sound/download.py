"""Downloading a model, for hearing or for speaking."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from shutil import rmtree
from typing import NamedTuple

from cinecore.basics.errors import CinecoreError
from cinecore.media.sound.studio import configure_the_studio


class Download(NamedTuple):
    """Some files on the hub, which appear in their folder only when all of them are whole."""

    what: str  # as a sentence starts
    megabytes: int
    folder: Path
    files: Sequence[str]  # a pattern for each. They are put in place in this order
    fetch: Callable[[Path], object]  # has the hub's client write them somewhere in a folder

    @property
    def percent(self) -> int:
        """How much of it has reached the disk."""
        size = 0
        for path in self._unfinished.rglob("*"):
            with suppress(OSError):  # a file is moved when it is whole
                size += path.stat().st_size
        return min(99, size // (self.megabytes * 10_000))

    def run(self) -> None:
        """Fetch it. Files that an earlier try has finished are not fetched again."""
        configure_the_studio()
        try:
            # The hub's client never goes on with a file that a kill has cut short, and never removes it.
            for abandoned in list(self._unfinished.rglob("*.incomplete")):
                abandoned.unlink()
            self.fetch(self._unfinished)
            fetched = [path for path in self._unfinished.rglob("*") if path.is_file() and not self._is_its_own(path)]
            # Offline, the client takes a folder with anything in it for a finished download. Then one is missing here.
            needed = [next(path for path in fetched if path.match(pattern)) for pattern in self.files]
            for path in [*(path for path in fetched if path not in needed), *needed]:
                path.replace(self.folder / path.name)
        except Exception as error:  # the client raises those of the libraries under it
            advice = "Check its name, the internet connection and the room on the disk."
            raise CinecoreError(f"{self.what} could not be downloaded. {advice}") from error
        rmtree(self._unfinished, ignore_errors=True)

    @property
    def _unfinished(self) -> Path:
        return self.folder / "unfinished download"

    def _is_its_own(self, path: Path) -> bool:
        return path.is_relative_to(self._unfinished / ".cache")
