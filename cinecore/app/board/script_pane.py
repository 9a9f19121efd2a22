"""The script so far, beside a game or under a phone's screen, and the line that adds to it."""

from collections.abc import Sequence
from functools import partial

from cinecore.app.board.board import Board
from cinecore.app.board.boom import boom_mic
from cinecore.app.board.canvas import classes
from cinecore.app.board.edits import undo_edit
from cinecore.app.board.last_word import last_word
from cinecore.app.board.notebook import notebook, notebook_button
from cinecore.app.board.open_line import is_open, line_form, open_line, retell_button, still_open
from cinecore.app.board.phone_lines import phone_lines
from cinecore.app.board.recorded_line import player, stand_in
from cinecore.app.server.media import address_of
from cinecore.basics.words import shortened
from cinecore.core.moves import Mark
from cinecore.core.state import DIRECTOR
from cinecore.script.elements import element_of
from cinecore.script.lines import Line
from cinecore.script.paragraphs import runs_on

LINES_SHOWN = 20


def script_so_far(board: Board, at_hand: Sequence[str] = (), speakers: Sequence[str] = ()) -> None:
    """Draw the end of the script, and a line to add to it.

    The notes about what is `at_hand` come first. The boom mic has keys for these `speakers`, after the players.
    """
    directs = board.viewer is DIRECTOR
    with board.box("script", "Script so far"):
        if directs:
            notebook(board, at_hand)
        with board.box("lines", "Latest lines", tabindex=0, role="log"), board.box("page"):
            lines = board.table.latest_lines(DIRECTOR if board.uncovered else None, LINES_SHOWN)
            last_kept = max((line.id for line in lines if line.clip and not line.clip.uncut), default=0)
            for place, line in enumerate(lines):
                script_line(board, line, joins=place > 0 and runs_on(line, [lines[place - 1]]))
                if line.clip:
                    player(board, line, line.clip, latest=line.id == last_kept)
            if not lines:
                board.text("The script is written here as you play.", "line-credit")
        if directs:
            line_form(board, still_open(board, lines))
            undo_edit(board)
            last_word(board)
            boom_mic(board, lines, speakers)
            with board.box("row nowrap typing"):
                board.entry("Dialogue line", hint="name: a line, or // a note", key="/")
                retell_button(board)
                notebook_button(board)
                board.button("🎬", Mark(), name="Mark this moment", key="m", tip="That was good; write it up later")
        elif board.seat:
            phone_lines(board, board.seat)


def script_line(board: Board, line: Line, *, joins: bool = False) -> None:
    """Draw one line on a "page". The Director can click it open. One that `joins` goes on from the line before."""
    element = element_of(line)
    words = element.text or stand_in(line)
    if line.kind == "dialogue" and not joins:
        board.text(element.name + element.beside, "line-cue", keyed=f"cue {line.id}")
    if element.aside:
        board.text(f"({element.aside})", "line-aside", keyed=f"aside {line.id}")
    pinned = {"pinned_in": line.pin == "in", "pinned_out": line.pin == "out"} if board.viewer is DIRECTOR else {}
    style = classes(
        f"line-{line.kind}", secret=line.secret, banter=line.banter, runs_on=joins, struck=line.struck, **pinned
    )
    if board.viewer is DIRECTOR:
        with board.box(style, keyed=str(line.id)):
            name, pressed = f"Fix: {shortened(line.text or line.speaker, 30)}", is_open(board, line) or None
            opens = partial(open_line, board, line)
            board.button(words, opens, name=name, style="line types-on", tip=line.note, pressed=pressed)
        if line.kept_by:
            verb = "marked" if line.kind == "mark" else "kept"
            board.text(f"{verb} by {line.kept_by}", "kept-by", keyed=f"kept {line.id}")
    else:
        board.text(words, style, tip=line.note, keyed=str(line.id))
    for attachment in line.attachments:
        board.image(address_of(attachment.hash), line.text)
