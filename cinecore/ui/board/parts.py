"""The parts that every live screen has."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from cinecore.cards import DECK
from cinecore.game import DIRECTOR
from cinecore.moves import Mark, Rename, Say
from cinecore.ui.board.board import Board, Box
from cinecore.ui.board.tab import Asking, Click

LINES_SHOWN = 20


@contextmanager
def live_screen(board: Board) -> Iterator[None]:
    """The game on the left, and the script so far on the right."""
    with board.box("live"):
        with board.box("stage"):
            yield
        script_so_far(board)


def top_bar(board: Board, title: str, *, secrets: bool = True, peeks: Sequence[str] = ()) -> Box:
    """The title, with undo and redo. Buttons drawn inside it go at the right. `peeks` are choices that show secrets."""
    undo, redo = board.table.next_undo, board.table.next_redo
    bar = board.box("bar")
    with bar:
        board.heading(title, "grow clip")
        if secrets and (board.uncovered or any(map(board.choices.get, peeks))):
            board.button("Hide secrets", partial(board.forget, "uncovered", *peeks), style="secrets", key="h")
        elif secrets:
            board.choose("Show secrets", {"uncovered": True}, style="secrets", key="h")
        for label, what, step, key in (("Undo", undo, board.table.undo, "z"), ("Redo", redo, board.table.redo, "y")):
            board.control(
                f"Undo: {undo}" if undo and key == "z" else label,
                lambda click, step=step: step(seen=click.seen),  # type: ignore[misc]
                f"{label}: {what}" if what else label,
                f"{label.lower()} clip",
                key,
                tip=what or "",
                why_not=None if what else f"There is nothing to {label.lower()}.",
                repeats=True,
            )
    return bar


def script_so_far(board: Board) -> None:
    viewer = DIRECTOR if board.uncovered else None
    with board.box("script", "Script so far"):
        with board.box("lines", tabindex=0, role="log", **{"aria-label": "Latest lines"}), board.box("page"):
            for line in board.table.latest_lines(viewer, LINES_SHOWN):
                if line.kind == "dialogue":
                    board.text(line.speaker, "line-cue")
                if line.aside:
                    board.text(f"({line.aside})", "line-aside")
                board.text(line.text, f"line-{line.kind}{' secret' * line.secret}", tip=line.note)
        with board.box("row nowrap"):
            if board.viewer is DIRECTOR:
                board.entry("Dialogue line", hint="name: a line   or an action   ( / )", key="/")
                board.button("🎬", Mark(), name="Mark this moment", key="m", tip="That was good; write it up later")
            elif board.seat:
                board.entry("Dialogue line", partial(Say.typed, board.seat), hint="Your line")


def rename_field(board: Board, name: str) -> None:
    board.name("New name", enter="Rename")
    board.submit("Rename", "New name", lambda to: Rename(name=name, to=to))


def interruptions(board: Board) -> None:
    """A refusal, or a question that a move is waiting on. They float above the screen, so nothing shifts."""
    tab = board.tab
    with board.box("notice", role="alert"):
        if tab.notice:
            board.text(tab.notice)
            board.button("×", lambda: None, name="Dismiss")
    if tab.asking:
        _question(board, tab.asking)


def _question(board: Board, asking: Asking) -> None:
    def answer(text: str | None, click: Click) -> None:
        answers = (*asking.click.answers, click.value if text is None else text)
        board.tab.gives_back = None
        board.tab.run(asking.handler, asking.click.model_copy(update={"answers": answers}))

    options = asking.question.options
    cards = tuple(options) == DECK
    with board.box("question", "Question"):
        board.heading(str(asking.question))
        with board.box("deck" if cards else "row"):
            for option in options:
                style = f"card {'red' if option[-1] in '♦♥' else 'black'}" if cards else "primary"
                board.control(option, partial(answer, option), style=style)
            if not options:
                board.ask("Answer", partial(answer, None))
        board.button("Cancel", lambda: None, key="escape")
