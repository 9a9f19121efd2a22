"""The trailer as a strip of stills, from which the Director drops a line or to which they add one."""

from functools import partial

from cinecore.app.board import Board
from cinecore.app.common.keepsake_panel import line_menu
from cinecore.basics.words import one_line, shortened
from cinecore.media.film.drawing import draw
from cinecore.media.film.film import Film
from cinecore.media.film.shots import Shot


def trailer_strip(board: Board, film: Film) -> None:
    """Draw a still for each line and title. Dropping or adding a line pins it, so the script's trailer follows."""
    editor, stills = board.table.editor, board.remembered("stills", film, _stills)
    shown = {shot.line.id for shot, _ in stills if shot.line}
    others = line_menu([line for line in film.script.best if line.id not in shown])
    with board.box("panel", "The trailer's shots"):
        with board.box("row"):
            board.heading(f"The trailer: about {film.seconds:.0f} seconds", "grow")
            board.menu("Add a line…", list(others), lambda label: editor.pin(others[label].id), name="Add a line")
        with board.box("film-strip"):
            for shot, svg in stills:
                words = one_line(shot.line.on_one_row) if shot.line else " ".join(shot.frame.words)
                with board.box("column"):
                    board.art("", "", str, svg)
                    board.text(shortened(words, 90), "small grow")
                    if shot.line:
                        drop = partial(editor.pin, shot.line.id, "out")
                        board.button("Drop", drop, name=f"Drop: {shortened(words, 40)}", style="tiny")


def _stills(film: Film) -> list[tuple[Shot, str]]:
    starts = [shot for shot, before in zip(film.shots, [None, *film.shots], strict=False) if _starts(shot, before)]
    return [(shot, draw(shot.frame, film.wardrobe)) for shot in starts]


def _starts(shot: Shot, before: Shot | None) -> bool:
    return before is None or shot.line is None or shot.line is not before.line
