"""Both sides of a contest, playing face down."""

from cinecore.app.board import Board
from cinecore.games.cinemania import Deadlock, PlayFaceDown, ReplayTie
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens.odds import playable_hand
from cinecore.games.cinemania.screens.on_set.hands import FINISHED, declare


def contest(board: Board[View]) -> None:
    """Draw both sides of the contest, and the Director's rulings on it."""
    view = board.view
    assert view.contest
    with board.box("row sides"):
        for name in view.contest.sides:
            with board.box("column grow"):
                face_down(board, view.actor(name))
        with board.box("column rulings"):
            if view.contest.tied:
                board.button("Replay the tie", ReplayTie(), style="primary")
            board.button("Call a deadlock", Deadlock(), forget=FINISHED)


def face_down(board: Board[View], actor: ActorView) -> None:
    """Draw one side of a contest: the card that is down, or what is needed to play one."""
    view = board.view
    assert view.contest
    if actor.has_played or view.contest.tied:
        with board.box("row"):
            board.text(actor.cue, "strong")
            if actor.has_played:
                board.card(None)
        return
    prefix, own = f"{actor.name}: ", board.choices.get("hand shown") == actor.name
    shown = (own or board.uncovered) and not view.settings.real_cards
    chosen = view.contest.ability if actor.name == view.contest.by else view.contest.rival_ability
    with board.box("row bottom"):
        abilities = {"": "No Ability"} | {ability.name: str(ability) for ability in actor.abilities}
        ability = board.select(actor.cue, abilities, chosen, name=f"{prefix}Ability")
        move = PlayFaceDown(by=actor.name, ability=ability or None, **declare(board, actor, prefix))
    with board.box("row"):
        if shown:
            to_beat = board.number("Odds to beat", 7, name=f"{prefix}Odds to beat")
            if own and board.seat:
                board.button("Cover", lambda: None, forget=["hand shown"])
            playable_hand(board, move, to_beat + 1, keys=own)
        elif not view.settings.real_cards:
            label = "Show my hand" if board.seat else f"Show {actor.name}'s hand"
            board.choose(label, {"hand shown": actor.name}, name=f"Show {actor.name}'s hand", style="large")
        elif board.seat:
            board.text("Lay your card face down, and tell the Director.")
        else:
            board.button("Card is down", move, name=f"{actor.name}'s card is down", style="primary")
