"""The recorded lines, on the Script page."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from zipfile import ZipFile

from cinecore.app.board import Board
from cinecore.app.common.script_editor import listing, open_among
from cinecore.app.server.transcriber import transcriber
from cinecore.core.boom import Boom
from cinecore.core.state import DIRECTOR
from cinecore.core.table import Table
from cinecore.files.paths import slug
from cinecore.script.export import Script

_ERASING = "erasing all"


def recordings(board: Board, cut: str, newest: Callable[[], Script]) -> None:
    """List the recorded lines of a cut, each to be played or clicked open. Those with no words come first."""
    table, boom = board.table, Boom(board.table.save)

    def bundle() -> tuple[bytes, str]:
        script = newest()
        return with_its_sound(table, script), f"{slug(script.title)}.zip"

    if not boom.has_sound():
        board.text("Nothing has been recorded. During play, click Listen under the script.")
        return
    if boom.awaited():
        transcriber.wake(table)
        board.text(transcriber.status().words or "Some words are still being written.", "soft")
    with board.box("row"):
        board.download("The script with its sound", bundle)
        if board.choices.get(_ERASING):
            board.text("All the sound in this save will be gone for good, with any video that has it. The words stay.")
            board.button("Delete them for good", boom.erase_all, style="primary", forget=[_ERASING])
            board.button("Keep them", partial(board.forget, _ERASING))
        else:
            board.choose("Delete all recordings…", {_ERASING: True})
    lines = [line for line in boom.lines() if cut == "directors" or not line.secret]
    listing(board, sorted(lines, key=lambda line: bool(line.text)), "Page of recordings")
    open_among(board, lines)


def with_its_sound(table: Table, script: Script) -> bytes:
    """Give a zip of a script as text, with a file for each recorded line, in order, whether or not it has words."""
    lines = [entry.line for entry in script.log if not (entry.undone or entry.line.struck)]
    recorded = [line for line in lines if line.clip and (script.cut == "directors" or not line.clip.uncut)]
    written = BytesIO()
    with ZipFile(written, "w") as bundle:
        bundle.writestr("script.txt", script.export("txt"))
        for number, line in enumerate(recorded, 1):
            if sound := Boom(table.save).sound_of(line.id, DIRECTOR):
                bundle.writestr(f"{number:03}-{slug(line.on_one_row[:60])}.{sound.extension}", sound.data)
    return written.getvalue()
