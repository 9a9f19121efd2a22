"""Letting the Director hear a voice before it is picked."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import lru_cache, partial
from pathlib import Path
from threading import Lock
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cinecore.app.server.media import find, sound_response
from cinecore.basics.errors import require
from cinecore.basics.job import Job
from cinecore.basics.worker import Worker
from cinecore.core.filming import sample_of_voice
from cinecore.core.state import DIRECTOR, Viewer
from cinecore.core.table import Table
from cinecore.media.film.voice_models import download_of, missing_from, voices_folder
from cinecore.media.film.voices import Voice, voice_called
from cinecore.media.sound.sounds import Playable
from cinecore.media.sound.studio import has_studio
from cinecore.storage.folder import data_folder

_one_at_a_time = Lock()  # each takes a process, and a voice's worth of memory


def address_of_sample(name: str) -> str:
    """Give where the Director's board finds a few words in a voice."""
    return f"stored/voice/{quote(name)}"


def download_voices(models: Sequence[str]) -> Job[None]:
    """Start downloading some models."""

    def work(worker: Worker) -> Iterator[None]:
        for model in models:
            worker.run(download_of(model, voices_folder(data_folder())).run)
            yield None

    return Job("downloads the voices", work, None)


def serve_sample(request: Request) -> Response:
    """Send the Director a few words in a voice that has been downloaded."""

    def sample(table: Table, viewer: Viewer) -> Playable:
        voice, folder = voice_called(request.path_params["name"]), voices_folder(data_folder())
        require(viewer is DIRECTOR and has_studio() and not missing_from(folder, [voice]), "There is no such voice.")
        with _one_at_a_time:
            return Playable("wav", _sample(voice, folder))

    return sound_response(request, find(request, sample))


@lru_cache(maxsize=32)
def _sample(voice: Voice, folder: Path) -> bytes:
    with closing(Worker("tries a voice")) as worker:
        return worker.run(partial(sample_of_voice, voice, folder))


ROUTES = [Route("/{base_url:path}stored/voice/{name}", serve_sample)]
