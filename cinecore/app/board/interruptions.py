"""The questions that moves ask. They float above a screen, so that nothing on it shifts."""

from functools import partial

from cinecore.app.board.board import Board
from cinecore.app.board.canvas import card_colour
from cinecore.app.server.clicks import Click, Control
from cinecore.app.server.questions import Asking
from cinecore.basics.cards import DECK
from cinecore.basics.errors import MOVED_ON, require


def questions(board: Board) -> None:
    """Draw the question that this viewer is to answer, and any others that the table is waiting on."""
    tab, waiting = board.tab, board.questions
    if tab.asking and tab.asking.move and tab.asking not in waiting:
        tab.asking = None
    due = [asking for asking in waiting if _put_to(board, asking)]
    own = tab.asking if tab.asking and tab.asking.may_answer(board.viewer) else next(iter(due), None)
    if own:
        board.held_up = bool(own.move)
        _question(board, own)
    if others := [asking for asking in waiting if asking is not own]:
        with board.box("waiting", "Waiting", role="status"):
            for asking in others:
                _waiting_for(board, asking)


def _put_to(board: Board, asking: Asking) -> bool:
    """A question that its own asker may not answer comes up at once for those who may."""
    return not asking.may_answer(asking.asker) and asking.may_answer(board.viewer)


def _question(board: Board, asking: Asking) -> None:
    options = asking.question.options
    cards = bool(options) and set(options) <= set(DECK)
    with board.box("question", "Question", keyed=asking.name):
        board.heading(str(asking.question))
        with board.box("deck" if cards else "row"):
            for option in DECK if cards else options:
                why_not = None if option in options else f"{option} is on the table already."
                style = f"card {card_colour(option)}" if cards else "primary"
                board.control(option, partial(_answer, board, asking, option), style=style, why_not=why_not)
            if not options:
                board.ask("Answer", partial(_answer, board, asking, None))
        board.button("Cancel", partial(board.room.withdraw, asking), key="escape")


def _waiting_for(board: Board, asking: Asking) -> None:
    def take_over() -> None:
        board.tab.asking = asking

    with board.box("row nowrap"):
        board.text(asking)
        if asking.may_answer(board.viewer):
            board.button("Answer", take_over, name=f"Answer: {asking.question}", style="tiny")


def _answer(board: Board, asking: Asking, option: str | None, click: Click) -> None:
    """Try the asker's click again, with one more answer."""
    require(not asking.move or board.room.withdraw(asking), MOVED_ON)
    answers = (*asking.click.answers, click.value if option is None else option)
    board.tab.gives_back = None
    again = asking.click.model_copy(update={"answers": answers})
    board.tab.run(Control(asking.handler, asking.move), again, board.table, asking.asker)
