"""Setting an Action up, and playing its card."""

from collections.abc import Callable
from typing import Any

from cinecore.cards import DECK
from cinecore.game import Move
from cinecore.games.cinemania import (
    Act,
    Condition,
    Deadlock,
    Oppose,
    PlayFaceDown,
    PraiseSoliloquy,
    ReplayTie,
    Soliloquy,
)
from cinecore.games.cinemania.view import ActorView, View
from cinecore.ui.board import Board
from cinecore.ui.cinemania.seats import DECLARED, ability_label

FINISHED = (*DECLARED, "actor", "ability", "Against")


def result(board: Board) -> None:
    view: View = board.view
    with board.box("row result", role="status"):
        for line in view.result.sums if view.result else ():
            assert view.result
            board.text(line, {True: "strong good", False: "strong bad", None: "strong"}[view.result.success])


def action(board: Board) -> None:
    view: View = board.view
    actor = next((a for a in (*view.players, *view.features) if a.name == board.choices.get("actor")), None)
    if view.contest:
        _contest(board)
    elif actor is None:
        board.text("Click an Ability on a seat, then a card.", "soft")
        scene_notes(board)
    elif actor.condition is Condition.DEAD:
        _soliloquy(board, actor)
    else:
        _set_up(board, actor)


def scene_notes(board: Board) -> None:
    view: View = board.view
    assert view.scene
    for title, notes in (("Goals", view.scene.goals), ("Obstacles", view.scene.obstacles)):
        if notes:
            with board.box("row"):
                board.text(title, "strong")
                board.text(" · ".join(notes), "grow")
    if notes := [f"{a.name}: {t.description or t.name}" for a in view.present for t in a.traits("scenes")]:
        board.text(" · ".join(notes), "small soft")


def _set_up(board: Board, actor: ActorView) -> None:
    view: View = board.view
    assert view.scene
    ability = next((a for a in actor.abilities if a.name == board.choices.get("ability")), None)
    rivals = [other for other in (*view.features, *view.players) if other.can_act and other is not actor]
    opponents = {
        "movie:": "The Movie",
        **{f"extra:{extra.name}": f"{extra.name} ({extra.screen_presence})" for extra in view.extras},
        **{f"rival:{rival.name}": rival.cue for rival in rivals},
    }
    with board.box("row bottom"):
        kind, _, opponent = board.select("Against", opponents).partition(":")
        difficulty = board.number("Difficulty", 5, 1) if kind == "movie" else 5
        declared = declare(board, actor) if kind != "rival" else {}
        doing = board.field("Trying to", hint="pick the lock (optional)", offers=view.scene.goals)
    with board.box("row"):
        with board.box("column who"):
            board.text(actor.cue, "strong clip")
            board.text(ability_label(ability) if ability else "No Ability", "clip")
        if kind == "rival":
            oppose = Oppose(by=actor.name, rival=opponent, doing=doing)
            board.button("Start the contest", oppose, style="primary large", forget=(*DECLARED, "Against"))
            return
        act = Act(
            by=actor.name,
            ability=ability.name if ability else None,
            difficulty=difficulty,
            extra=opponent or None,
            doing=doing,
            **declared,
        )
        hand(board, actor, lambda card: act.model_copy(update={"card": card}), forget=FINISHED)
        crucial = board.toggle("Crucial", tip="A crucial Action cannot be bought")
        for label, outright in (("Buy it: 1 chip", "bought"), ("Grant it", "granted")):
            board.button(label, act.model_copy(update={"outright": outright, "crucial": crucial}), forget=FINISHED)
        board.button("Cancel", lambda: None, key="escape", forget=FINISHED)


def declare(board: Board, actor: ActorView, prefix: str = "") -> dict[str, Any]:
    """What must be said before the card is played."""
    declared = {"chips": board.number("Chips", 0, 0, actor.white, name=f"{prefix}Chips")} if actor.star_power else {}
    if not board.seat:
        declared["bonus"] = board.number("Narration +", 0, name=f"{prefix}Narration")
    return declared | {"penalty": board.number("Penalty −", 0, name=f"{prefix}Penalty")}


def hand(board: Board, actor: ActorView, play: Callable[[str], Move], **button: Any) -> None:
    """The cards to choose from: the hand, or with real cards the whole deck."""
    if board.view.settings.real_cards:
        with board.box("deck small-deck"):
            for card in DECK:
                board.card(card, play(card), name=f"{actor.name} plays {card}", **button)
        return
    with board.box("row grow"):
        for card in actor.hand or ():
            board.card(card, play(card), name=f"{actor.name} plays {card}", **button)


def _contest(board: Board) -> None:
    view: View = board.view
    assert view.contest
    with board.box("row sides"):
        for name in (view.contest.by, view.contest.rival):
            with board.box("column grow"):
                face_down(board, view.actor(name))
    with board.box("row"):
        if view.contest.tied:
            board.button("Replay the tie", ReplayTie(), style="primary")
        board.button("Call a deadlock", Deadlock(), forget=FINISHED)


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
    chosen = board.choices.get("ability") if board.choices.get("actor") == actor.name else None
    with board.box("row bottom"):
        abilities = {"": "No Ability"} | {ability.name: ability_label(ability) for ability in actor.abilities}
        ability = board.select(actor.cue, abilities, chosen, name=f"{prefix}Ability")
        declared = declare(board, actor, prefix)
    move = PlayFaceDown(by=actor.name, ability=ability or None, **declared)
    finished = [prefix + name for name in ("Ability", *DECLARED)] + ["hand shown"]
    if view.settings.real_cards:
        board.button("Card is down", move, name=f"{actor.name}'s card is down", style="primary", forget=finished)
    elif board.uncovered or board.choices.get("hand shown") == actor.name:
        last = view.actor(view.contest.by).has_played or view.actor(view.contest.rival).has_played
        hand(
            board,
            actor,
            lambda card: move.model_copy(update={"card": card}),
            forget=[*finished, *FINISHED * last],
        )
    else:
        board.choose(f"Show {actor.name}'s hand", {"hand shown": actor.name}, style="large")


def _soliloquy(board: Board, actor: ActorView) -> None:
    with board.box("row bottom"):
        words = board.field(f"{actor.cue}'s last words", name="Last words", enter="Dying Soliloquy")
        board.button("Dying Soliloquy", Soliloquy(by=actor.name, words=words), style="primary", forget=["Last words"])
        board.button("It pleases the Director: 3 chips", PraiseSoliloquy(to=actor.name), forget=FINISHED)
        board.button("Cancel", lambda: None, key="escape", forget=FINISHED)
