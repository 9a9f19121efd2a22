"""Setting an Action up, and playing its card."""

from typing import Any

from cinecore.cards import DECK
from cinecore.games.cinemania import (
    Act,
    Attack,
    AttackExtra,
    Condition,
    Defend,
    Oppose,
    PraiseSoliloquy,
    Soliloquy,
    Stunt,
)
from cinecore.games.cinemania.traits import Occasion
from cinecore.games.cinemania.view import ActorView, View
from cinecore.ui.board import Board
from cinecore.ui.games.cinemania.contests import contest
from cinecore.ui.games.cinemania.hands import FINISHED, declare
from cinecore.ui.games.cinemania.odds import hardness, percent, playable_hand
from cinecore.words import fold

WAYS = {
    "movie": ["Action", "Stunt", "Stunt Double"],
    "extra": ["Action", "Attack", "Defence"],
    "rival": ["Contest", "Attack"],
}
KINDS: dict[str, type[Act]] = {
    "Action": Act,
    "Stunt": Stunt,
    "Stunt Double": Stunt,
    "Attack": AttackExtra,
    "Defence": Defend,
}

# Besides "totals", the reminders that each way calls for.
OCCASIONS: dict[str, list[Occasion]] = {
    "Stunt": ["stunts"],
    "Stunt Double": ["stunts"],
    "Attack": ["damage"],
    "Defence": ["wounds"],
}


def result(board: Board[View]) -> None:
    """Draw the sums of the last Action or contest."""
    view = board.view
    with board.box("row result", role="status"):
        if view.result:
            for line in view.result.sums:
                board.text(line, {True: "strong good", False: "strong bad", None: "strong"}[view.result.success])


def action(board: Board[View]) -> None:
    """Draw the Action panel: a contest, an Action being set up, a Soliloquy, or else the Scene's notes."""
    view = board.view
    actor = next((actor for actor in view.actors if actor.name == board.choices.get("actor")), None)
    if view.contest:
        contest(board)
    elif actor is None:
        attacked = view.group(view.up)
        board.text(f"Click an Ability of {'whoever they attack' if attacked else 'whoever acts'}, then a card.", "soft")
        scene_notes(board, obstacles=board.uncovered)
    elif actor.condition is Condition.DEAD:
        _soliloquy(board, actor)
    else:
        _set_up(board, actor)


def scene_notes(board: Board[View], *, obstacles: bool) -> None:
    """Draw the Scene's goals, and if asked its obstacles, which would spoil it for a player who looks."""
    view = board.view
    assert view.scene
    for title, notes in (("Goals", view.scene.goals), ("Obstacles", view.scene.obstacles if obstacles else [])):
        if notes:
            with board.box("row"):
                board.text(title, "strong")
                board.text(" · ".join(notes), "grow")
    reminders(board, view.present, "fights" if view.fight else "scenes")


def reminders(board: Board[View], actors: list[ActorView], *occasions: Occasion) -> None:
    """Draw the Advantages and Flaws that the app cannot apply by itself."""
    held = [(actor, trait) for actor in actors for occasion in occasions for trait in actor.reminders(occasion)]
    if held:
        board.text(" · ".join(f"{a.name}, {t.name}: {t.description}" for a, t in held), "small soft")


def _opponent(board: Board[View], actor: ActorView) -> tuple[str, str, str]:
    """What kind of opponent, which one, and in what way. In a fight, the likeliest are chosen already."""
    view = board.view
    rivals = [a for a in (*view.features, *view.present) if a.role and a.condition is not Condition.DEAD]
    opponents = {
        "movie:": "The Movie",
        **{f"extra:{extra.name}": f"{extra.name} (difficulty {extra.screen_presence})" for extra in view.extras},
        **{f"rival:{rival.name}": rival.cue for rival in rivals if rival is not actor},
    }
    usual, way = None, None
    if attackers := view.group(view.up):
        usual, way = f"extra:{attackers}", "Defence"
    elif view.fight and view.up == actor.name:
        foes = [name for name in view.turn_order if (name in [p.name for p in view.players]) == actor.featured]
        fighting = [f"extra:{view.group(name)}" if view.group(name) else f"rival:{name}" for name in foes]
        usual, way = next((key for key in opponents if key in fighting), None), "Attack"
    kind, _, opponent = board.select("Against", opponents, usual).partition(":")
    return kind, opponent, board.select("As", WAYS[kind], way)


