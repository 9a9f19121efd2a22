"""Writing the words of recorded lines while the game goes on. One thread feeds one worker, for every save."""

from contextlib import suppress
from functools import partial
from threading import Event, Lock, Thread
from typing import Literal, NamedTuple

from cinecore.basics.errors import CinecoreError
from cinecore.basics.worker import Worker
from cinecore.core.backstage import boom_of
from cinecore.core.boom import ToHear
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
        self._thread: Thread | None = None
        self._worker: Worker | None = None
        self._tables: dict[Table, None] = {}
        self._failed: set[str] = set()  # recordings that are not tried again unbidden
        self._trouble = ""
        self._downloading = self._halted = False

    @property
    def has_been_woken(self) -> bool:
        """Whether its status can change. Until then, no click need look for the model."""
        return self._thread is not None

    def status(self) -> Status:
        """Say what stands between a recording and its words."""
        if not has_studio():
            return Status(f"Play a kept line, and click it to type its words. To have them written: {HOW_TO_INSTALL}")
        try:
            model = speech_model(data_folder())
        except CinecoreError as error:
            return Status(str(error))
        if self._downloading:
            return Status(f"Downloading the speech model: {model.percent_downloaded}%. Kept lines will wait for it.")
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
            if not (self._thread and self._thread.is_alive()):
                self._thread = Thread(target=self._run, daemon=True)
                self._thread.start()
            self._called.set()

    def try_again(self, table: Table) -> None:
        """Forget what has gone wrong, and try what is waiting once more."""
        self._trouble, self._failed, self._halted = "", set(), False
        self.wake(table)

    def download(self, table: Table) -> None:
        """Fetch the model, and then see to what is waiting."""
        self._downloading = True
        self.try_again(table)

    def _run(self) -> None:
        while True:
            if not self._called.wait(IDLE if self._worker else None):
                self._let_the_worker_go()
                continue
            self._called.clear()
            try:
                model = speech_model(data_folder())
                if self._downloading and not model.is_here:
                    self._working().run(model.download)
                self._downloading = False
                if model.is_here and not self._halted:
                    self._working().run(partial(speech_to_text.warm_up, model.folder))
                    self._see_to_the_tables(model)
            except CinecoreError as error:
                self._trouble, self._halted, self._downloading = str(error), True, False

    def _see_to_the_tables(self, model: SpeechModel) -> None:
        with self._lock:
            tables, self._tables = self._tables, {}
        for table in tables:
            with suppress(CinecoreError):  # the save has been deleted or replaced, which its own screen says
                for recording in boom_of(table).awaited():
                    if recording not in self._failed:
                        self._write_words(table, recording, model)

    def _write_words(self, table: Table, recording: str, model: SpeechModel) -> None:
        def hear(job: ToHear) -> list[Sentence]:
            return self._working().run(
                partial(speech_to_text.hear, model.folder, job.recording.sound, job.names, job.language)
            )

        try:
            boom_of(table).write_words(recording, hear)
        except CinecoreError as error:
            self._failed.add(recording)
            self._trouble = str(error)

    def _working(self) -> Worker:
        if not (self._worker and self._worker.alive):
            self._let_the_worker_go()
            self._worker = Worker()
        return self._worker

    def _let_the_worker_go(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None


transcriber = Transcriber()
