"""The script so far, beside a game or under a phone's screen, and the line that adds to it."""

from collections.abc import Sequence
from functools import partial

from cinecore.game import DIRECTOR
from cinecore.moves import Chime, Mark
from cinecore.script.lines import PRINTED, Line
from cinecore.ui.board.board import Board
from cinecore.ui.board.canvas import classes
from cinecore.ui.board.edits import FIXING, edit_button, undo_edit
from cinecore.ui.board.notebook import notebook, notebook_button
from cinecore.ui.server.media import address_of
from cinecore.words import shortened

LINES_SHOWN = 20


def script_so_far(board: Board, at_hand: Sequence[str] = ()) -> None:
    """Draw the end of the script, and a line to add to it. The notes about what is `at_hand` come first."""
    directs = board.viewer is DIRECTOR
    with board.box("script", "Script so far"):
        if directs:
            notebook(board, at_hand)
        with board.box("lines", "Latest lines", tabindex=0, role="log"), board.box("page"):
            lines = board.table.latest_lines(DIRECTOR if board.uncovered else None, LINES_SHOWN)
            for line in lines:
                _line(board, line)
            if not lines:
                board.text("The script is written here as you play.", "line-credit")
        if directs:
            undo_edit(board)
        with board.box("row nowrap"):
            if directs:
                board.entry("Dialogue line", hint="name: a line, or // a note", key="/")
                notebook_button(board)
                board.button("🎬", Mark(), name="Mark this moment", key="m", tip="That was good; write it up later")
            elif board.seat:
                board.entry("Dialogue line", lambda text: Chime(by=board.seat or "", text=text), hint="Your line")


def _line(board: Board, line: Line) -> None:
    if line.kind == "dialogue":
        board.text(line.speaker, "line-cue", keyed=f"cue {line.id}")
    if line.aside:
        board.text(f"({line.aside})", "line-aside", keyed=f"aside {line.id}")
    style = classes(f"line-{line.kind}", secret=line.secret)
    if board.viewer is DIRECTOR and line.typed and line.kind in PRINTED:
        with board.box(style, keyed=str(line.id)):
            board.choose(line.text, {FIXING: line.id}, name=f"Fix: {shortened(line.text, 30)}", style="line")
        if board.choices.get(FIXING) == line.id:
            _fixes(board, line)
    else:
        board.text(line.text, style, tip=line.note, keyed=str(line.id))
    for attachment in line.attachments:
        if attachment.media_type.startswith("image/"):
            board.image(address_of(attachment.hash), line.text)
        else:
            board.audio(address_of(attachment.hash), line.text)


def _fixes(board: Board, line: Line) -> None:
    editor = board.table.editor
    with board.box("fixes", "Fix this line"):
        edit_button(board, "Make it a note", partial(editor.make_note, line.id), tip="For your eyes only")
        if line.secret:
            edit_button(board, "Make it public", partial(editor.make_secret, line.id, secret=False))
        else:
            edit_button(board, "Make it a secret", partial(editor.make_secret, line.id), tip="For the Director's Cut")
        board.button("×", partial(board.forget, FIXING), name="Leave the line", style="tiny", key="escape")
