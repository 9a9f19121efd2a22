"""Where the data folder is, and which saves lie in it."""

import glob
import os
from contextlib import suppress
from pathlib import Path

SAVE_SUFFIX = ".cinecore"
PUT_ASIDE = ".format-"  # with a number, after the name of a save: that save as it was before it was upgraded


def data_folder() -> Path:
    """Give the folder where saves and the user's own YAML live."""
    if chosen := os.environ.get("CINECORE_DATA"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path  # it would slow every `import cinecore`

    return user_data_path("cinecore", appauthor=False)


def backups_folder(save: Path) -> Path:
    """Give the folder of a save's copies. A save in the trash has its own, since another may have taken its name."""
    if save.parent == data_folder() / "trash":
        return data_folder() / "backups" / "trash" / save.name
    return data_folder() / "backups" / save.name


def put_aside_from(save: Path) -> list[Path]:
    """List the copies that were put beside a save when it was upgraded."""
    return sorted(save.parent.glob(f"{glob.escape(save.name)}{PUT_ASIDE}*[0-9]"))


def save_files() -> list[Path]:
    """List the saves in the data folder, the one played last first."""
    played: dict[Path, int] = {}
    for path in data_folder().glob(f"[!.]*{SAVE_SUFFIX}"):  # macOS leaves a ._ file beside each on some disks
        with suppress(OSError):
            played[path] = path.stat().st_mtime_ns
    return sorted(played, key=played.__getitem__, reverse=True)
