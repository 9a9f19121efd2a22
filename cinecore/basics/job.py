"""Work that goes on in the background."""

from collections.abc import Callable, Iterable
from contextlib import closing
from threading import Thread
from typing import Generic, TypeVar

from cinecore.basics.errors import CinecoreError
from cinecore.basics.worker import Worker

P = TypeVar("P")


class Job(Generic[P]):
    """A thread that waits for a Worker of its own. `work` gives its progress step by step, which `P` describes."""

    def __init__(self, purpose: str, work: Callable[[Worker], Iterable[P]], progress: P) -> None:
        self.progress = progress
        self.trouble = ""  # why it has failed
        self.was_stopped = False
        self._worker = Worker(purpose)
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def is_under_way(self) -> bool:
        """Whether it can still be stopped."""
        return self._thread.is_alive()

    def wait(self, seconds: float) -> None:
        """Wait for it to end, but no longer than this."""
        self._thread.join(seconds)

    def stop(self) -> None:
        """End its worker, and wait until nothing of it is left."""
        self.was_stopped = True
        self._worker.interrupt()
        self._thread.join()

    def _run(self, work: Callable[[Worker], Iterable[P]]) -> None:
        try:
            with closing(self._worker):
                for progress in work(self._worker):
                    self.progress = progress
        except CinecoreError as error:
            self.trouble = str(error)
        except Exception as error:  # or it would pass for done
            self.trouble = f"That has gone wrong: {error!r}."
            raise
