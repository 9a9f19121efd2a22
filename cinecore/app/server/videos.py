"""A video that is being made, or has been."""

from collections.abc import Iterator
from functools import partial

from cinecore.basics.job import Job
from cinecore.basics.worker import Worker
from cinecore.core.filming import MAKES_THE_VIDEO, make_video
from cinecore.files.paths import free_path
from cinecore.media.film.order import Order
from cinecore.media.film.voice_models import download_of
from cinecore.script.screenplay import file_stem
from cinecore.storage.folder import data_folder


class Video:
    """One video, from its order to its file. Its job's progress is in percent, or None while it downloads voices."""

    def __init__(self, order: Order) -> None:
        self.name = order.film.name
        self.file_name = f"{file_stem(order.film.script)}.mp4"
        self.path = free_path(data_folder() / "films", file_stem(order.film.script), ".mp4")
        self.job = Job[int | None](MAKES_THE_VIDEO, partial(self._make, order), None if order.missing_voices else 0)

    @property
    def is_ready(self) -> bool:
        """Whether it is whole."""
        return not (self.job.is_under_way or self.job.trouble)

    def _make(self, order: Order, worker: Worker) -> Iterator[int]:
        for model in order.missing_voices:
            worker.run(download_of(model, order.voices_folder).run)
        yield 0
        for done in make_video(order, self.path, worker):
            yield round(100 * done)
