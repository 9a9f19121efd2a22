"""Showing chances."""

from fractions import Fraction

from cinecore.games.cinemania import Act
from cinecore.games.cinemania.chances import ease
from cinecore.games.cinemania.view import ActorView, View
from cinecore.ui.board import Board


def percent(chance: Fraction) -> str:
    """Only what is certain reads 0% or 100%."""
    return f"{round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100)))}%"


def card_odds(board: Board, actor: ActorView, act: Act, card: str) -> None:
    view: View = board.view
    # While the other hands are covered, whoever reads this screen has not seen them.
    seen = [held for other in (view.actors if board.uncovered else [actor]) for held in other.hand or ()]
    chance = act.chance(card, view, seen)
    board.text(percent(chance), "strong", tip=f"Exactly {chance}")
    if act.chips < actor.white:
        gain = act.model_copy(update={"chips": act.chips + 1}).chance(card, view, seen) - chance
        board.text(f"chip +{percent(gain)}", "small soft", tip=f"One more chip adds {gain}")


def hardness(view: View, target: int) -> str:
    faces_count = view.settings.face_on_trump == "resolved"
    plain, trumps = (percent(ease(target, trumps=trumps, faces_count=faces_count)) for trumps in (False, True))
    return f"Against {target}, a blind card has {plain}; with a Trump Suit, {trumps}."
