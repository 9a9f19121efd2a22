"""A process that does slow work on sound or film, so that no click waits for it and its death costs nothing."""

import os
import pickle
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO, TypeVar

from cinecore.basics.errors import CinecoreError
from cinecore.basics.processes import start_process
from cinecore.media.sound.studio import configure_the_studio

T = TypeVar("T")
_Jobs = SimpleQueue[Callable[[], Iterable[object]]]


class Worker:
    """Runs one job at a time, and keeps what a job has loaded for the next."""

    def __init__(self, task: str = "writes the words") -> None:
        self._process, self._task = start_process(__name__), task

    @property
    def alive(self) -> bool:
        """Whether it can take a job."""
        return self._process.poll() is None

    def run(self, job: Callable[[], T]) -> T:
        """Call a function that can be pickled, and give its result or raise its CinecoreError."""
        [result] = self.follow(partial(_only_step, job))
        return result

    def follow(self, job: Callable[[], Iterable[T]], draft: Path | None = None) -> Iterator[T]:
        """Do as `run` does, for a function that gives one result after another.

        `draft` is a file that the job writes. The worker removes it if this process is killed first.
        """
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump((job, draft), self._process.stdin)
            self._process.stdin.flush()
            while (answer := pickle.load(self._process.stdout)) is not StopIteration:
                if isinstance(answer, CinecoreError):
                    raise answer
                yield answer
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            self.close()
            raise CinecoreError(f"The program that {self._task} has stopped.") from error

    def interrupt(self) -> None:
        """End the process from another thread. Whoever is waiting for it gets an error."""
        self._process.kill()

    def close(self) -> None:
        """End the process."""
        with suppress(OSError), self._process:
            self._process.kill()


def _only_step(job: Callable[[], T]) -> list[T]:
    return [job()]


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer
    # On Windows, no library such as NumPy can load while a thread waits on the standard input. So it waits on a copy.
    orders = os.fdopen(os.dup(0), "rb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing which a library prints gets among the answers
    jobs: _Jobs = SimpleQueue()
    reader = Thread(target=_read_jobs, args=(orders, jobs), daemon=True)
    configure_the_studio()
    reader.start()

    def answer(result: object) -> None:
        try:
            pickle.dump(result, answers)
            answers.flush()
        except OSError:  # the parent has gone, so the reader is about to tidy up and end this process
            reader.join()

    while True:
        try:
            for result in jobs.get()():
                answer(result)
            answer(StopIteration)
        except CinecoreError as error:
            answer(CinecoreError(str(error)))


def _read_jobs(orders: IO[bytes], jobs: _Jobs) -> None:
    """The pipe ends when the parent does, and then so does this process, even in the middle of a job."""
    draft = None
    try:
        while True:
            job, draft = pickle.load(orders)
            jobs.put(job)
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()
        os._exit(0)


if __name__ == "__main__":
    _serve()
