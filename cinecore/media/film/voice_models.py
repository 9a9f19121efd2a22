"""The files of Piper's voices: where they are kept, and downloading them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from shutil import rmtree

from cinecore.basics.errors import CinecoreError, require
from cinecore.basics.words import listed, plural
from cinecore.media.film.voices import MODEL_NAME, Voice
from cinecore.media.sound.studio import configure_the_studio

_HUB = "rhasspy/piper-voices"
_MEGABYTES = {"x_low": 30, "low": 65, "medium": 65, "high": 115}
_FILES = (".onnx.json", ".onnx")
_UNFINISHED = "unfinished download"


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


def download(model: str, folder: Path) -> None:
    """Fetch a model. Its files appear only when both are whole."""
    configure_the_studio()
    from huggingface_hub import hf_hub_download

    parts = require(MODEL_NAME.fullmatch(model), f'There is no voice "{model}".')
    place = "/".join(parts.group("language", "locale", "speaker", "quality"))
    try:
        files = [hf_hub_download(_HUB, f"{place}/{model}{end}", local_dir=folder / _UNFINISHED) for end in _FILES]
        for file in map(Path, files):
            file.replace(folder / file.name)
    except Exception as error:  # the hub's client raises those of the libraries under it
        raise CinecoreError(
            f"The voice {model} could not be downloaded. Check its name, the internet connection and the disk."
        ) from error
    finally:
        forget_unfinished(folder)


def forget_unfinished(folder: Path) -> None:
    """Remove what a download has left in a folder of voices."""
    rmtree(folder / _UNFINISHED, ignore_errors=True)
