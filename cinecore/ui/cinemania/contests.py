"""Both sides of a contest, playing face down."""

from cinecore.games.cinemania import Deadlock, PlayFaceDown, ReplayTie
from cinecore.games.cinemania.view import ActorView, View
from cinecore.ui.board import Board
from cinecore.ui.cinemania.hands import DECLARED, FINISHED, declare


def contest(board: Board) -> None:
    view: View = board.view
    assert view.contest
    with board.box("row sides"):
        for name in (view.contest.by, view.contest.rival):
            with board.box("column grow"):
                face_down(board, view.actor(name))
    with board.box("row"):
        if view.contest.tied:
            board.button("Replay the tie", ReplayTie(), style="primary")
        chosen = [f"{name}: Ability" for name in (view.contest.by, view.contest.rival)]
        board.button("Call a deadlock", Deadlock(), forget=[*FINISHED, *chosen])


def face_down(board: Board, actor: ActorView) -> None:
    view: View = board.view
    assert view.contest
    if actor.has_played or view.contest.tied:
        with board.box("row"):
            board.text(actor.cue, "strong")
            if actor.has_played:
                board.card(None)
        return
    prefix = f"{actor.name}: "
    chosen = view.contest.ability if actor.name == view.contest.by else view.contest.rival_ability
    with board.box("row bottom"):
        abilities = {"": "No Ability"} | {ability.name: str(ability) for ability in actor.abilities}
        ability = board.select(actor.cue, abilities, chosen, name=f"{prefix}Ability")
        declared = declare(board, actor, prefix)
    move = PlayFaceDown(by=actor.name, ability=ability or None, **declared)
    last = any(other.has_played for other in view.actors)
    finished = [*(prefix + name for name in ("Ability", *DECLARED)), "hand shown", *FINISHED * last]
    with board.box("row"):
        if view.settings.real_cards and board.seat:
            board.text("Lay your card face down, and tell the Director.")
        elif view.settings.real_cards:
            board.button("Card is down", move, name=f"{actor.name}'s card is down", style="primary", forget=finished)
        elif board.uncovered or board.choices.get("hand shown") == actor.name:
            for place, card in enumerate(actor.hand or (), 1):
                play = move.model_copy(update={"card": card})
                key = str(place) if place < 10 and board.choices.get("hand shown") == actor.name else ""
                board.card(card, play, name=f"{actor.name} plays {card}", key=key, forget=finished)
        else:
            board.choose(f"Show {actor.name}'s hand", {"hand shown": actor.name}, style="large")
