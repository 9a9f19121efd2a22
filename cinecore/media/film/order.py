"""The order for a video: its film, with the recordings and the voices."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cinecore.media.film.film import Film
from cinecore.media.film.voice_models import missing_from
from cinecore.media.film.voices import Voice


class Order(NamedTuple):
    """All that a worker needs to make a video. It never opens the save."""

    film: Film
    recordings: Mapping[int, bytes]  # by the line's id
    voices: Mapping[tuple[str, str], Voice]  # by `whose_face`. Whoever has none is only captioned
    voices_folder: Path
    has_music: bool = True
    own_music: bytes = b""  # a sound file, in the place of the score

    @property
    def missing_voices(self) -> list[str]:
        """The models that have yet to be downloaded."""
        return missing_from(self.voices_folder, self.voices.values())

    def without_missing_voices(self) -> "Order":
        """Give the same order, with captions in the place of any voice that is not here."""
        missing = self.missing_voices
        return self._replace(voices={who: voice for who, voice in self.voices.items() if voice.model not in missing})
