"""Setting an Action up, and playing its card."""

import re
from typing import Any

from cinecore.app.board import Board
from cinecore.app.board.people import has_a_phone
from cinecore.basics.cards import DECK
from cinecore.basics.words import fold, joined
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
from cinecore.games.cinemania.events.actions import Tried, deed
from cinecore.games.cinemania.rules.actor import Try
from cinecore.games.cinemania.rules.calls import CallOff, SetAction, action_of
from cinecore.games.cinemania.rules.state import is_untold_goal
from cinecore.games.cinemania.rules.traits import Occasion
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens.odds import hardness, percent, playable_hand
from cinecore.games.cinemania.screens.on_set.calls import say, sentence
from cinecore.games.cinemania.screens.on_set.contests import contest
from cinecore.games.cinemania.screens.on_set.hands import FINISHED, USUAL_DIFFICULTY, declare
from cinecore.script.narrator.aims import trying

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
# The way in which each kind of failure is retaken.
RETAKEN_AS = {
    "action": "Action",
    "stunt": "Stunt",
    "stunt_double": "Stunt Double",
    "attack_extra": "Attack",
    "defence": "Defence",
    "contest": "Contest",
    "attack": "Attack",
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
    """Draw the Action panel: a contest, an Action being set up, a Soliloquy, or else what has just happened."""
    view = board.view
    actor = next((actor for actor in view.actors if actor.name == board.choices.get("actor")), None)
    if view.contest:
        result(board)
        contest(board)
    elif actor is None:
        _between_actions(board)
    elif actor.condition is Condition.DEAD:
        _soliloquy(board, actor)
    else:
        _set_up(board, actor)


def _between_actions(board: Board[View]) -> None:
    view, choices = board.view, board.choices
    if choices.get("Trying to") or choices.get("obstacle") or choices.get("clue"):
        against = f"against {choices['Difficulty']}" if "Difficulty" in choices else ""
        say(board, f"Who {deed(Tried.kind(), choices.get('Trying to', ''), [])}?", against)
    else:
        result(board)
    for name, call in view.calls.items():
        _waiting_for(board, action_of(name, call))
    if not view.calls:
        whom = "whoever they attack" if view.group(view.up) else "whoever acts"
        board.text(f"Click an Ability of {whom}. An obstacle or a clue sets how hard it is.", "soft")
    reminders(board, view.present, "fights" if view.fight else "scenes")
    if view.scenes_left and not view.fight:
        board.text(f"Next: {view.scenes_left[0].heading}", "small soft clip up-next")


def _waiting_for(board: Board[View], act: Act) -> None:
    with board.box("row", f"{act.by}'s Action"):
        with board.box("grow"):
            say(board, *sentence(board.view, act))
        board.text(f"Waiting for {act.by}'s card", "soft")
        board.choose("Play it here", {"plays here": act.by}, name=f"Play {act.by}'s card here", style="tiny")
        board.button("Call it off", CallOff(name=act.by), name=f"Call off {act.by}'s Action", style="tiny")
    if board.choices.get("plays here") == act.by:
        with board.box("row"):
            actor = board.view.actor(act.by)
            chips = board.number("Chips", 0, 0, min(99, actor.white))
            _play(board, actor, act.model_copy(update={"chips": chips}))


def reminders(board: Board[View], actors: list[ActorView], *occasions: Occasion) -> None:
    """Draw the Advantages and Flaws that the app cannot apply by itself."""
    held = [(actor, trait) for actor in actors for occasion in occasions for trait in actor.reminders(occasion)]
    if held:
        board.text(" · ".join(f"{a.name}, {t.name}: {t.description}" for a, t in held), "small soft")


def _opponent(board: Board[View], actor: ActorView, retake: Try | None) -> tuple[str, str, str]:
    """What kind of opponent, which one, and in what way. For a retake or in a fight, the likeliest are chosen."""
    view = board.view
    rivals = [a for a in (*view.features_here, *view.present) if a.role and a.condition is not Condition.DEAD]
    opponents = {
        "movie:": "The Movie",
        **{f"extra:{one.name}": f"{one.name} (difficulty {one.screen_presence})" for one in view.extras_standing},
        **{f"rival:{rival.name}": rival.cue for rival in rivals if rival is not actor},
    }
    usual, way = None, None
    if retake:
        usual = f"rival:{retake.rival}" if retake.rival else f"extra:{retake.extra}" if retake.extra else "movie:"
        way = RETAKEN_AS[retake.kind]
    elif attackers := view.group(view.up):
        usual, way = f"extra:{attackers}", "Defence"
    elif view.fight and view.up == actor.name:
        foes = [name for name in view.turn_order if (name in [p.name for p in view.players]) == actor.featured]
        fighting = [f"extra:{view.group(name)}" if view.group(name) else f"rival:{name}" for name in foes]
        in_reach = [key for key in opponents if key in fighting]
        usual, way = _meant(view, actor, in_reach), "Attack"
    kind, _, opponent = board.select("Against", opponents, usual).partition(":")
    if view.fight and kind == "extra" and opponent in view.fight.extras_up:
        way = way or "Attack"  # out of turn it is refused, which is better than a blow that does no harm
    return kind, opponent, board.select("As", WAYS[kind], way)


def _intent(view: View, actor: ActorView) -> str:
    return view.fight.intents.get(actor.name, "") if view.fight else ""


def _meant(view: View, actor: ActorView, foes: list[str]) -> str | None:
    """Give the foe whose name has the most words in common with the declared intent, or else the first."""
    intent = _words(_intent(view, actor))

    def mentions(foe: str) -> int:
        kind, _, name = foe.partition(":")
        return len(intent & _words(view.actor(name).cue if kind == "rival" else name))

    return max(foes, key=mentions, default=None)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text))) - {"the", "a", "an", "of"}


