"""Made-up speech, a real model to hear it, and the film's voices. `python -m tests.speech [SIZE…]` fetches them.

The models are converted from OpenAI's weights, in an environment of their own, and kept in the user's cache folder.
"""

import io
import math
import os
import shutil
import subprocess
import sys
import venv
import wave
from array import array
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from platformdirs import user_cache_path

from cinecore.media.film.voice_models import download_of, missing_from
from cinecore.media.film.voices import STOCK
from cinecore.media.sound.studio import has_studio

RATE = 22_050  # eSpeak's
FOR_TESTS = "base"
VOICES = user_cache_path("cinecore-tests", appauthor=False) / "voices"


def model_folder(size=FOR_TESTS):
    return user_cache_path("cinecore-tests", appauthor=False) / f"whisper-{size}"


def need_the_studio():
    if not has_studio():
        _do_without("The studio extra is not installed.")


def need_the_model():
    need_the_studio()
    if not model_folder().exists():
        _do_without("There is no speech model for the tests; run python -m tests.speech.")
    return model_folder()


def need_the_voices():
    need_the_studio()
    if missing_from(VOICES, STOCK.values()):
        _do_without("There are no voices for the tests; run python -m tests.speech.")
    return VOICES


def _do_without(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def spoken(words, voice="en-us"):
    """Some words in eSpeak's voice, as 16-bit samples."""
    if not shutil.which("espeak-ng"):
        _do_without("No espeak-ng on PATH to speak for the tests.")
    said = subprocess.run(["espeak-ng", "-v", voice, "-s", "145", "--stdout", words], check=True, capture_output=True)
    return said.stdout[44:]  # after the header


def quiet(seconds):
    return bytes(2 * round(seconds * RATE))


def tone(seconds, hertz=440):
    wave_at = (8000 * math.sin(2 * math.pi * hertz * step / RATE) for step in range(round(seconds * RATE)))
    return array("h", map(round, wave_at)).tobytes()


def as_wav(*parts):
    written = io.BytesIO()
    with wave.open(written, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(parts))
    return written.getvalue()


def convert(sizes):
    missing = [size for size in sizes if not model_folder(size).exists()]
    if not missing:
        return
    model_folder().parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=model_folder().parent) as folder:
        venv.create(folder, with_pip=True)
        programs = Path(folder, "Scripts" if os.name == "nt" else "bin")
        packages = ["torch==2.13.0", "transformers", "ctranslate2"]
        subprocess.run([programs / "pip", "install", "-q", "--no-compile", *packages], check=True)
        for size in missing:
            made = Path(folder, size)
            model = ["--model", f"openai/whisper-{size}", "--output_dir", made, "--quantization", "int8"]
            beside = ["--copy_files", "tokenizer.json", "preprocessor_config.json"]
            subprocess.run([programs / "ct2-transformers-converter", *model, *beside], check=True)
            made.rename(model_folder(size))


if __name__ == "__main__":
    convert(sys.argv[1:] or [FOR_TESTS])
    for voice in missing_from(VOICES, STOCK.values()):
        download_of(voice, VOICES).run()
