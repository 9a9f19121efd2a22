"""The worker process, and the job that waits for one."""

import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest

import cinecore
from cinecore.basics.job import Job
from cinecore.basics.worker import Limits, Worker, WorkerStopped


def test_a_worker_keeps_its_process_between_tasks_and_has_a_new_one_after_a_crash():
    with closing(Worker("counts")) as worker:
        first = worker.run(os.getpid)
        assert worker.run(os.getpid) == first != os.getpid()
        with pytest.raises(WorkerStopped, match="The program that counts has stopped"):
            worker.run(partial(os._exit, 1))
        assert worker.run(os.getpid) != first


@pytest.mark.parametrize("limits", [Limits(10**6, 600), Limits(10**10, 0.1)])
def test_a_worker_is_held_to_its_limits(limits):
    with closing(Worker("dawdles", limits)) as worker, pytest.raises(WorkerStopped):
        worker.run(partial(time.sleep, 600))


def test_a_job_gives_its_progress_and_a_stopped_one_starts_nothing_more():
    counting = Job("counts", lambda worker: worker.follow(partial(range, 4)), None)
    counting.wait(60)
    assert (counting.progress, counting.trouble, counting.is_under_way) == (3, "", False)

    sleeping = Job("sleeps", lambda worker: (worker.run(partial(time.sleep, 600)) for _ in range(2)), None)
    sleeping.stop()
    assert (sleeping.was_stopped, sleeping.is_under_way) == (True, False)


def test_the_worker_that_reads_a_workbook_imports_no_models():
    program = "import sys, cinecore.basics.worker, cinecore.basics.workbook_cells; print('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "False\n"
    assert all(getattr(cinecore, name) for name in cinecore.__all__)
