"""The parts that every live screen has."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from urllib.parse import quote

from cinecore.errors import MOVED_ON, require
from cinecore.game import DIRECTOR, Move, Player
from cinecore.moves import Mark, Rename, Say
from cinecore.script.lines import Line
from cinecore.ui.board.board import Board
from cinecore.ui.board.canvas import Box, classes
from cinecore.ui.board.clicks import Click, Handler
from cinecore.ui.server.media import address_of
from cinecore.ui.server.tables import file_name
from cinecore.words import joined

LINES_SHOWN = 20


@contextmanager
def live_screen(board: Board) -> Iterator[None]:
    """Lay out the game, drawn in the `with` block, on the left, and the script so far on the right."""
    with board.box("live"):
        with board.box("stage"):
            yield
        script_so_far(board)


def top_bar(board: Board, title: str, *, secrets: bool = True, peeks: Sequence[str] = ()) -> Box:
    """Draw the title, with undo and redo, as a Box for more buttons. `peeks` are the choices that show secrets."""
    table, undo, redo = board.table, board.table.next_undo, board.table.next_redo

    # Some moves, such as a chip, make no screen stale. Even so, a button steps only over the move that it named.
    def step_back(click: Click) -> None:
        require(table.next_undo == undo, MOVED_ON)
        table.undo(seen=click.seen)

    def step_on(click: Click) -> None:
        require(table.next_redo == redo, MOVED_ON)
        table.redo(seen=click.seen)

    bar = board.box("bar")
    with bar:
        with board.box("row nowrap grow titles"):
            board.heading(title, "clip")
            board.text(table.name, "soft clip", tip="The name of this save")
        board.own_button("Big screen", "big screen", "project", address=f"big-screen?save={quote(file_name(table))}")
        if board.uncovered or (secrets and any(map(board.choices.get, peeks))):
            board.button("Hide secrets", partial(board.forget, "uncovered", *peeks), style="secrets", key="h")
        elif secrets:
            board.choose("Show secrets", {"uncovered": True}, style="secrets")  # no key, which might be hit by mistake
        _step_button(board, joined(": ", "Undo", undo), "undo", undo, "z", step_back)
        _step_button(board, "Redo", "redo", redo, "y", step_on)
    return bar


def _step_button(board: Board, label: str, verb: str, move: str | None, key: str, step: Handler) -> None:
    name = joined(": ", verb.title(), move)
    why_not = None if move else f"There is nothing to {verb}."
    board.control(label, step, name, f"{verb} clip", key, move or "", why_not, repeats=True)


def script_so_far(board: Board) -> None:
    """Draw the end of the script, and a line to add to it for whoever may."""
    viewer = DIRECTOR if board.uncovered else None
    with board.box("script", "Script so far"):
        with board.box("lines", "Latest lines", tabindex=0, role="log"), board.box("page"):
            lines = board.table.latest_lines(viewer, LINES_SHOWN)
            for line in lines:
                _line(board, line)
            if not lines:
                board.text("The script is written here as you play.", "line-credit")
        with board.box("row nowrap"):
            if board.viewer is DIRECTOR:
                board.entry("Dialogue line", hint="name: a line   or an action   ( / )", key="/")
                board.button("🎬", Mark(), name="Mark this moment", key="m", tip="That was good; write it up later")
            elif board.seat:
                board.entry("Dialogue line", partial(Say.typed, board.seat), hint="Your line")


def _line(board: Board, line: Line) -> None:
    if line.kind == "dialogue":
        board.text(line.speaker, "line-cue", keyed=f"cue {line.id}")
    if line.aside:
        board.text(f"({line.aside})", "line-aside", keyed=f"aside {line.id}")
    board.text(line.text, classes(f"line-{line.kind}", secret=line.secret), tip=line.note, keyed=str(line.id))
    for attachment in line.attachments:
        if attachment.media_type.startswith("image/"):
            board.image(address_of(attachment.hash), line.text)
        else:
            board.audio(address_of(attachment.hash), line.text)


def rename_field(board: Board, name: str) -> None:
    """Draw a field and a button that rename a player."""
    board.name("New name", enter="Rename")
    board.submit("Rename", "New name", lambda to: Rename(name=name, to=to))


def leave_or_return(board: Board, player: Player, leave: Move, come_back: Move) -> None:
    """Draw the button for someone who is here to leave, or for someone who is away to return."""
    if player.away:
        board.button("Returns", come_back)
    else:
        board.button("Leaves", leave)
