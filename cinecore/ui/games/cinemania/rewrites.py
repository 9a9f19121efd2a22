"""Asking for a Script Rewrite, and ruling on it."""

from typing import Any

from cinecore.cards import Suit
from cinecore.game import DIRECTOR
from cinecore.games.cinemania import Applaud, AskRewrite, ContestRewrite, GrantRewrite, RefuseRewrite
from cinecore.games.cinemania.rewrites import cost
from cinecore.games.cinemania.state import Change
from cinecore.games.cinemania.view import View
from cinecore.ui.board import Board
from cinecore.ui.games.cinemania.actions import reminders
from cinecore.words import counted, joined

CHANGES: dict[Change, str] = {
    "prop": "Find a prop",
    "retake": "Retake a failed Action",
    "extras": "Thin the Extras",
    "ability": "A new Ability",
    "plot": "Change the plot",
    "scene": "Cut a Scene",
}


def ask(board: Board[View]) -> None:
    """Draw the form that asks for a Rewrite."""
    view = board.view
    with board.box("row bottom"):
        names = [actor.name for actor in view.players]
        actor = view.actor(board.seat or board.select("Who", names, board.choices.get("actor")))
        offered = {
            key: f"{words} ({cost(actor, key)})" for key, words in CHANGES.items() if key != "scene" or not board.seat
        }
        change: Any = board.select("Rewrite", {str(key): words for key, words in offered.items()})
        fields: dict[str, Any] = {}
        if change == "extras":
            fields["what"] = board.select("Extras", [extra.name for extra in view.extras])
        elif change == "scene":
            fields["what"] = board.select("Scene", [scene.heading for scene in view.scenes_left or ()])
        elif change != "retake":
            fields["what"] = board.field("What")
        if change == "ability":
            fields["suit"] = board.select("Trump Suit", {"": "None"} | {s.value: f"{s.symbol} {s}" for s in Suit})
        if change in ("plot", "scene"):
            fields["more"] = board.number("Chips on top", 0)
        move = AskRewrite(by=actor.name, change=change, **fields)
        board.button("Ask for it", move, style="primary", forget=["What", "Chips on top", "Panel"])
    reminders(board, [actor], "rewrites")


def ruling(board: Board[View]) -> None:
    """Draw the Rewrite that is waiting, and for the Director what can be done about it."""
    rewrite = board.view.rewrite
    if not rewrite or rewrite.stage == "contested":
        return
    with board.box("row", "Script Rewrite"):
        wish = joined(": ", CHANGES[rewrite.change], rewrite.what)
        board.text(f"{rewrite.by}'s Rewrite, for {counted(rewrite.cost, 'chip')}. {wish}", "strong grow")
        if board.viewer is not DIRECTOR:
            board.text("granted" if rewrite.stage == "made" else "waiting for the Director", "tag soft")
            return
        if rewrite.stage == "made":
            board.button(f"The table likes it: +{rewrite.cost + 1}", Applaud(), style="tiny")
            return
        board.button("Grant the Rewrite", GrantRewrite(), style="tiny primary")
        board.button("Contest it", ContestRewrite(), style="tiny", forget=["Panel"])
        board.button("Refuse it", RefuseRewrite(), style="tiny")
