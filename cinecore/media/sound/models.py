"""Which speech model to use, and fetching it."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import listed

DEFAULT = "small"
CHOSEN_BY = "CINECORE_SPEECH_MODEL"
# faster-whisper's own names, each with the megabytes of its download, so that nothing is asked of the hub unbidden.
SIZES = {
    **dict.fromkeys(("tiny", "tiny.en"), 80),
    **dict.fromkeys(("base", "base.en"), 150),
    **dict.fromkeys(("small", "small.en"), 490),
    **dict.fromkeys(("medium", "medium.en"), 1530),
    **dict.fromkeys(("turbo", "large-v3-turbo"), 1620),
    **dict.fromkeys(("large", "large-v1", "large-v2", "large-v3"), 3090),
    "distil-small.en": 340,
    "distil-medium.en": 790,
    **dict.fromkeys(("distil-large-v2", "distil-large-v3", "distil-large-v3.5"), 1520),
}
_NEEDED = ("model.bin", "tokenizer.json")  # without the second, faster-whisper would fetch one by itself


class SpeechModel(NamedTuple):
    """A speech model, and the folder in which it lies or will lie."""

    name: str
    folder: Path

    @property
    def is_here(self) -> bool:
        """Whether it can be used with no download."""
        return all((self.folder / file).is_file() for file in _NEEDED)

    @property
    def offer(self) -> str:
        """What to say before it is downloaded."""
        return f"The speech model “{self.name}” is a download of about {SIZES[self.name]:,} MB, from huggingface.co."

    @property
    def percent_downloaded(self) -> int:
        """How far its download has got."""
        size = 0
        for path in self._unfinished.rglob("*"):
            with suppress(OSError):  # a file is moved when it is whole
                size += path.stat().st_size
        return min(99, size // (SIZES[self.name] * 10_000))

    def download(self) -> None:
        """Fetch it. Its folder appears only when all of it is here."""
        from faster_whisper import download_model

        failed = "The speech model could not be downloaded. Check the internet connection and the room on the disk."
        try:
            # The hub's client never goes on with a file that a kill has cut short, and never removes it.
            for abandoned in list(self._unfinished.rglob("*.incomplete")):
                abandoned.unlink()
            download_model(self.name, output_dir=str(self._unfinished))
            # Offline, the hub's client takes a folder with anything in it for a finished download.
            if not all(any(self._unfinished.glob(file)) for file in (*_NEEDED, "config.json", "vocabulary.*")):
                raise CinecoreError(failed)
            self._unfinished.rename(self.folder)
        except Exception as error:  # the hub's client raises those of the libraries under it
            raise CinecoreError(failed) from error

    @property
    def _unfinished(self) -> Path:
        return self.folder.with_name(f"{self.name} (unfinished)")


def speech_model(data_folder: Path, chosen: str | None = None) -> SpeechModel:
    """Give the model with this name or in this folder, or else the one that the environment names, or the default."""
    chosen = chosen or os.environ.get(CHOSEN_BY) or DEFAULT
    own = SpeechModel(chosen, Path(chosen).expanduser().absolute())
    if own.is_here:
        return own
    if chosen in SIZES:
        return SpeechModel(chosen, data_folder / "models" / chosen)
    raise CinecoreError(
        f'The speech model "{chosen}" is not a name such as tiny, base or small, or a folder with {listed(_NEEDED)}.'
    )
