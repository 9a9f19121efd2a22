"""What every way of playing a card has in common."""

from typing import Any

from cinecore.app.board import Board
from cinecore.games.cinemania.rules.view import ActorView, View

USUAL_DIFFICULTY = 5
# The choices made for one Action. None carries over to the next, and only the stakes to another Actor.
DECLARED = ("Chips", "Narration", "Penalty", "Crucial", "Damage", "Extended", "Last words", "plays here")
STAKES = ("Trying to", "Difficulty", "obstacle", "clue")
FINISHED = (*DECLARED, *STAKES, "actor", "ability", "Against", "As")


def declare(board: Board[View], actor: ActorView, prefix: str = "", *, chips: bool = True) -> dict[str, Any]:
    """Draw what must be said before a card is played, and give it as the fields of a move."""
    declared = {}
    if chips and not actor.featured:
        declared["chips"] = board.number("Chips", 0, 0, min(99, actor.white), name=f"{prefix}Chips")
    if not board.seat:
        declared["bonus"] = board.number("Narration +", 0, name=f"{prefix}Narration")
    declared["penalty"] = board.number("Penalty −", 0, name=f"{prefix}Penalty")
    return declared
