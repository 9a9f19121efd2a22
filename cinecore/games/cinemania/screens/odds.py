"""Showing chances."""

from collections.abc import Sequence
from fractions import Fraction

from cinecore.app.board import Board
from cinecore.core.game import Move
from cinecore.games.cinemania.rules.actions import Attempt
from cinecore.games.cinemania.rules.chances import ease
from cinecore.games.cinemania.rules.view import View


def percent(chance: Fraction) -> str:
    """Write a chance as a percentage. Only what is certain reads 0% or 100%."""
    rounded = round(chance * 100)
    if 0 < chance < 1:
        rounded = min(99, max(1, rounded))
    return f"{rounded}%"


def shows_odds(board: Board[View]) -> bool:
    """Say whether this screen may show odds. A player's does only if the table has asked, since they kill suspense."""
    return not board.seat or board.view.settings.show_odds


def card_odds(board: Board[View], attempt: Attempt, target: int, card: str) -> None:
    """Draw a card's chance of reaching the target, and what one more chip would add."""
    view = board.view
    if not shows_odds(board):
        return
    actor = view.actor(attempt.by)
    # While the other hands are covered, whoever reads this screen has not seen them.
    seen = [held for other in (view.actors if board.uncovered else [actor]) for held in other.hand or ()]
    chance = attempt.reaches(target, card, view, seen)
    board.text(percent(chance), "strong", tip=f"Exactly {chance}")
    if attempt.chips < actor.white:
        gain = attempt.model_copy(update={"chips": attempt.chips + 1}).reaches(target, card, view, seen) - chance
        if gain:
            board.text(f"chip +{percent(gain)}", "small soft", tip=f"One more chip adds {gain}")


def playable_hand(
    board: Board[View],
    attempt: Attempt,
    target: int,
    forget: Sequence[str] = (),
    *,
    keys: bool = True,
    sent_as: Move | None = None,
) -> None:
    """Draw each card of a hand as a button that plays it, with its odds beside it.

    A phone may not send the attempt itself, so its card goes into the move that it is `sent_as`.
    """
    with board.box("row grow playable"):
        for place, card in enumerate(board.view.actor(attempt.by).hand or (), 1):
            move, key = (
                (sent_as or attempt).model_copy(update={"card": card}),
                str(place) if keys and place < 10 else "",
            )
            with board.box("row nowrap"):
                board.card(card, move, name=f"{attempt.by} plays {card}", key=key, forget=forget)
                with board.box("column odds"):
                    card_odds(board, attempt, target, card)


def hardness(view: View, target: int) -> str:
    """Say how often a card taken blind would reach a target."""
    faces_count = view.settings.face_on_trump == "resolved"
    plain, trumps = (percent(ease(target, trumps=trumps, faces_count=faces_count)) for trumps in (False, True))
    return f"Against {target}, a blind card has {plain}; with a Trump Suit, {trumps}."
