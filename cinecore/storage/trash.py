"""Nothing is deleted for good. The trash folder mirrors the data folder, so everything knows its way back."""

from pathlib import Path

from cinecore.content.paths import free_path
from cinecore.errors import CinecoreError
from cinecore.storage.folder import data_folder


def discard(path: Path) -> None:
    """Move a file from the data folder to the trash."""
    _move(path, data_folder() / "trash" / path.parent.relative_to(data_folder()))


def restore(path: Path) -> Path:
    """Move a file from the trash back to where it was, and give its new path."""
    return _move(path, data_folder() / path.parent.relative_to(data_folder() / "trash"))


def discarded() -> list[Path]:
    """List what is in the trash."""
    return sorted(path for path in (data_folder() / "trash").rglob("*") if path.is_file())


def _move(path: Path, folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return path.rename(free_path(folder, path.stem, path.suffix))
    except OSError as error:
        raise CinecoreError(f"Cannot move {path.name}: {error.strerror}.") from error
