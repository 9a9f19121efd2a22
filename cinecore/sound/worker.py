"""A process that does the slow work on sound, so that no click waits for it and its death costs nothing."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TypeVar, cast

from cinecore.errors import CinecoreError
from cinecore.processes import start_process

T = TypeVar("T")


class Worker:
    """Runs one job at a time, and keeps what a job has loaded for the next."""

    def __init__(self) -> None:
        self._process = start_process(__name__)

    @property
    def alive(self) -> bool:
        """Whether it can take a job."""
        return self._process.poll() is None

    def run(self, job: Callable[[], T]) -> T:
        """Call a function that can be pickled, and give its result or raise its CinecoreError."""
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump(job, self._process.stdin)
            self._process.stdin.flush()
            result = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            raise CinecoreError("The program that writes the words has stopped.") from error
        if isinstance(result, CinecoreError):
            raise result
        return cast(T, result)

    def close(self) -> None:
        """End the process."""
        with suppress(OSError), self._process:
            self._process.kill()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing which a library prints gets among the answers
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
    Thread(target=_read_jobs, args=(jobs,), daemon=True).start()
    while True:
        try:
            result = jobs.get()()
        except CinecoreError as error:
            result = CinecoreError(str(error))
        pickle.dump(result, answers)
        answers.flush()


def _read_jobs(jobs: SimpleQueue[Callable[[], object]]) -> None:
    """The pipe ends when the parent does, and then so does this process, even in the middle of a job."""
    try:
        with os.fdopen(os.dup(sys.stdin.fileno()), "rb") as pipe:
            while True:
                jobs.put(pickle.load(pipe))
    finally:
        os._exit(0)


if __name__ == "__main__":
    _serve()
