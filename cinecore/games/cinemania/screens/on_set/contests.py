"""Both sides of a contest, playing face down."""

from cinecore.app.board import Board, classes
from cinecore.games.cinemania import Deadlock, PlayFaceDown, ReplayTie
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens.odds import playable_hand, shows_odds
from cinecore.games.cinemania.screens.on_set.hands import FINISHED, declare, is_folded, trump_reminder
from cinecore.script.narrator.aims import trying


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


def own_side(board: Board[View], actor: ActorView, *, is_uncovered: bool = False) -> None:
    """Draw a contest for the player who is in it."""
    view = board.view
    assert view.contest
    by, rival = (view.actor(name).cue for name in view.contest.sides)
    with board.box("panel called"):
        board.heading(f"{by} {'attacks' if view.contest.attack else 'takes on'} {rival}. Play a card face down.")
        if view.contest.doing:
            board.text(f"{by} {trying(view.contest.doing, view.actor(view.contest.by).named)}.", "strong")
        stake = "If the attacker wins, it is a hit." if view.contest.attack else "Nobody is wounded by it."
        board.text(f"Both cards are turned up together, and the higher total wins. {stake}")
        face_down(board, actor, is_uncovered=is_uncovered)


def face_down(board: Board[View], actor: ActorView, *, is_uncovered: bool = False) -> None:
    """Draw one side of a contest: the card that is down, or what is needed to play one."""
    view = board.view
    assert view.contest
    if actor.has_played or view.contest.tied:
        with board.box("row"):
            board.text(actor.cue, "strong")
            if actor.has_played:
                board.card(None)
        return
    prefix, own = f"{actor.name}: ", is_uncovered or board.choices.get("hand shown") == actor.name
    shown = (own or board.uncovered) and not view.settings.real_cards
    chosen = view.contest.ability if actor.name == view.contest.by else view.contest.rival_ability
    with board.box("row bottom"):
        abilities = {"": "No Ability"} | {ability.name: str(ability) for ability in actor.abilities}
        ability = board.select(
            "An Ability, if one fits" if board.seat else actor.cue,
            abilities,
            chosen,
            name=f"{prefix}Ability",
        )
        with board.folded(not board.seat and is_folded(board, prefix)):
            move = PlayFaceDown(by=actor.name, ability=ability or None, **declare(board, actor, prefix))
            to_beat = board.number("Odds to beat", 7, name=f"{prefix}Odds to beat") if shows_odds(board) else 0
    if board.seat:
        board.text(trump_reminder(view, actor, ability))
    with board.box("row"):
        if shown:
            if own and board.seat and not is_uncovered:
                board.button("Hide my cards", lambda: None, forget=["hand shown"])
            playable_hand(board, move, to_beat + 1, keys=own)
            if shows_odds(board):
                board.text(f"to beat {to_beat}", "small soft")
        elif not view.settings.real_cards:
            label = "See my cards" if board.seat else f"Show {actor.name}'s hand"
            board.choose(
                label,
                {"hand shown": actor.name},
                name=f"Show {actor.name}'s hand",
                style=classes("large", primary=board.seat),
            )
        elif board.seat:
            board.text("Lay your card face down, and tell the Director.")
        else:
            board.button("Card is down", move, name=f"{actor.name}'s card is down", style="primary")
