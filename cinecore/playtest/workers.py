"""Long work on every core, in processes that give way to a live game.

`multiprocessing` would run the caller's main script again in each worker, be it a page or an unguarded script, and its
workers outlive a parent that is killed. These end when their pipe does.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Generator
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from typing import IO, TypeVar

from cinecore.errors import CinecoreError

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
    worker = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.fspath, sys.path))},
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
    running.enter_context(worker)
    running.callback(worker.kill)
    assert worker.stdin and worker.stdout
    if hasattr(os, "setpriority"):
        os.setpriority(os.PRIO_PROCESS, worker.pid, os.getpriority(os.PRIO_PROCESS, 0) + 10)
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
