"""Which speech model to use, and fetching it."""

import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cinecore.basics.errors import CinecoreError
from cinecore.basics.words import listed
from cinecore.media.sound.download import Download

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
    def download(self) -> Download:
        """How it is fetched."""
        files = ("config.json", "vocabulary.*", *_NEEDED)
        return Download("The speech model", SIZES[self.name], self.folder, files, partial(_fetch, self.name))


def _fetch(name: str, folder: Path) -> None:
    from faster_whisper import download_model

    download_model(name, output_dir=str(folder))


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
