"""Editing on the Script page. A line opens in the same form as beside the game, with the means to arrange it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cinecore.app.board import Board
from cinecore.app.board.notebook import one_note
from cinecore.app.board.open_line import is_open, line_form
from cinecore.app.board.recorded_line import player
from cinecore.app.board.script_pane import script_line
from cinecore.basics.errors import MOVED_ON, require
from cinecore.basics.words import fold, joined
from cinecore.script.export import Script
from cinecore.script.lines import Line
from cinecore.script.parts import Part
from cinecore.script.private_notes import search

LINES_A_PAGE = 25
LINES_BEFORE_A_MARK = 3
KINDS = {"action": "Action or dialogue", "heading": "Scene heading", "transition": "Transition", "credit": "Credit"}
_NEW = ("Kind", "New speaker", "New manner", "New words")  # the fields of a line that is to be inserted


def lines_of(board: Board, cut: str) -> list[Line]:
    """Give all that can be edited in a cut."""
    table = board.table
    source = (table.save.edition, cut)
    return board.remembered("lines", source, lambda _: [line for _, line in table.editor.lines(cut)])


def undo_button(board: Board) -> None:
    """Draw the button that takes the last edit back, and only that one."""
    editor = board.table.editor
    last = editor.next_undo

    def undo() -> None:
        require(editor.next_undo == last, MOVED_ON)
        editor.undo()

    why_not = None if last else "There is no edit to undo."
    board.button(joined(": ", "Undo", last), undo, style="undo clip", tip=last or "", why_not=why_not, repeats=True)


def listing(board: Board, lines: Sequence[Line], name: str) -> None:
    """Draw a page of lines, any of which can be clicked open."""
    shown = board.one_page_of(lines, LINES_A_PAGE, name)
    with board.box("manuscript", "Lines", keyed=f"{name} {board.choices.get(name)}"), board.box("page"):
        for line in shown:
            script_line(board, line)
            if line.clip:
                player(board, line, line.clip, latest=False)


def open_among(board: Board, lines: Sequence[Line]) -> Line | None:
    """Draw the form of whichever of these lines is open, and give that line."""
    line = next((line for line in lines if is_open(board, line)), None)
    if line:
        line_form(board, line, roomy=True)
    return line


def edit(board: Board, cut: str, part: Part) -> None:
    """List a cut's lines, with a search."""
    lines = [line for line in lines_of(board, cut) if part.holds(line)]
    with board.box("row"):
        wanted = fold(board.field("", name="Search the script", hint="Search for words or a speaker"))
    board.lasting("the search", wanted, ["Page"])
    found = [line for line in lines if wanted in fold(line.on_one_row)] if wanted else lines
    if lines and not found:
        board.text("No line has that in it.", "soft")
    listing(board, found, "Page")
    if line := open_among(board, lines):
        _arranging(board, lines, line)
    elif not lines:
        _insert(board, 0)


def _arranging(board: Board, lines: Sequence[Line], line: Line) -> None:
    editor, at = board.table.editor, lines.index(line)
    # A line moves within its own Movie or game, and goes to another only with "Move to a Scene".
    above = lines[at - 1] if at and lines[at - 1].reel == line.reel else None
    below = next((one for one in lines[at + 1 : at + 2] if one.reel == line.reel), None)
    headings = (one for one in lines if one.kind == "heading")
    scenes = {f"{place}. {heading.text}": heading.id for place, heading in enumerate(headings, 1)}
    board.lasting("the arranging", line.id, ["Insert after", "Start a Scene here", "Heading", *_NEW])
    with board.box("row", "Arrange this line"):
        up = partial(editor.move_before, line.id, above.id if above else 0)
        down = partial(editor.move, line.id, below.id if below else 0)
        board.button("Move up", up, style="tiny", why_not=None if above else "It is the first.", repeats=True)
        board.button("Move down", down, style="tiny", why_not=None if below else "It is the last.", repeats=True)
        to_the_top = "Move to the top of a Scene"
        board.menu("Move to a Scene…", list(scenes), lambda one: editor.move(line.id, scenes[one]), name=to_the_top)
        is_inserting = board.toggle("Insert after", style="toggle tiny")
        is_splitting = board.toggle("Start a Scene here", style="toggle tiny")
    if is_inserting:
        _insert(board, line.id)
    if is_splitting:
        with board.box("row bottom"):
            heading = board.field("Heading", hint="INT. CELLAR - NIGHT", enter="Split the Scene", focus=True)
            split = partial(editor.insert_before, line.id, heading, kind="heading")
            board.button("Split the Scene", split, forget=["Heading", "Start a Scene here"])


def _insert(board: Board, after: int) -> None:
    with board.box("row bottom"):
        kind: Any = board.select("Kind", KINDS)
        speaker = aside = ""
        if kind == "action":
            speaker = board.field("Speaker", name="New speaker", hint="Nobody: it is action")
            aside = board.field("How it is said", name="New manner")
    with board.box("row bottom"):
        words = board.paragraph("Words", name="New words", enter="Insert")
        insert = partial(board.table.editor.insert, after, words, kind=kind, speaker=speaker, aside=aside)
        board.button("Insert", insert, style="primary", forget=[*_NEW, "Insert after"])


def marks(board: Board, cut: str) -> None:
    """List the marked moments, each after its Scene's heading and the lines that led up to it."""
    lines = [line for line in lines_of(board, cut) if not line.struck]
    shown: dict[int, Line] = {}
    heading: list[Line] = []
    for at, line in enumerate(lines):
        if line.kind == "heading":
            heading = [line]
        elif line.kind == "mark":
            shown |= {one.id: one for one in (*heading, *lines[max(0, at - LINES_BEFORE_A_MARK) : at + 1])}
    if shown:
        board.text("Click a 🎬 to write it in.", "soft")
        listing(board, [line for line in lines if line.id in shown], "Page of marks")
    else:
        board.text("No marks are waiting. During play, press M when something was good, and write it up here.")
    open_among(board, lines)


def notes(board: Board) -> None:
    """List the Director's notes, newest first, with a search."""
    kept = [note for _, note in board.table.editor.notes()][::-1]
    if not kept:
        board.text("There are no notes yet. During play, type // and a few words. They are in no script or export.")
        return
    with board.box("row"):
        found = search(kept, board.field("", name="Search the notes", hint="Search your notes"))
    if not found:
        board.text("No note has those words.", "soft")
    for note in board.one_page_of(found, LINES_A_PAGE, "Page of notes"):
        one_note(board, note)


def title_page(board: Board, script: Script, part: Part) -> None:
    """Draw the title, the logline, the Director and a closing credit. Each is kept as soon as it is left."""
    editor = board.table.editor
    lines = sorted(filter(part.holds, lines_of(board, "directors")), key=lambda line: (line.reel, line.night))
    reels = {line.reel for line in lines}
    reel = part.reel or (min(reels) if len(reels) == 1 else None)
    credit = partial(editor.insert, lines[-1].id if lines else 0, kind="credit")
    fields: dict[str, tuple[str, Callable[[str], object]]] = {
        "Title": (script.title, partial(editor.set_title, reel=reel)),
        "Logline": (script.logline, partial(editor.set_logline, reel=reel)),
        "Directed by": (script.director, editor.set_director),
    }
    with board.box("panel title-page"):
        for label, (value, keep) in fields.items():
            board.saved_field(label, value, keep, name=f"{label} of {part}", spoken=label)
        board.saved_field("Add to the closing credits", "", credit, hint="Snacks by Di", rows=2)
        board.text("Each is kept as soon as you leave it.", "small soft")
