"""The parts that every live screen has."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from urllib.parse import quote

from cinecore.app.board.board import Board
from cinecore.app.board.canvas import Box
from cinecore.app.board.keepsakes import keepsake_button
from cinecore.app.board.notebook import NOTEBOOK
from cinecore.app.board.script_pane import script_so_far
from cinecore.app.server import members
from cinecore.app.server.clicks import Click, Handler
from cinecore.app.server.rooms import room_of
from cinecore.app.server.tables import big_screen_address, reference
from cinecore.basics.errors import MOVED_ON, require
from cinecore.basics.words import joined
from cinecore.core.game import Move
from cinecore.core.moves import Rename, ShortName
from cinecore.core.state import Player
from cinecore.files import build
from cinecore.script.people import Person

STEP = "Step"  # the choice that holds which step the Play page shows
TEACHING = "teaching"  # and the one that has it show How to play instead


@contextmanager
def live_screen(
    board: Board, at_hand: Sequence[str] = (), speakers: Sequence[str] = (), beside: Callable[[], None] | None = None
) -> Iterator[None]:
    """Lay out the game, drawn in the `with` block, with the script so far on its right and any column `beside` it.

    The Director's notes about what is `at_hand` come first in the notebook. `speakers` are there besides the players.
    """
    with board.box("live three" if beside else "live"):
        if beside:
            beside()
        with board.box("stage"):
            yield
        script_so_far(board, at_hand, speakers)


def top_bar(
    board: Board, title: str, *, secrets: bool = True, peeks: Sequence[str] = (), covers: Sequence[str] = ()
) -> Box:
    """Draw the title, with undo and redo, as a Box for more buttons.

    `peeks` are the choices that show secrets, and `covers` those that hide what is shown until then.
    """
    table, undo, redo = board.table, board.table.next_undo, board.table.next_redo

    # Some moves, such as a chip, make no screen stale. Even so, a button steps only over the move that it named.
    def step_back(click: Click) -> None:
        require(table.next_undo == undo or table.next_redo != undo, "That move has just been undone already.")
        require(table.next_undo == undo, MOVED_ON)
        table.undo(seen=None if table.save.state.bots else click.seen)  # whose moves go back with the person's

    def step_on(click: Click) -> None:
        require(table.next_redo == redo or table.next_undo != redo, "That move has just been redone already.")
        require(table.next_redo == redo, MOVED_ON)
        table.redo(seen=click.seen)

    def hide() -> None:
        board.forget("uncovered", *peeks)
        board.choices.update(dict.fromkeys(covers, True))

    peeks = (*peeks, NOTEBOOK)
    board.tab.peeks.update(peeks)
    bar = board.box("bar")
    with bar:
        if len(board.steps) > 1:
            board.pills(STEP, board.steps, style="tabs crumbs")
        with board.box("row nowrap grow titles"):
            board.heading(title, "clip")
            board.text(table.name, "soft clip", tip="The name of this save")
        if board.steps:
            _how_to_play(board)
        board.own_button("Big screen", "big screen", "project", address=big_screen_address(table))
        if (screening := room_of(table).on_show(table)) and screening.on_the_big_screen:
            board.button("Stop the film", screening.stop, tip="It has the big screen")
        if board.uncovered or (secrets and any(map(board.choices.get, peeks))):
            board.button("Hide secrets", hide, style="secrets", key="h")
        elif secrets:
            # It has no key, which might be hit by mistake.
            board.choose("Show secrets", {"uncovered": True}, style="secrets", forget=[NOTEBOOK, *covers])
        _step_button(board, joined(": ", "Undo", undo), "undo", undo, "z", step_back)
        _step_button(board, "Redo", "redo", redo, "y", step_on)
    return bar


def _how_to_play(board: Board) -> None:
    room, state = board.room, board.table.save.state

    def teach() -> None:
        room.teach()
        board.choices[TEACHING] = True

    if room.lesson:
        board.button("End the lesson", room.end_the_lesson, style="teach", tip="How to play has the big screen")
    elif room.has_been_taught or state.turns or state.reel > 1:
        board.button("How to play", teach, style="teach")
    else:
        tip = "A few slides on the big screen, or here, that teach the game"
        board.button("New? How to play", teach, name="How to play", style="teach primary", tip=tip)


def step_link(board: Board, label: str, step: str, style: str = "primary") -> None:
    """Draw a button that turns the Play page to another of its steps."""
    board.button(label, partial(board.choices.update, {STEP: step}), style=style)


def premiere_link(board: Board, style: str = "") -> None:
    """Draw the buttons with which a game's ending offers its film and its keepsake."""
    board.link("The Premiere", "common/premiere", style)
    keepsake_button(board, style.replace("primary", ""))


def next_game_link(board: Board, style: str = "") -> None:
    """Draw the button with which a game's ending offers another."""
    page = f"common/lobby?new={board.table.game}&after={quote(reference(board.table))}"
    board.link("Next game, same people", page, style)


def member_arrives(board: Board, join: Callable[[str], Move]) -> None:
    """Draw a menu of the Club's members who are not in this game, if there are any. `join` makes the game's move."""
    if absent := members.absent_from(board.table):

        def arrive(name: str) -> None:
            board.table.play(join(name))
            members.seat(board.table, {name: absent[name]})

        board.menu("A member arrives…", list(absent), arrive, name="A member arrives")


def _step_button(board: Board, label: str, verb: str, move: str | None, key: str, step: Handler) -> None:
    name = joined(": ", verb.title(), move)
    why_not = None if move else f"There is nothing to {verb}."
    board.control(label, step, name, f"{verb} clip", key, move or "", why_not, repeats=True)


def rename_field(board: Board, name: str) -> None:
    """Draw a field and a button that rename a player."""
    board.name("New name", enter="Rename")
    board.submit("Rename", "New name", lambda to: Rename(name=name, to=to))


def short_name_field(board: Board, person: Person) -> None:
    """Draw the field for what the script calls a character after their entrance."""
    state = board.table.save.state
    board.saved_field(
        "Short name, in the script",
        state.short_name_of(person),
        lambda short: board.table.play(build(ShortName, {"name": person.cue, "short": short})),
        name=f"Short name of {person.cue}",
    )


def leave_or_return(board: Board, player: Player, leave: Move, come_back: Move) -> None:
    """Draw the button for someone who is here to leave, or for someone who is away to return."""
    if player.away:
        board.button("Returns", come_back)
    else:
        board.button("Leaves", leave)
