"""The keepsake on the Premiere page: its lines, each of which can be swapped, and offering it to the phones."""

from functools import partial

from cinecore.app.board import Board
from cinecore.app.board.keepsakes import keepsake_file
from cinecore.app.server.rooms import Offer
from cinecore.basics.errors import require
from cinecore.basics.words import one_line, shortened
from cinecore.core.keepsakes import keepsake_of, swap
from cinecore.media.film.keepsake import Keepsake, keepsake_png
from cinecore.script.lines import Line
from cinecore.script.screenplay import CutOptions, file_stem

MOST_OFFERED = 60  # other lines


def keepsake_panel(board: Board, options: CutOptions) -> None:
    """Draw the panel, for the cut and the part that have been chosen."""
    save, room = board.table.save, board.room

    def made() -> Keepsake:
        return keepsake_of(board.table, options)

    def offer() -> None:
        keepsake = made()
        reel = max((line.reel for line in keepsake.film.script), default=1)
        is_over = options.cut != "directors" or reel <= save.last_finished
        require(is_over, "The game is not over, and the Director's Cut gives its secrets away.")
        script = save.script(CutOptions(options.cut, reel=reel, night=options.night, banter=options.banter))
        room.offer = Offer(file_stem(script), keepsake_png(keepsake), script.export("pdf"), save.last_finished)

    with board.box("panel", "The keepsake"):
        with board.box("row"):
            board.heading("The keepsake", "grow")
            is_open = board.toggle("Swap a line")
            if room.on_offer(board.table):
                board.button("Take it off the phones", room.withdraw_the_offer)
            else:
                board.button(
                    "Offer it to the phones",
                    offer,
                    tip="Each player can then save it, and the script, until the next game starts",
                )
            board.download("Download the keepsake", lambda: keepsake_file(made()), style="primary")
        if is_open:
            _lines(board, board.remembered("keepsake", (save.edition, options), lambda _: made()))


def _lines(board: Board, keepsake: Keepsake) -> None:
    def choose(line: Line, label: str) -> None:
        swap(board.table, line, others[label])

    shown = {line.id for line in keepsake.lines}
    best = keepsake.film.script.best
    others = line_menu([line for line in best if line.id not in shown and line.text != keepsake.ending])
    for line in keepsake.lines:
        with board.box("row nowrap"):
            board.text(one_line(line.on_one_row), "grow clip")
            board.menu("Swap for…", list(others), partial(choose, line), name=f"Swap: {shortened(line.text, 30)}")


def line_menu(lines: list[Line]) -> dict[str, Line]:
    """Give the first of some lines, by the words that a menu shows for each."""
    return {shortened(one_line(line.on_one_row), 90): line for line in lines[:MOST_OFFERED] if line.text}
