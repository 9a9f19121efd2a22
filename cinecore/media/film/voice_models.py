"""The files of Piper's voices: where they are kept, and downloading them."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from cinecore.basics.errors import require
from cinecore.basics.words import listed, plural
from cinecore.media.film.voices import MODEL_NAME, Voice
from cinecore.media.sound.download import Download

_HUB = "rhasspy/piper-voices"
_MEGABYTES = {"x_low": 30, "low": 65, "medium": 65, "high": 115}
_FILES = (".onnx.json", ".onnx")


def voices_folder(data_folder: Path) -> Path:
    """Give the folder in which downloaded voices are kept."""
    return data_folder / "models" / "voices"


def missing_from(folder: Path, voices: Iterable[Voice]) -> list[str]:
    """Name the models that some voices need and a folder lacks."""
    models = dict.fromkeys(voice.model for voice in voices)
    return [model for model in models if not all((folder / f"{model}{ending}").is_file() for ending in _FILES)]


def offer(models: Sequence[str]) -> str:
    """Give what to say before some models are downloaded."""
    size = sum(_MEGABYTES[model.rpartition("-")[2]] for model in models)
    voices = plural(len(models), f"The voice {models[0]} is", f"The voices {listed(models)} are")
    return f"{voices} a download of about {size} MB, from huggingface.co."


def download_of(model: str, folder: Path) -> Download:
    """Say how a model is fetched."""
    parts = require(MODEL_NAME.fullmatch(model), f'There is no voice "{model}".')
    place, files = "/".join(parts.group("language", "locale", "speaker", "quality")), [model + end for end in _FILES]
    return Download(f"The voice {model}", _MEGABYTES[parts["quality"]], folder, files, partial(_fetch, place, files))


def _fetch(place: str, files: Sequence[str], folder: Path) -> None:
    from huggingface_hub import hf_hub_download

    for file in files:
        hf_hub_download(_HUB, f"{place}/{file}", local_dir=folder)
