"""A player's phone."""

from cinecore.app.board import Board
from cinecore.app.board.people import go_sign
from cinecore.games.studio13 import Plain
from cinecore.games.studio13.rules.character import Character
from cinecore.games.studio13.rules.state import DEFENCES
from cinecore.games.studio13.rules.view import View
from cinecore.games.studio13.screens import big_event, nametags, phases, results
from cinecore.games.studio13.screens.people import awaited
from cinecore.games.studio13.screens.sides import chance, declare, declared, forget_the_last_phase


def seat(board: Board[View]) -> None:
    """Draw a player's phone: their sheet, and a roll or their part in the big event."""
    view = board.view
    me = view.character(board.seat or "")
    if not view.round or me in view.acting():  # a roll outside the event does not go by its phases
        forget_the_last_phase(board)
    go_sign(board, awaited(view))
    with board.box("seat s13-own", me.name):
        nametags.nametag(board, me)
        nametags.sheet(board, me)
        props = ", ".join(loan.prop for loan in view.loans if loan.to == me.name and loan.fate == "out")
        borrowed = f" · Borrowed: {props}" if props else ""
        board.text(f"{me.experience} experience{borrowed}", "soft")
    with board.box("panel"):
        if view.round and me in view.acting():
            _in_the_event(board, me)
        else:
            _roll(board, me)
    nametags.drama(board, me)


def _roll(board: Board[View], me: Character) -> None:
    view = board.view
    side = declare(board, me)
    with board.box("row bottom"):
        roll = Plain(side=side, against=board.number("Difficulty", 3, -20, 20))
        board.button("Roll", roll, style="primary large", forget=declared(board, me.name))
        if view.settings.show_odds:
            board.text(chance(roll.chance(view)), "soft")
    results.result(board, view.latest_result(me.name))


def _in_the_event(board: Board[View], me: Character) -> None:
    view = board.view
    assert view.round
    results.pass_over(board)
    big_event.phase_strip(board, view.round)
    if me in view.waiting():
        if view.round.phase == DEFENCES:
            phases.defend(board, me)
        else:
            phases.take_a_go(board, me)
    elif me.name in view.round.pure_defenders:
        board.text("You gave a pure defence, so you have no go in this round.", "soft")
    for deed in view.round.deeds:
        if me.name in (deed.by, deed.target):
            board.text(f"{deed.by} {'succeeds' if deed.success else 'fails'}: {deed.sum}")
