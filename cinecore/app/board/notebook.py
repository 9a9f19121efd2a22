"""The Director's notebook. None of it reaches the browser until it is opened, or the secrets are shown."""

from collections.abc import Sequence
from functools import partial

from cinecore.app.board.board import Board
from cinecore.app.board.edits import FIXING, edit_button
from cinecore.basics.words import counted, shortened
from cinecore.core.moves import Note
from cinecore.script.lines import Line
from cinecore.script.private_notes import search

NOTEBOOK = "notebook"  # the choice that holds whether it is open
NOTES_SHOWN = 12


def notebook_button(board: Board) -> None:
    """Draw the button that opens the notebook. Its count shows that a typed note has been kept."""
    count = board.table.save.typed_notes()
    flip = partial(board.choices.update, {NOTEBOOK: not _is_open(board)})
    label, tip = f"✎ {count or ''}".strip(), "Your private notes"
    board.button(label, flip, name="Notes", style="notes", tip=tip, pressed=_is_open(board), repeats=True)


def notebook(board: Board, at_hand: Sequence[str]) -> None:
    """Draw the notebook if it is open: the notes about what is at hand, then the latest typed, then the rest."""
    if not _is_open(board):
        return

    def place(note: Line) -> tuple[int, int]:
        if note.about in at_hand:
            return 0, at_hand.index(note.about)
        return (1, -order[note.id]) if note.typed else (2, 0)

    notes = board.table.save.notes()
    order = {note.id: number for number, note in enumerate(notes)}
    with board.box("notebook", "Your notes"):
        with board.box("row nowrap"):
            wanted = board.field("", name="Search the notes", hint="Search your notes")
            board.button("Cover", partial(board.choices.update, {NOTEBOOK: False}), name="Cover the notes", key="h")
        found = sorted(search(notes, wanted), key=place)
        with board.box("column pages", "Notes found", tabindex=0):
            for note in found[:NOTES_SHOWN]:
                one_note(board, note)
            if found[NOTES_SHOWN:]:
                board.text(f"Search to find the other {counted(len(found) - NOTES_SHOWN, 'note')}.", "small soft")
            elif not found:
                empty = "Type // and a few words in the line below. Only you will ever see them."
                board.text("No note has those words." if notes else empty, "small soft")


def one_note(board: Board, note: Line) -> None:
    """Draw a note, which a click opens for rewording."""
    with board.box("note", keyed=f"note {note.id}"):
        if note.about:
            board.text(note.about, "label clip")
        if board.choices.get(FIXING) != note.id:
            board.choose(note.text, {FIXING: note.id}, name=f"Edit the note: {shortened(note.text, 30)}", style="line")
            return
        field, editor = f"Note {note.id}", board.table.editor
        board.lasting("the note", (note.id, note.text), [field])
        text = board.paragraph("", name=field, default=note.text, enter="Keep the note")
        with board.box("row"):
            edit_button(board, "Keep", partial(editor.reword, note.id, text), name="Keep the note")
            edit_button(board, "Strike", partial(editor.strike, note.id), name="Strike the note")
            board.button("Cancel", partial(board.forget, FIXING, field), name="Leave the note", style="tiny")


def notes_about(board: Board, subject: str) -> None:
    """Draw the notes about someone or something, covered unless the notebook is open, and a line to add one."""
    notes = [note for note in board.table.save.notes() if note.about == subject]
    with board.box("column notes-about", f"Notes about {subject}"):
        if _is_open(board):
            for note in notes:
                board.text(note.text, "note")
        elif notes:
            board.choose(
                f"Show my {counted(len(notes), 'note')}", {NOTEBOOK: True}, name="Show the notes", style="tiny"
            )
        board.entry("Add a note", lambda text: Note(text=text, about=subject), hint="Add a private note (Enter)")


def _is_open(board: Board) -> bool:
    if NOTEBOOK in board.choices:
        return bool(board.choices[NOTEBOOK])
    return board.uncovered and bool(board.table.save.notes())
