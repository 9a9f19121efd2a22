"""The order for a video: its film, with the recordings and the voices."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cinecore.basics.errors import require
from cinecore.core.backstage import sound_of
from cinecore.core.game import DIRECTOR
from cinecore.core.table import Table
from cinecore.media.film.film import Film
from cinecore.media.film.voice_models import missing_from
from cinecore.media.film.voices import Voice, cast_voices, voice_called
from cinecore.media.sound.studio import HOW_TO_INSTALL, has_studio

NEEDS_THE_STUDIO = f"A video needs more than a plain install. {HOW_TO_INSTALL}"


class Order(NamedTuple):
    """All that a worker needs to make a video. It never opens the save."""

    film: Film
    recordings: Mapping[int, bytes]  # by the line's id
    voices: Mapping[tuple[str, str], Voice]  # by `whose_face`. Whoever has none is only captioned
    voices_folder: Path

    @property
    def missing_voices(self) -> list[str]:
        """The models that have yet to be downloaded."""
        return missing_from(self.voices_folder, self.voices.values())

    def without_missing_voices(self) -> "Order":
        """Give the same order, with captions in the place of any voice that is not here."""
        missing = self.missing_voices
        return self._replace(voices={who: voice for who, voice in self.voices.items() if voice.model not in missing})


def order_video(table: Table, film: Film, voices_folder: Path, *, voiced: bool) -> Order:
    """Gather what a film's video is made from, or refuse without the studio extra."""
    require(has_studio(), NEEDS_THE_STUDIO)
    recorded = {shot.line.id for shot in film.shots if shot.line and shot.sound_from is not None}
    recordings = {line: sound.data for line in recorded if (sound := sound_of(table, line, DIRECTOR))}
    names = cast_voices(film.speakers, film.wardrobe) if voiced else {}
    return Order(film, recordings, {whose: voice_called(name) for whose, name in names.items()}, voices_folder)
