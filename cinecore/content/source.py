"""A file's text, whichever program saved it."""

import codecs
import gzip
import io
import re
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from cinecore.errors import BadFile

MAX_BYTES = 10_000_000
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


@dataclass(frozen=True)
class Source:
    """A file's name and its text."""

    name: str
    text: str

    @classmethod
    def at(cls, path: str | Path) -> Self:
        """Read the file at this path."""
        try:
            with Path(str(path)).open("rb") as file:
                return cls.of(str(path), file.read(MAX_BYTES + 1))
        except OSError as error:
            raise BadFile(str(path), (1, f"cannot be read: {error.strerror}")) from error

    @classmethod
    def of(cls, name: str, data: bytes) -> Self:
        """Read a file from its bytes, such as an upload."""
        if data.startswith(b"\x1f\x8b") and len(data) <= MAX_BYTES:
            data = _unpacked(name, data)
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise BadFile(name, (1, "this is not a text file; save a spreadsheet as CSV"))
        if len(data) > MAX_BYTES:
            raise BadFile(name, (1, f"the file is larger than {MAX_BYTES // 1_000_000} MB"))
        try:
            text = data.decode(_encoding(data))
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise BadFile(name, (line, "this is not readable text; save the file as UTF-8")) from error
        if "\0" in text:
            raise BadFile(name, (1, "this is not a text file"))
        text = re.sub(r"\r+\n|\r", "\n", text).rstrip("\x1a")
        return cls(name, re.sub("[\xa0\u202f]", " ", text.replace("\ufeff", "").replace("\u200b", "")))


def _unpacked(name: str, data: bytes) -> bytes:
    """No more than shows that it is too large: a small gzip file can hold gigabytes."""
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise BadFile(name, (1, "this gzip file is damaged")) from error


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    # Any real UTF-8 letter settles it: read as Windows-1252, it would silently turn to nonsense.
    return "cp1252" if data.decode("utf-8", "ignore").isascii() else "utf-8"
