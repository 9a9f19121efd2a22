"""The optional packages that hear speech, speak and make video."""

import os
from functools import cache
from importlib.util import find_spec

HOW_TO_INSTALL = 'On Python 3.11 to 3.14, install the studio extra with: pip install ".[studio]"'


@cache
def has_studio() -> bool:
    """Say whether the `studio` extra is installed, without taking the time to import it."""
    return all(find_spec(package) for package in ("av", "faster_whisper", "piper"))


def configure_the_studio() -> None:
    """Keep the extra's libraries from reporting to their makers, and from using Xet. Call it before importing them."""
    os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
    os.environ.setdefault("HF_HUB_DISABLE_XET", "1")  # the hub's other way to download, which no test here can try
    if has_studio():
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # on Windows it pays no heed to the variable
