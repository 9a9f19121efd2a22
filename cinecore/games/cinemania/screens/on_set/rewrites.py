"""Asking for a Script Rewrite, and ruling on it."""

from typing import Any

from cinecore.app.board import Board
from cinecore.basics.cards import Suit
from cinecore.basics.words import counted, joined, named
from cinecore.core.state import DIRECTOR
from cinecore.games.cinemania import Applaud, AskRewrite, ContestRewrite, GrantRewrite, RefuseRewrite
from cinecore.games.cinemania.rules.rewrites import PRICES, cost, headcount, slightly_fewer
from cinecore.games.cinemania.rules.state import Change, Rewrite
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.screens.on_set.actions import reminders

CHANGES: dict[Change, str] = {
    "prop": "Find a prop",
    "retake": "Retake a failed Action",
    "extras": "Thin the Extras",
    "ability": "A new Ability",
    "plot": "Change the plot",
    "scene": "Cut a Scene",
    "small": "Any small change",
    "medium": "Any medium change",
    "major": "Any major change",
}


def ask(board: Board[View]) -> None:
    """Draw the form that asks for a Rewrite."""
    view = board.view
    with board.box("row bottom"):
        names = [actor.name for actor in view.players]
        actor = view.actor(board.seat or board.select("Who", names, board.choices.get("actor")))
        offered = {
            key: f"{words} ({cost(actor, PRICES[key])})"
            for key, words in CHANGES.items()
            if key != "scene" or not board.seat
        }
        change: Any = board.select("Rewrite", {str(key): words for key, words in offered.items()})
        fields: dict[str, Any] = {}
        if change == "extras":
            met = [extra.name for extra in view.extras if not board.seat or extra.name in view.progress.entered]
            fields["what"] = board.select("Extras", met)
        elif change == "scene":
            fields["what"] = board.select("Scene", [scene.heading for scene in view.scenes_left or ()])
        elif change != "retake":
            fields["what"] = board.field("What")
        if change == "ability":
            fields["suit"] = board.select("Trump Suit", {"": "None"} | {s.value: f"{s.symbol} {s}" for s in Suit})
        move = AskRewrite(by=actor.name, change=change, **fields)
        board.button("Ask for it", move, style="primary", forget=["What", "Trump Suit", "Panel"])
    board.text("The prices are a guide. The Director names the price when ruling on it.", "small soft")
    reminders(board, [actor], "rewrites")


def ruling(board: Board[View]) -> None:
    """Draw the Rewrite that is waiting, and for the Director what can be done about it."""
    rewrite = board.view.rewrite
    if not rewrite or rewrite.stage == "contested":
        return
    with board.box("row bottom" if rewrite.stage == "asked" else "row", "Script Rewrite"):
        wish = joined(": ", CHANGES[rewrite.change], rewrite.what)
        chips = counted(rewrite.cost, "chip")
        price = f"for {chips}" if rewrite.stage == "made" else f"{chips} by the guide"
        board.text(f"{rewrite.by}'s Rewrite, {price}. {wish}", "strong grow")
        if board.viewer is not DIRECTOR:
            board.text("granted" if rewrite.stage == "made" else "waiting for the Director", "tag soft")
            return
        if rewrite.stage == "made":
            board.button(f"The table likes it: +{rewrite.cost + 1}", Applaud(), style="tiny")
            return
        terms = _terms(board, rewrite)
        board.button("Grant the Rewrite", GrantRewrite(**terms), style="tiny primary")
        board.button("Contest it", ContestRewrite(**terms), style="tiny", forget=["Panel"])
        board.button("Refuse it", RefuseRewrite(), style="tiny")


def _terms(board: Board[View], rewrite: Rewrite) -> dict[str, Any]:
    """Draw the price and how many Extras go, and give them as the fields of a move."""
    view = board.view
    price = board.number("Price", rewrite.price or PRICES[rewrite.change], 1)
    paid = cost(view.actor(rewrite.by), price)
    if paid != price:
        board.text(f"pays {paid}", "soft", tip="With Advantages and Flaws")
    if rewrite.change != "extras":
        return {"price": price}
    count = headcount(named(view.extras, rewrite.what, "Extra"), view.fight, view.progress)
    going = board.number(f"How many go (of {count})", slightly_fewer(count), 1, count - 1, name="How many go")
    return {"price": price, "written_out": going}
