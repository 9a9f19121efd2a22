"""Long work on every core, in processes that give way to a live game."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from typing import IO, TypeVar

from cinecore.basics.errors import CinecoreError
from cinecore.basics.processes import start_process

T = TypeVar("T")


def cores() -> int:
    """Count the cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_parallel(work: Callable[[int], T], jobs: range) -> Generator[T, None, None]:
    """Do as `map` does, on every core, for a function that can be pickled. Closing it stops the workers."""
    count = min(cores(), len(jobs))
    with ExitStack() as running:
        pipes = [_start(running, work, jobs[number::count]) for number in range(count)]
        for pipe in islice(cycle(pipes), len(jobs)):
            try:
                result = pickle.load(pipe)
            except (EOFError, pickle.UnpicklingError) as error:
                raise CinecoreError("A worker process stopped before its work was done.") from error
            if isinstance(result, CinecoreError):
                raise result
            yield result


def _start(running: ExitStack, work: Callable[[int], object], jobs: range) -> IO[bytes]:
    worker = start_process(__name__)
    running.enter_context(worker)
    running.callback(worker.kill)
    assert worker.stdin and worker.stdout
    with worker.stdin:
        pickle.dump((work, jobs), worker.stdin)
    return worker.stdout


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer
    work, jobs = pickle.load(sys.stdin.buffer)
    with suppress(OSError), open(sys.stdout.fileno(), "wb", buffering=0, closefd=False) as pipe:
        try:
            for job in jobs:
                pickle.dump(work(job), pipe)
        except CinecoreError as error:
            pickle.dump(CinecoreError(str(error)), pipe)


if __name__ == "__main__":
    _serve()
