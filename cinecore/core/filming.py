"""Having a worker make a video, so that play goes on, and so that it can be stopped at any moment."""

import gc
from collections.abc import Generator, Iterator
from functools import partial
from pathlib import Path

from cinecore.basics.worker import Worker
from cinecore.files.paths import clear_drafts, drafting
from cinecore.media.film.order import Order


def make_video(order: Order, path: Path, worker: Worker) -> Generator[float, None, None]:
    """Have a worker make a video, and tell how much is done, from 0 to 1. The file appears only when it is whole."""
    clear_drafts(path.parent, deep=False)  # left by a kill that took the worker too
    with drafting(path) as draft:
        try:
            yield from worker.follow(partial(_write, order, draft), draft)
        finally:
            worker.close()


def _write(order: Order, draft: Path) -> Iterator[float]:
    from cinecore.media.film.video import write_video  # only the worker imports the studio's packages

    gc.freeze()  # the soundtrack collects garbage after every sentence, and need not look through the modules
    return write_video(order, draft)
