"""A process that does slow or risky work, so that no click waits for it and its death costs nothing.

`multiprocessing` would run the caller's main script again in it, be it a page or an unguarded script, and its workers
outlive a parent that is killed. This one talks through pipes, and ends when they do.
"""

import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO, NamedTuple, TypeVar

from cinecore.basics.errors import CinecoreError

T = TypeVar("T")
_Tasks = SimpleQueue[Callable[[], Iterable[object]]]


class Limits(NamedTuple):
    """What a worker may use before it is ended."""

    memory: int  # bytes
    seconds: float


class WorkerStopped(CinecoreError):
    """The process has ended before its work was done."""


class Worker:
    """Runs one task at a time at a low priority, and keeps what a task has loaded for the next.

    `purpose` ends the words "The program that…". Its process starts with the first task, and again after a crash.
    """

    def __init__(self, purpose: str, limits: Limits | None = None) -> None:
        self._purpose, self._limits = purpose, limits
        self._process: subprocess.Popen[bytes] | None = None
        self._interrupted = False

    def run(self, task: Callable[[], T]) -> T:
        """Call a function that can be pickled, and give its result or raise its CinecoreError."""
        [result] = self.follow(partial(_only_step, task))
        return result

    def follow(self, task: Callable[[], Iterable[T]], draft: Path | None = None) -> Iterator[T]:
        """Do as `run` does, for a function that gives one result after another. It starts at once.

        `draft` is a file that the task writes. The worker removes it if this process is killed first.
        """
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = _start(self._limits)
        if self._interrupted:
            self._process.kill()
        assert self._process.stdin and self._process.stdout
        with suppress(OSError):  # then no answer comes either
            pickle.dump((task, draft), self._process.stdin)
            self._process.stdin.flush()
        return self._answers(self._process.stdout)

    def interrupt(self) -> None:
        """End it for good, from another thread. Whoever is waiting for it gets WorkerStopped."""
        self._interrupted = True
        if self._process:
            self._process.kill()

    def close(self) -> None:
        """End the process."""
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()

    def _answers(self, pipe: IO[bytes]) -> Iterator[T]:
        try:
            while (answer := pickle.load(pipe)) is not StopIteration:
                if isinstance(answer, CinecoreError):
                    raise answer
                yield answer
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            self.close()
            raise WorkerStopped(f"The program that {self._purpose} has stopped.") from error


def cores() -> int:
    """Count the cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_parallel(purpose: str, work: Callable[[int], T], numbers: range) -> Generator[T, None, None]:
    """Do as `map` does, with a Worker on every core. Closing it stops them."""
    count = min(cores(), len(numbers))
    with ExitStack() as running:
        workers = [running.enter_context(closing(Worker(purpose))) for _ in range(count)]
        shares = [worker.follow(partial(map, work, numbers[first::count])) for first, worker in enumerate(workers)]
        for share in islice(cycle(shares), len(numbers)):
            yield next(share)


def _only_step(task: Callable[[], T]) -> list[T]:
    return [task()]


def _start(limits: Limits | None) -> "subprocess.Popen[bytes]":
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import _serve; _serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if limits else None,  # it is expected to die at times, and the caller says why
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.fspath, sys.path))},
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
    if hasattr(os, "setpriority"):
        os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + 10)
    if limits:
        Thread(target=_hold_to, args=(limits, process), daemon=True).start()
    return process


def _hold_to(limits: Limits, process: "subprocess.Popen[bytes]") -> None:
    import psutil

    deadline = time.monotonic() + limits.seconds
    while process.poll() is None:
        with suppress(psutil.Error):
            watched = psutil.Process(process.pid)
            # On Windows the process that we start may only launch the real Python.
            family = [watched, *watched.children()] if psutil.WINDOWS else [watched]
            if sum(one.memory_info().rss for one in family) > limits.memory or time.monotonic() > deadline:
                process.kill()
        time.sleep(0.005)


# The rest runs in the worker.


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer
    # On Windows, no library such as NumPy can load while a thread waits on the standard input. So it waits on a copy.
    orders = os.fdopen(os.dup(0), "rb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing which a library prints gets among the answers
    tasks: _Tasks = SimpleQueue()
    reader = Thread(target=_read_tasks, args=(orders, tasks), daemon=True)
    reader.start()

    def answer(result: object) -> None:
        try:
            pickle.dump(result, answers)
            answers.flush()
        except OSError:  # the parent has gone, so the reader is about to tidy up and end this process
            reader.join()

    while True:
        try:
            for result in tasks.get()():
                answer(result)
            answer(StopIteration)
        except CinecoreError as error:
            answer(CinecoreError(str(error)))


def _read_tasks(orders: IO[bytes], tasks: _Tasks) -> None:
    """The pipe ends when the parent does, and then so does this process, even in the middle of a task."""
    draft = None
    try:
        while True:
            task, draft = pickle.load(orders)
            tasks.put(task)
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()
        os._exit(0)
