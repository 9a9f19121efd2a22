"""One player's hand with nothing else on the screen, so that the Director's laptop can be turned round."""

from functools import partial

from cinecore.app.board import Board
from cinecore.games.cinemania import ShowHand
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.on_set import actions, calls, seats
from cinecore.games.cinemania.screens.on_set.contests import own_side
from cinecore.games.cinemania.screens.on_set.hands import LOOKING
from cinecore.games.cinemania.screens.on_set.role_card import role_card
from cinecore.games.cinemania.screens.on_set.stale_choices import forget_the_past


def look(board: Board[View], name: str) -> None:
    """Draw what this player's phone would show of their Role and their cards. It stays until it is sent away."""
    board.hand_over(name)
    view = board.view
    actor = view.actor(name)
    forget_the_past(board)
    with board.box("column look", f"For {name}'s eyes only"):
        with board.box("row"):
            board.heading(f"For {name}'s eyes only", "grow")
            label = "Take my hand off the big screen" if actor.open_hand else "Put my hand on the big screen"
            board.button(label, ShowHand(by=name, shown=not actor.open_hand), tip="Everyone can then see it")
            # It has no key, which the player might hit.
            board.button("Back to the Director", partial(board.forget, LOOKING), style="primary")
        if view.contest and name in view.contest.sides:
            own_side(board, actor, is_uncovered=True)
        elif name in view.calls:
            calls.own_card(board, actor, is_uncovered=True)
        else:
            with board.box("panel called"):
                actions.result(board)
                with board.box("row", "Your hand"):
                    for card in actor.hand or ():
                        board.card(card)
        role_card(board, actor)
        seats.seat(board, actor)
