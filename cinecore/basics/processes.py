"""Starting a Python process that gives way to a live game.

`multiprocessing` would run the caller's main script again in it, be it a page or an unguarded script, and its workers
outlive a parent that is killed. One that is started here talks through pipes, and can end when they do.
"""

import os
import subprocess
import sys


def start_process(module: str) -> "subprocess.Popen[bytes]":
    """Run one of our modules at a low priority, with a pipe to it and a pipe from it."""
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.fspath, sys.path))},
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
    if hasattr(os, "setpriority"):
        os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + 10)
    return process
