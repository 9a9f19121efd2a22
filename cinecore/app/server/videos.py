"""The video that is being made for a table, or was last made. A thread waits for the worker, so play goes on."""

from contextlib import closing
from functools import partial
from threading import Thread
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from cinecore.basics.errors import CinecoreError, require
from cinecore.basics.worker import Worker
from cinecore.core.filming import make_video
from cinecore.core.table import Table
from cinecore.files.paths import free_path
from cinecore.media.film.order import Order
from cinecore.media.film.voice_models import download, forget_unfinished
from cinecore.script.screenplay import file_stem
from cinecore.storage.folder import data_folder


class Status(NamedTuple):
    """How far a video has got."""

    stage: Literal["downloading", "filming", "ready", "stopped", "failed"]
    percent: int = 0
    trouble: str = ""

    @property
    def is_under_way(self) -> bool:
        """Whether it can still be stopped."""
        return self.stage in ("downloading", "filming")


class Video:
    """One video, from its order to its file. Any voice that the order lacks is downloaded first."""

    def __init__(self, order: Order) -> None:
        self.name = order.film.name
        self.file_name = f"{file_stem(order.film.script)}.mp4"
        self.path = free_path(data_folder() / "films", file_stem(order.film.script), ".mp4")
        self.status = Status("downloading" if order.missing_voices else "filming")
        self._worker, self._stopped = Worker("makes the video"), False
        self._thread = Thread(target=self._make, args=(order,), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """End the worker, and wait until nothing of it is left."""
        self._stopped = True
        self._worker.interrupt()
        self._thread.join()

    def _make(self, order: Order) -> None:
        try:
            with closing(self._worker):
                for model in order.missing_voices:
                    self._worker.run(partial(download, model, order.voices_folder))
                self.status = Status("filming")
                for done in make_video(order, self.path, self._worker):
                    self.status = Status("filming", round(100 * done))
            self.status = Status("ready")
        except CinecoreError as error:
            forget_unfinished(order.voices_folder)
            self.status = Status("stopped") if self._stopped else Status("failed", trouble=str(error))


_videos: WeakKeyDictionary[Table, Video] = WeakKeyDictionary()


def start(table: Table, order: Order) -> None:
    """Start making a video, or refuse if one is under way."""
    require(not any(video.status.is_under_way for video in _videos.values()), "Another video is still being made.")
    _videos[table] = Video(order)


def latest(table: Table) -> Video | None:
    """Give the video that was last ordered for a table."""
    return _videos.get(table)
