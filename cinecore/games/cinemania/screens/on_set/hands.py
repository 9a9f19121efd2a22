"""What every way of playing a card has in common."""

from functools import partial
from typing import Any

from cinecore.app.board import Board
from cinecore.games.cinemania.rules.actions import trump_of
from cinecore.games.cinemania.rules.view import ActorView, View

DIFFICULTIES = {"Easy": 3, "Fair": 5, "Hard": 8}
USUAL_DIFFICULTY = DIFFICULTIES["Fair"]
FACE_CARDS = "A face card draws a card and adds to it, or makes 0 if it draws another face."
LOOKING = "looking"  # the choice that holds which player has the laptop
UNFOLDED = "unfolded"  # and the one that shows an Action's rarer terms
# The choices made for one Action. None carries over to the next, and only the stakes to another Actor.
DECLARED = ("Chips", "Narration", "Penalty", "Crucial", "Damage", "Extended", "Last words", "plays here", UNFOLDED)
STAKES = ("Trying to", "Difficulty", "obstacle", "clue")
FINISHED = (*DECLARED, *STAKES, "actor", "ability", "Against", "As")


def declare(board: Board[View], actor: ActorView, prefix: str = "", *, chips: bool = True) -> dict[str, Any]:
    """Draw what must be said before a card is played, and give it as the fields of a move."""
    declared = {}
    if chips and not actor.featured:
        label = f"Chips to add, +{board.view.settings.chip_bonus} each" if board.seat else "Chips"
        declared["chips"] = board.number(label, 0, 0, min(99, actor.white), name=f"{prefix}Chips")
    if not board.seat:
        declared["bonus"] = board.number("Narration +", 0, name=f"{prefix}Narration")
    with board.folded(bool(board.seat) and is_folded(board, prefix)):
        label = "Penalty, if the Director gives one" if board.seat else "Penalty −"
        declared["penalty"] = board.number(label, 0, name=f"{prefix}Penalty")
    return declared


def is_folded(board: Board[View], prefix: str = "") -> bool:
    """Draw the button that unfolds the rarer terms, until it has, and say whether they are still folded away."""
    if board.choices.get(f"{prefix}{UNFOLDED}"):
        return False
    tip = "Chips, a bonus or a penalty, and the other rare choices"
    unfold = partial(board.choices.update, {f"{prefix}{UNFOLDED}": True})
    board.button("More ▾", unfold, name=f"{prefix}More terms", tip=tip, style="tiny")
    return True


def trump_reminder(view: View, actor: ActorView, ability: str | None) -> str:
    """Say what an Ability's Trump Suit does, if it has one."""
    suit = trump_of(actor, ability, view.settings)
    return f"Your Trump Suit is {suit.symbol}, so a {suit.symbol} number card draws one more." if suit else ""


def hand_size(actor: ActorView) -> str:
    """Say when a hand is refilled."""
    return f"Your cards. You draw back up to {actor.screen_presence} once you are down to {actor.screen_presence // 2}."
