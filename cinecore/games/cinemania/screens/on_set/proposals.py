"""What players would like to try: the form on an idle phone, and the Director's queue."""

from functools import partial

from cinecore.app.board import Board
from cinecore.basics.words import joined
from cinecore.games.cinemania import Act, Propose, SetAction, TurnDown, Withdraw
from cinecore.games.cinemania.rules.progress import Proposal
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens.on_set.hands import DIFFICULTIES, FINISHED
from cinecore.script.narrator.aims import trying

_IDEA, _ABILITY, _ASK = "I try to", "With", "Ask the Director"


def waiting(view: View) -> dict[str, Proposal]:
    """Give the ideas that the Director can answer now, the oldest first."""
    return {name: one for name, one in view.proposals.items() if not one.refused and view.actor(name).can_act}


def _in_words(actor: ActorView, proposal: Proposal) -> str:
    return joined(
        " · ", f"{actor.called} {trying(proposal.doing, actor.named)}", str(actor.ability(proposal.ability) or "")
    )


def queue(board: Board[View]) -> None:
    """Draw each idea with its answers: a difficulty, a yes or a no. A click on its words offers all the rest."""
    if ideas := waiting(board.view):
        with board.box("column proposals", "The players' ideas"):
            for name, proposal in ideas.items():
                _answers(board, board.view.actor(name), proposal)


def _answers(board: Board[View], actor: ActorView, proposal: Proposal) -> None:
    name, choices = actor.name, board.choices
    stakes = {stake: choices.get(stake, "") for stake in ("obstacle", "clue")}
    act = Act(by=name, doing=proposal.doing, ability=proposal.ability, **stakes)
    labels = {number: f"{word} {number}" for word, number in DIFFICULTIES.items()}
    if any(stakes.values()) and (picked := choices.get("Difficulty")):
        labels = {int(picked): f"Against {picked}"}
    with board.box("row nowrap proposal", f"{name}'s idea", keyed=name):
        opening = partial(choices.update, {"actor": name, "ability": proposal.ability or ""})
        tip = "Set it against someone, or on other terms"
        words, forget = _in_words(actor, proposal), ["Trying to"]
        board.button(words, opening, name=f"Open {name}'s idea", style="line grow strong", tip=tip, forget=forget)
        if board.view.up == name:  # a difficulty would spend their go, and hurt nobody
            board.button("Attack…", opening, name=f"{name}'s idea: an attack", style="tiny primary", forget=forget)
        for number, label in labels.items():
            move = SetAction(action=act.model_copy(update={"difficulty": number}))
            board.button(label, move, name=f"{name}'s idea: {label}", style="tiny", forget=FINISHED)
        yes, tip = act.model_copy(update={"outright": "allowed"}), "It works, with no card and no chip"
        board.button("Yes", yes, name=f"{name}'s idea: yes", style="tiny", tip=tip, forget=FINISHED)
        board.button("No", TurnDown(name=name), name=f"{name}'s idea: no", style="tiny")


def form(board: Board[View], actor: ActorView) -> None:
    """Draw where a phone's player says what they try, or the idea that is waiting for the Director."""
    proposal = board.view.proposals.get(actor.name)
    with board.box("panel idea", "Your idea"):
        if proposal and not proposal.refused:
            board.text(_in_words(actor, proposal), "strong")
            with board.box("row nowrap"):
                board.text("The Director has your idea, and will say how hard it is.", "soft grow")
                board.button("Take it back", Withdraw(by=actor.name))
            return
        if proposal:
            board.text(f"The Director says no to “{proposal.doing}”. Try something else.", "strong bad")
        doing = board.field(
            "I try to…", name=_IDEA, hint="hit the nearest one" if board.view.fight else "pick the lock"
        )
        board.text("Would an Ability help? Its Trump Suit can add a card.", "label")
        abilities = {ability.name: str(ability) for ability in actor.abilities} | {"": "No Ability"}
        ability = board.pills(_ABILITY, abilities, "")
        move = Propose(by=actor.name, doing=doing, ability=ability or None)
        board.button(_ASK, move, style="primary", forget=[_IDEA, _ABILITY])
