"""The videos that the app keeps. Each has a list of the sound and the photos in it, so that an erasure can find it."""

from collections.abc import Iterable
from pathlib import Path

from cinecore.basics.errors import Refused
from cinecore.files.paths import write_whole
from cinecore.script.lines import Line
from cinecore.storage.folder import data_folder

_LIST = ".holds"


def films_folder() -> Path:
    """Give the folder of the videos that were made on the Premiere page."""
    return data_folder() / "films"


def sounds_of(lines: Iterable[Line]) -> set[str]:
    """Give the words by which a video's list knows the sound of these lines."""
    return {f"{line.clip.recording}/{line.id}" for line in lines if line.clip}


def list_of(video: Path) -> Path:
    """Give the hidden file that says what a video holds."""
    return video.with_name(f".{video.name}{_LIST}")


def write_its_list(video: Path, held: Iterable[str]) -> None:
    """Note the `sounds_of` a video's lines, and the hashes of its photos."""
    write_whole(list_of(video), "\n".join(held).encode())


def delete_videos_with(erased: Iterable[str]) -> None:
    """Delete each video that holds one of these sounds or photos."""
    erased = set(erased)
    for its_list in films_folder().glob(f".*{_LIST}"):
        video = its_list.with_name(its_list.stem[1:])
        try:
            if erased.intersection(its_list.read_text(encoding="utf-8").split()):
                video.unlink(missing_ok=True)
                its_list.unlink()
        except OSError as error:
            raise Refused(f"It is still there, because {video} cannot be deleted: {error.strerror}.") from error