def _set_up(board: Board[View], actor: ActorView) -> None:
    view = board.view
    assert view.scene
    ability = next((a for a in actor.abilities if a.name == board.choices.get("ability")), None)
    fields: dict[str, Any] = {"by": actor.name, "ability": ability.name if ability else None}
    with board.box("row bottom"):
        kind, opponent, way = _opponent(board, actor)
        if kind == "movie":
            fields["difficulty"] = board.number("Difficulty", 5, 1)
        if kind != "rival":
            fields |= declare(board, actor)
        if way == "Defence":
            fields["damage"] = board.number("Damage", 1, 1)
        elif (kind, way) == ("rival", "Attack"):
            fields["damage"] = board.number("Damage (0 is the usual)", 0, name="Damage") or None
        elif way != "Attack":
            fields["doing"] = board.field("Trying to", hint="pick the lock (optional)", offers=view.scene.goals)
    with board.box("row"):
        with board.box("column who"):
            board.text(actor.cue, "strong")
            board.text(str(ability) if ability else "No Ability")
            if actor.task and way not in ("Attack", "Defence"):
                goal = actor.task.goal
                at_it = actor.task.scene == view.scene_number and fold(fields["doing"]) in ("", fold(goal))
                fields["extended"] = board.toggle("Extended try", at_it, name="Extended", tip=goal)
        if kind == "rival":
            _challenge(board, fields | {"rival": opponent}, attack=way == "Attack")
        else:
            if way == "Stunt Double":
                fields["double"] = True
            _play(board, actor, KINDS[way](extra=opponent or None, **fields))
    reminders(board, [actor], "totals", *OCCASIONS.get(way, ()))


def _challenge(board: Board[View], fields: dict[str, Any], *, attack: bool) -> None:
    move = Attack(**fields) if attack else Oppose(**fields)
    helpless = not board.view.actor(fields["rival"]).can_act
    label = "Strike the helpless" if attack and helpless else "Start the contest"
    board.button(label, move, style="primary large", forget=FINISHED)
    board.button("Cancel", lambda: None, key="escape", forget=FINISHED)


def _play(board: Board[View], actor: ActorView, act: Act) -> None:
    view = board.view
    if isinstance(act, Defend) and not actor.can_act:
        board.button("Take the hit", act, style="primary large", forget=FINISHED)
    elif view.settings.real_cards:
        with board.box("deck small-deck"):
            for card in DECK:
                move, tip = act.model_copy(update={"card": card}), percent(act.chance(card, view, ()))
                board.card(card, move, name=f"{actor.name} plays {card}", tip=tip, forget=FINISHED)
    else:
        playable_hand(board, act, act.target(view.extras), FINISHED)
    with board.box("column outright"):
        with board.box("row"):
            if act.against == "movie":
                _outright(board, act)
            board.button("Cancel", lambda: None, key="escape", forget=FINISHED)
        board.text(hardness(view, act.target(view.extras)), "small soft")


def _outright(board: Board[View], act: Act) -> None:
    crucial = board.toggle("Crucial", tip="A crucial Action cannot be bought")
    for label, outright in (("Buy: 1 chip", "bought"), ("Grant", "granted")):
        board.button(label, act.model_copy(update={"outright": outright, "crucial": crucial}), forget=FINISHED)


def _soliloquy(board: Board[View], actor: ActorView) -> None:
    with board.box("row bottom"):
        words = board.field(f"{actor.cue}'s last words", name="Last words", enter="Dying Soliloquy")
        board.button("Dying Soliloquy", Soliloquy(by=actor.name, words=words), style="primary", forget=["Last words"])
        board.button("It pleases the Director: 3 chips", PraiseSoliloquy(to=actor.name), forget=FINISHED)
        board.button("Cancel", lambda: None, key="escape", forget=FINISHED)
