"""A file's text, whichever program saved it."""

import gzip
import io
import re
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from cinecore.basics.errors import BadFile, Doubt

MAX_BYTES = 10_000_000
# With more to choose from, short Western files are misread.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOCUMENTS = {
    ".pdf": "a PDF",
    ".doc": "a Word file",
    ".docx": "a Word file",
    ".odt": "a LibreOffice document",
    ".pages": "a Pages document",
}
_ASSUMED = (
    "this file is not UTF-8, so it was read as Windows-1252; if any letters look wrong, save it as UTF-8 or a workbook"
)


@dataclass(frozen=True)
class Source:
    """A file's name and its text. A workbook has no text, and keeps its bytes."""

    name: str
    text: str
    workbook: bytes = field(default=b"", repr=False)
    doubts: tuple[Doubt, ...] = field(default=(), compare=False)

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
        from charset_normalizer import from_bytes

        if data.startswith(b"\x1f\x8b") and len(data) <= MAX_BYTES:
            data = _unpacked(name, data)
        if len(data) > MAX_BYTES:
            raise BadFile(name, (1, f"the file is larger than {MAX_BYTES // 1_000_000} MB"))
        if document := document_kind(name, data):
            raise BadFile(name, (1, f"this is {document}; copy its text and paste that, or save it as plain text"))
        if data.startswith(_WORKBOOK_STARTS) or name.lower().endswith(WORKBOOK_SUFFIXES):
            return cls(name, "", workbook=data)
        # Judged by how its text looks, good UTF-8 in a rare alphabet can lose. So next to none of it is judged.
        match = from_bytes(
            data, steps=1, chunk_size=1, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False
        ).best()
        if match is None or "\0" in str(match):
            raise BadFile(name, (1, "this is not readable text; save the file as UTF-8"))
        text = cleaned(str(match))
        if match.encoding == "cp1252":
            first = next((n for n, line in enumerate(text.split("\n"), 1) if not line.isascii()), 1)
            return cls(name, text, doubts=(Doubt(name, first, _ASSUMED),))
        return cls(name, text)


def document_kind(name: str, data: bytes) -> str | None:
    """Name the kind of a document that we do not read, such as "a PDF", or give None for any other file."""
    if data.startswith(b"%PDF-"):
        return "a PDF"
    if data.startswith(b"{\\rtf"):
        return "an RTF document"
    return _DOCUMENTS.get(Path(name).suffix.lower())


def cleaned(text: str) -> str:
    """Give text one kind of line break and of space, and take out the marks that cannot be seen."""
    text = re.sub(r"\r+\n|\r", "\n", text).rstrip("\x1a")
    return re.sub("[\xa0\u202f]", " ", text.replace("\ufeff", "").replace("\u200b", ""))


def _unpacked(name: str, data: bytes) -> bytes:
    """No more than shows that it is too large: a small gzip file can hold gigabytes."""
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise BadFile(name, (1, "this gzip file is damaged")) from error
