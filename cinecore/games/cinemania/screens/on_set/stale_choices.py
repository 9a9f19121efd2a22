"""The moments on set that a choice is made for, and does not outlast."""

from cinecore.app.board import Board
from cinecore.app.board.big_screen import LINES_LOOKED_AT
from cinecore.games.cinemania.events.actions import ContestBegun, Showdown
from cinecore.games.cinemania.events.story import RewriteContested
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.on_set.hands import DECLARED, FINISHED
from cinecore.games.cinemania.screens.on_set.scene_list import forget_who_goes

_A_SIDES_CHOICES = tuple(f": {name}" for name in ("Ability", "Odds to beat", *DECLARED))
_CALLS_FOR_CARDS = (ContestBegun, RewriteContested, Showdown)


def forget_the_past(board: Board[View]) -> None:
    """Forget what was chosen on set for an Action, a contest or a Rewrite that is over."""
    view = board.view
    go = (view.fight.turn, view.up) if view.fight else None
    board.lasting("the Scene", (view.reel, view.scene_number, go, view.settings.real_cards), FINISHED)
    # A card that was played on a phone must not clear the Action that the Director is setting for someone else.
    from_a_phone = set(board.choices.get("awaited", ())) - set(view.calls)
    board.lasting("the Action", view.turns, () if from_a_phone or board.seat else FINISHED)
    board.choices["awaited"] = list(view.calls)
    if board.choices.get("plays here") in from_a_phone:
        board.forget("plays here")
    if board.seat:
        board.lasting("the call", (view.turns, view.calls.get(board.seat)), ["Chips", "plays here"])
    forget_who_goes(board)
    board.lasting("the Rewrite", view.rewrite, ["Price", "How many go"])

    declared = [name for name in board.choices if name.endswith(_A_SIDES_CHOICES)]
    board.lasting("the contest", _contest_line(board), [*declared, "hand shown"])
    sides = view.contest.sides if view.contest and not view.contest.tied else ()
    to_play = [name for name in sides if not view.actor(name).has_played]
    board.forget(*(name for name in declared if name.rpartition(": ")[0] not in to_play))
    if board.choices.get("hand shown") not in to_play:
        board.forget("hand shown")


def _contest_line(board: Board[View]) -> int | None:
    """Give the id of the line that called for the cards. Unlike the State, it tells a contest from one just like it."""
    if not board.view.contest:
        return None
    lines = reversed(board.table.save.public_lines(LINES_LOOKED_AT))
    return next((line.id for line in lines if isinstance(line.event, _CALLS_FOR_CARDS)), None)
