"""Writing the words of recorded lines while the game goes on. One job does that for every save."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from threading import Event, Lock
from typing import Literal, NamedTuple

from cinecore.basics.errors import CinecoreError
from cinecore.basics.job import Job
from cinecore.basics.worker import Worker
from cinecore.core.boom import Boom, ToHear
from cinecore.core.table import Table
from cinecore.media.sound import speech_to_text
from cinecore.media.sound.models import SpeechModel, speech_model
from cinecore.media.sound.sentences import Sentence
from cinecore.media.sound.studio import HOW_TO_INSTALL, has_studio
from cinecore.storage.folder import data_folder

IDLE = 120  # seconds, after which the model's memory is given back


class Status(NamedTuple):
    """Why words are not coming, if they are not, and what the Director can do about it."""

    words: str = ""
    remedy: Literal["", "download", "try again"] = ""


class Transcriber:
    """Does nothing until it is woken. What is waiting is in the saves, so a restart loses nothing."""

    def __init__(self) -> None:
        self._lock, self._called = Lock(), Event()
        self.has_been_woken = False  # until then its status cannot change, so no click need look for the model
        self._job: Job[None] | None = None
        self._tables: dict[Table, None] = {}
        self._failed: set[str] = set()  # recordings that are not tried again unbidden
        self._trouble = ""
        self._downloading = self._halted = False

    def status(self) -> Status:
        """Say what stands between a recording and its words."""
        if not has_studio():
            return Status(f"Play a kept line, and click it to type its words. To have them written: {HOW_TO_INSTALL}")
        try:
            model = speech_model(data_folder())
        except CinecoreError as error:
            return Status(str(error))
        if self._downloading:
            return Status(f"Downloading the speech model: {model.download.percent}%. Kept lines will wait for it.")
        if self._trouble:
            return Status(f"{self._trouble} No recording is lost.", "try again" if model.is_here else "download")
        return Status() if model.is_here else Status(f"{model.offer} It writes the words of kept lines.", "download")

    def wake(self, table: Table | None = None) -> None:
        """Have the model ready, and see to whatever is waiting in this save."""
        if not has_studio():
            return
        with self._lock:
            if table:
                self._tables[table] = None
            self.has_been_woken = True
            self._called.set()
            if not (self._job and self._job.is_under_way):
                self._job = Job("writes the words", self._work, None)

    def try_again(self, table: Table) -> None:
        """Forget what has gone wrong, and try what is waiting once more."""
        self._trouble, self._failed, self._halted = "", set(), False
        self.wake(table)

    def download(self, table: Table) -> None:
        """Fetch the model, and then see to what is waiting."""
        self._downloading = True
        self.try_again(table)

    def _work(self, worker: Worker) -> Iterator[None]:
        """Go on until nobody has called for a while. The job's end gives the model's memory back."""
        while self._is_called():
            try:
                model = speech_model(data_folder())
                if self._downloading and not model.is_here:
                    worker.run(model.download.run)
                self._downloading = False
                if model.is_here and not self._halted:
                    worker.run(partial(speech_to_text.warm_up, model.folder))
                    self._see_to_the_tables(model, worker)
            except CinecoreError as error:
                self._trouble, self._halted, self._downloading = str(error), True, False
            yield

    def _is_called(self) -> bool:
        self._called.wait(IDLE)
        with self._lock:
            is_called = self._called.is_set()
            self._called.clear()
            if not is_called:
                self._job = None
            return is_called

    def _see_to_the_tables(self, model: SpeechModel, worker: Worker) -> None:
        def hear(task: ToHear) -> list[Sentence]:
            sound = task.recording.sound
            return worker.run(partial(speech_to_text.hear, model.folder, sound, task.names, task.language))

        with self._lock:
            tables, self._tables = self._tables, {}
        for boom in (Boom(table.save) for table in tables):
            with suppress(CinecoreError):  # the save has been deleted or replaced, which its own screen says
                for recording in boom.awaited():
                    try:
                        if recording not in self._failed:
                            boom.write_words(recording, hear)
                    except CinecoreError as error:
                        self._failed.add(recording)
                        self._trouble = str(error)


transcriber = Transcriber()
