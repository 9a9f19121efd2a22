"""Which clicks a save has had. A receipt is written with its change, so a crash keeps both or neither."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from cinecore.storage.journal.file import SaveFile

SENDERS_KEPT = 200
_due: ContextVar[tuple[str, int] | None] = ContextVar("receipt", default=None)


@contextmanager
def on_receipt(sender: str, number: int) -> Iterator[None]:
    """Have any change that the `with` block makes to a save note that it was for this click."""
    before = _due.set((sender, number))
    try:
        yield
    finally:
        _due.reset(before)


def write_receipt(file: SaveFile) -> None:
    """Note the click that a change is being made for, if there is one."""
    if due := _due.get():
        file.run("REPLACE INTO receipts VALUES (?, ?)", *due)
        sql = "DELETE FROM receipts WHERE rowid <= (SELECT rowid FROM receipts ORDER BY rowid DESC LIMIT 1 OFFSET ?)"
        file.run(sql, SENDERS_KEPT)


def has_receipt(file: SaveFile, sender: str, number: int) -> bool:
    """Say whether a save has had this click. A sender's clicks come in order, so a later one proves it too."""
    return bool(file.run("SELECT 1 FROM receipts WHERE sender = ? AND number >= ?", sender, number))
