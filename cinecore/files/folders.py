"""The files beside a content file, on the disk or in a zip. No name reaches outside them."""

import io
import stat
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from cinecore.basics.errors import BadFile, Refused, require
from cinecore.basics.words import fold
from cinecore.files.paths import stays_inside

MAX_UNPACKED_BYTES = 300_000_000
MAX_ZIP_BYTES = 310_000_000  # with room for the names of the most files
MAX_FILES = 2_000

_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
_UTF_8_FLAG, _LOCKED_FLAG = 0x800, 0x1


def file_in(folder: Path, name: str) -> Path:
    """Give the path of a plain file in a folder or below it, or refuse."""
    require(stays_inside(name), "It is outside the folder.")
    path = folder
    try:
        for step in PurePosixPath(name).parts:
            path /= step
            require(not path.is_symlink(), "It is a link, which may lead out of the folder.")
        # Windows has other kinds of link.
        require(path.is_file() and path.resolve().is_relative_to(folder.resolve()), "There is no such file.")
    except OSError as error:
        raise Refused(f"{error.strerror}.") from error
    return path


def is_zip(data: bytes) -> bool:
    """Say whether these are the first bytes of a zip file."""
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unzipped(name: str, data: bytes) -> dict[str, bytes]:
    """Unpack a zip in memory, without the files that a system adds for itself, or raise BadFile."""
    try:
        require(len(data) <= MAX_ZIP_BYTES, f"the zip is larger than {MAX_ZIP_BYTES // 10**6} MB")
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {path: one for one in archive.infolist() if _is_wanted(path := _path_of(one))}
            _check(members)
            # Never more than it is said to hold: that is what has been counted.
            return {path: archive.open(one).read(one.file_size) for path, one in members.items()}
    except Refused as refusal:
        raise BadFile(name, (1, str(refusal))) from refusal
    except _ZIP_FAULTS as error:
        raise BadFile(name, (1, "this zip file is damaged")) from error


def _check(members: Mapping[str, zipfile.ZipInfo]) -> None:
    require(len(members) <= MAX_FILES, f"the zip holds more than {MAX_FILES:,} files")
    size = sum(one.file_size for one in members.values())
    require(size <= MAX_UNPACKED_BYTES, f"the zip holds more than {MAX_UNPACKED_BYTES // 10**6} MB once unpacked")
    for path, one in members.items():
        require(".." not in path.split("/") and path[0] != "/", f'"{path}" would lie outside the zip\'s own folder')
        require(not stat.S_ISLNK(one.external_attr >> 16), f'"{path}" is a link; put the file itself in the zip')
        require(not one.flag_bits & _LOCKED_FLAG, "the zip has a password; make it again without one")
        # The other methods are unpacked with no limit on memory.
        usual = one.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        require(usual, "the zip is packed in an unusual way; make it again with the usual method, Deflate")


def _path_of(member: zipfile.ZipInfo) -> str:
    path = member.filename
    if not member.flag_bits & _UTF_8_FLAG:
        try:
            path = path.encode("cp437").decode()  # macOS writes UTF-8 without saying so
        except UnicodeError:
            path = member.filename
    return path.replace("\\", "/").removeprefix("./")  # PowerShell writes backslashes


def _is_wanted(path: str) -> bool:
    hidden = any(step == "__MACOSX" or (step.startswith(".") and step != "..") for step in path.split("/"))
    return not hidden and fold(path.rpartition("/")[2]) not in ("", "thumbs.db", "desktop.ini")


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Pack files as a zip. The same files always give the same bytes."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
