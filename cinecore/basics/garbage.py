"""The few times when Python's garbage collector is told what to do, each with its measured reason."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def nothing_to_collect() -> Iterator[None]:
    """Hold the collector while all that is made is kept. Looking through it can double the time to read a long file."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def hold_for_imports() -> None:
    """Hold the collector until `imports_are_done`, since the server's many imports make no garbage."""
    gc.disable()


def imports_are_done() -> None:
    """Never look through the modules again, which took a tenth of a short command's time."""
    gc.freeze()
    # With less, a large cast pays for a full collection at every other click. More takes memory.
    gc.set_threshold(2000)
    gc.enable()


def collect() -> None:
    """Free at once something large that refers to itself, as a resampler does with its sound."""
    gc.collect()
