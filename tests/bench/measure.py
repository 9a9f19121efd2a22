"""What the benchmarks share."""

import re
from pathlib import Path


def report(what, ours, baseline):
    print(f"{what}: {ours / baseline:.2f} ({ours * 1000:.1f} ms against {baseline * 1000:.1f} ms)", flush=True)


def peak_megabytes():
    """Of this process, on Linux."""
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text(encoding="utf-8"))[1]) / 1024