def _set_up(board: Board[View], actor: ActorView) -> None:
    view = board.view
    assert view.scene
    ability = next((a for a in actor.abilities if a.name == board.choices.get("ability")), None)
    fields: dict[str, Any] = {"by": actor.name, "ability": ability.name if ability else None}
    on_the_phone = _plays_on_the_phone(board, actor)
    retake = actor.last_try if actor.retaking else None
    difficulty, damage = (retake.difficulty, retake.damage) if retake else (None, None)
    fields |= {stake: board.choices.get(stake, "") for stake in ("obstacle", "clue")}
    with board.box("row bottom terms"):
        kind, opponent, way = _opponent(board, actor, retake)
        if kind == "movie":
            fields["difficulty"] = board.number("Difficulty", difficulty or USUAL_DIFFICULTY, 1)
        if kind != "rival":
            fields |= declare(board, actor, chips=not on_the_phone)
        if way == "Defence":
            fields["damage"] = board.number("Damage", damage or 1, 1)
        elif (kind, way) == ("rival", "Attack"):
            fields["damage"] = board.number("Damage (0 is the usual)", damage or 0, name="Damage") or None
        if way != "Defence":
            hint, intent = "their words, for the table", _intent(view, actor)
            fields["doing"] = board.field("Trying to", default=intent, hint=hint, offers=view.progress.goals_told)
        if actor.task and way not in ("Attack", "Defence"):
            goal = actor.task.goal
            aim = "" if is_untold_goal(fields["doing"], view.scene, view.progress) else fields["doing"]
            at_it = actor.task.scene == view.scene_number and fold(aim) in ("", fold(goal))
            fields["extended"] = board.toggle("Extended try", at_it, name="Extended", tip=goal)
    if kind == "rival":
        verb = "attacks" if way == "Attack" else "takes on"
        aim = f"and {trying(fields['doing'])}" if fields["doing"] else ""
        say(board, joined(" ", actor.called, verb, view.actor(opponent).called, aim), str(ability or ""))
        with board.box("row"):
            _challenge(board, fields | {"rival": opponent}, attack=way == "Attack")
    else:
        if way == "Stunt Double":
            fields["double"] = True
        act = KINDS[way](extra=opponent or None, **fields)
        say(board, *sentence(view, act))
        with board.box("row"):
            _play(board, actor, act, on_the_phone=on_the_phone)
    if is_untold_goal(fields.get("doing", ""), view.scene, view.progress):
        board.text("The table has not been told this goal, and will not hear it. Type their own words.", "small soft")
    reminders(board, [actor], "totals", *OCCASIONS.get(way, ()))


def _plays_on_the_phone(board: Board[View], actor: ActorView) -> bool:
    """The hand of a player who has a phone is not shown here unless the Director asks for it."""
    may = not (actor.featured or board.view.settings.real_cards or board.choices.get("plays here") == actor.name)
    return may and has_a_phone(board, actor.name)


def _challenge(board: Board[View], fields: dict[str, Any], *, attack: bool) -> None:
    move = Attack(**fields) if attack else Oppose(**fields)
    helpless = not board.view.actor(fields["rival"]).can_act
    label = "Strike the helpless" if attack and helpless else "Start the contest"
    board.button(label, move, style="primary large", forget=FINISHED)
    board.button("Cancel", lambda: None, key="escape", forget=FINISHED)


def _play(board: Board[View], actor: ActorView, act: Act, *, on_the_phone: bool = False) -> None:
    view = board.view
    act = act.model_copy(update={"crucial": bool(board.choices.get("Crucial", act.crucial))})
    if isinstance(act, Defend) and not actor.can_act:
        board.button("Take the hit", act, style="primary large", forget=FINISHED)
    elif on_the_phone:
        with board.box("row grow"):
            send = f"Send it to {actor.name}'s phone"
            board.button(send, SetAction(action=act), style="primary large", key="1", forget=FINISHED)
            board.choose("Show the hand here", {"plays here": actor.name})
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
    board.toggle("Crucial", act.crucial, tip="A crucial Action cannot be bought")
    for label, outright in (("Buy: 1 chip", "bought"), ("Grant", "granted")):
        board.button(label, act.model_copy(update={"outright": outright}), forget=FINISHED)


def _soliloquy(board: Board[View], actor: ActorView) -> None:
    with board.box("row bottom"):
        words = board.field(f"{actor.cue}'s last words", name="Last words", enter="Dying Soliloquy")
        board.button("Dying Soliloquy", Soliloquy(by=actor.name, words=words), style="primary", forget=["Last words"])
        board.button("It pleases the Director: 3 chips", PraiseSoliloquy(to=actor.name), forget=FINISHED)
        board.button("Cancel", lambda: None, key="escape", forget=FINISHED)
