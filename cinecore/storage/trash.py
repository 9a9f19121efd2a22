"""What the user deletes goes to the trash. That mirrors the data folder, so everything knows its way back."""

from pathlib import Path

from cinecore.basics.errors import CinecoreError
from cinecore.files.paths import free_path, journal_of
from cinecore.storage.folder import PUT_ASIDE, SAVE_SUFFIX, backups_folder, data_folder, put_aside_from


def discard(path: Path) -> None:
    """Move a file from the data folder to the trash."""
    _move(path, data_folder() / "trash" / path.parent.relative_to(data_folder()))


def restore(path: Path) -> Path:
    """Move a file from the trash back to where it was, and give its new path."""
    return _move(path, data_folder() / path.parent.relative_to(data_folder() / "trash"))


def discarded() -> list[Path]:
    """List what is in the trash, but for a system's own files and those that go wherever their save goes."""
    found = [path for path in (data_folder() / "trash").rglob("[!.]*") if path.is_file()]
    companions = (f"{SAVE_SUFFIX}-journal", SAVE_SUFFIX + PUT_ASIDE)
    return sorted(path for path in found if not any(part in path.name for part in companions))


def _move(path: Path, folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # An older save's copy may lie here without its save, and must not be written over.
        taken = [one.name.partition(PUT_ASIDE)[0] for one in folder.iterdir()]
        moved = path.rename(free_path(folder, path.stem, path.suffix, besides=taken))
        for copy in put_aside_from(path):
            copy.rename(moved.with_name(moved.name + copy.name.removeprefix(path.name)))
        if journal_of(path).exists():  # a save that has crashed is not whole without it
            journal_of(path).rename(journal_of(moved))
        for copy in list(backups_folder(path).glob("*")):
            backups_folder(moved).mkdir(parents=True, exist_ok=True)
            copy.rename(free_path(backups_folder(moved), copy.stem, copy.suffix))
        return moved
    except OSError as error:
        raise CinecoreError(f"Cannot move {path.name}: {error.strerror}.") from error
