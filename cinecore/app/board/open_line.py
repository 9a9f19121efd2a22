"""The line that the Director has open, beside the game or on the Script page, to say what really happened."""

from collections.abc import Callable, Sequence
from functools import partial

from cinecore.app.board.board import Board
from cinecore.app.board.edits import edit_button, make_edit
from cinecore.app.board.recorded_line import cutting
from cinecore.basics.errors import require
from cinecore.basics.words import one_line, tidy
from cinecore.core.state import DIRECTOR
from cinecore.script.events import Transition
from cinecore.script.lines import PRINTED, STORY, Line

LINES_SEARCHED = 100  # so that no click reads back through the night
_OPEN = "open line"  # the choice that holds the line, as it was when it was opened
_WORDS, _SPEAKER, _ASIDE, _KEEP = "Words of the line", "Speaker of the line", "How it is said", "Keep the line"


def is_open(board: Board, line: Line) -> bool:
    """Say whether this is the open line."""
    return _OPEN in board.choices and board.choices[_OPEN].id == line.id


def open_line(board: Board, line: Line) -> None:
    """Open a line. What has been typed into the one that was open is kept."""
    if is_open(board, line):
        return
    keep_open_line(board)
    board.choices[_OPEN] = line


def keep_open_line(board: Board) -> None:
    """Keep what has been typed into the open line, if there is one, and close it."""
    if _OPEN in board.choices and board.choices.keys() & {_WORDS, _SPEAKER, _ASIDE}:
        make_edit(board, partial(_keep, board, board.choices[_OPEN]))
    board.forget(_OPEN, _WORDS, _SPEAKER, _ASIDE)


def retell_button(board: Board) -> None:
    """Draw the button that opens the latest narration. scripts/input.js selects its words."""

    def retell() -> None:
        is_off = dict(board.table.view().settings).get("narrator") == "off"
        told = [line for line in board.table.save.public_lines(LINES_SEARCHED) if _is_narration(line, is_off)]
        open_line(board, require(told, "Nothing has been narrated lately.")[-1])

    tip = "Say what really happened: type over the latest narration"
    board.button("Retell", retell, name="Retell the last result", style="notes types-over", key="e", tip=tip)


def _is_narration(line: Line, narrator_is_off: bool) -> bool:
    if line.typed or line.struck or isinstance(line.event, Transition):
        return False
    if line.kind == "log":  # what would have been narrated is in sentences, and bookkeeping is not
        return narrator_is_off and line.event is not None and line.text.endswith(tuple('.!?…"”'))
    return line.kind == "action" or (line.kind == "dialogue" and line.reworded)


def line_form(board: Board, line: Line | None, *, roomy: bool = False) -> None:
    """Draw the form of the open line, as it now stands, or close it if it is gone.

    The form is under the page and not on it, so that new lines never move it. A `roomy` one asks how a line is said.
    """
    if line is None:
        board.forget(_OPEN, _WORDS, _SPEAKER, _ASIDE)
        return
    with board.box("open-line", "Fix this line", keyed=f"open {line.id}"):
        hint = "What was so good?" if line.kind == "mark" else "What was said?"
        board.paragraph("", name=_WORDS, default=_words_of(line), hint=hint, enter=_KEEP)
        with board.box("row nowrap"):
            if line.kind in (*STORY, "mark", "log"):
                nobody, players = "Who says it?", board.table.players
                board.field("", name=_SPEAKER, default=line.speaker, hint=nobody, offers=players, enter=_KEEP)
                if roomy:
                    board.field("", name=_ASIDE, default=line.aside, hint="How? whispering, O.S., V.O.", enter=_KEEP)
            edit_button(board, "Keep", partial(_keep, board, line), name=_KEEP, tip="Enter", closes=_OPEN)
            board.button("×", partial(board.forget, _OPEN), name="Leave the line", style="tiny", key="escape")
        if line.clip:
            cutting(board, line, line.clip)
        if line.kind != "log":
            with board.box("fixes"):
                _fixes(board, line)


def still_open(board: Board, shown: Sequence[Line]) -> Line | None:
    """Find the open line among the latest, unless it has been undone, struck or covered."""
    if _OPEN not in board.choices:
        return None
    if line := next((line for line in shown if is_open(board, line)), None):
        return line
    if board.choices[_OPEN].secret:
        earlier = board.table.latest_lines(DIRECTOR, LINES_SEARCHED) if board.uncovered else []
    else:
        earlier = board.table.save.public_lines(2 * LINES_SEARCHED)
    return next((line for line in earlier if is_open(board, line) and not line.struck), None)


def _words_of(line: Line) -> str:
    return "" if line.kind == "mark" else line.text


def _keep(board: Board, line: Line) -> None:
    """Write what the fields hold, if that is anything new."""
    words = tidy(board.choices.get(_WORDS, _words_of(line)))
    speaker = one_line(board.choices.get(_SPEAKER, line.speaker))
    aside = one_line(board.choices.get(_ASIDE, line.aside))
    if line.kind == "log" or (words, speaker, aside) != (_words_of(line), line.speaker, line.aside):
        board.table.editor.reword(line.id, words, speaker=speaker, aside=aside)


def _fixes(board: Board, line: Line) -> None:
    editor = board.table.editor

    def fix(label: str, edit: Callable[[], object], tip: str = "") -> None:
        def keep_and_edit() -> None:
            _keep(board, line)
            edit()

        edit_button(board, label, keep_and_edit, tip=tip, closes=_OPEN)

    if line.struck:
        fix("Restore", partial(editor.strike, line.id, struck=False))
        return
    edit_button(board, "Strike", partial(editor.strike, line.id), name="Strike the line", closes=_OPEN)
    if line.kind not in PRINTED:
        return
    if line.pin:
        fix("Unpin", partial(editor.pin, line.id, None), f"It is pinned {line.pin}")
    else:
        fix("Pin in", partial(editor.pin, line.id, "in"), "The highlights and the trailer will have it")
        fix("Pin out", partial(editor.pin, line.id, "out"), "Only the full script will have it")
    if line.kind in STORY:
        banter = partial(editor.make_banter, line.id, banter=not line.banter)
        fix("Not banter" if line.banter else "Banter", banter, "Banter is the players' own talk")
    if line.typed:
        fix("Make it a note", partial(editor.make_note, line.id), "For your eyes only")
        if line.secret:
            fix("Make it public", partial(editor.make_secret, line.id, secret=False))
        else:
            fix("Make it a secret", partial(editor.make_secret, line.id), "For the Director's Cut")
