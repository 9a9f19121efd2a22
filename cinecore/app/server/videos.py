"""A video that is being made, or has been."""

from collections.abc import Iterator
from functools import partial

from cinecore.basics.errors import Refused
from cinecore.basics.job import Job
from cinecore.basics.worker import Worker
from cinecore.core.filming import MAKES_THE_VIDEO, make_video
from cinecore.files.paths import free_path
from cinecore.media.film.order import Order
from cinecore.media.film.voice_models import download_of
from cinecore.script.screenplay import file_stem
from cinecore.storage.films import films_folder, list_of, sounds_of, write_its_list


class Video:
    """One video, from its order to its file. Its job's progress is in percent, or None while it downloads voices."""

    def __init__(self, order: Order) -> None:
        self.name = order.film.name
        self.file_name = f"{file_stem(order.film.script)}.mp4"
        self.path = free_path(films_folder(), file_stem(order.film.script), ".mp4")
        self.job = Job[int | None](MAKES_THE_VIDEO, partial(self._make, order), None if order.missing_voices else 0)

    @property
    def is_ready(self) -> bool:
        """Whether it is whole, and has not been deleted since."""
        return not (self.job.is_under_way or self.job.trouble) and self.path.is_file()

    def _make(self, order: Order, worker: Worker) -> Iterator[int]:
        heard = (line for line in order.film.script if line.id in order.recordings)
        write_its_list(self.path, [*sounds_of(heard), *order.film.wardrobe.photos])
        try:
            yield from self._film(order, worker)
            if not list_of(self.path).exists():
                self.path.unlink()
                raise Refused("Some of its sound or one of its photos was erased meanwhile. Make the video again.")
        finally:
            if not self.path.exists():
                list_of(self.path).unlink(missing_ok=True)

    def _film(self, order: Order, worker: Worker) -> Iterator[int]:
        for model in order.missing_voices:
            worker.run(download_of(model, order.voices_folder).run)
        yield 0
        for done in make_video(order, self.path, worker):
            yield round(100 * done)
