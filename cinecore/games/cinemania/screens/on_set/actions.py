"""Setting an Action up, and playing its card."""

from functools import partial
from typing import Any

from cinecore.app.board import Board
from cinecore.app.board.people import has_a_phone
from cinecore.basics.cards import DECK
from cinecore.basics.words import counted, fold, joined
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
from cinecore.games.cinemania.rules.calls import CallOff, SetAction, action_of
from cinecore.games.cinemania.rules.state import is_untold_goal
from cinecore.games.cinemania.rules.traits import Occasion
from cinecore.games.cinemania.rules.view import ActorView, View
from cinecore.games.cinemania.screens.odds import percent, playable_hand
from cinecore.games.cinemania.screens.on_set import proposals
from cinecore.games.cinemania.screens.on_set.against import Against, choose_among_all, choose_among_the_likely, intent
from cinecore.games.cinemania.screens.on_set.calls import say, sentence
from cinecore.games.cinemania.screens.on_set.contests import contest
from cinecore.games.cinemania.screens.on_set.hands import (
    FINISHED,
    LOOKING,
    UNFOLDED,
    declare,
    is_folded,
)
from cinecore.script.narrator.aims import trying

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
        if view.result is None:
            return
        style = {True: "strong good", False: "strong bad", None: "strong"}[view.result.success]
        if board.seat and board.seat in (view.result.winner, view.result.loser):
            won, style = board.seat == view.result.winner, ""
            board.text(_verdict(view, won=won, earned=view.result.earned), f"strong big {'good' if won else 'bad'}")
        for line in view.result.sums:
            board.text(line, style)


def _verdict(view: View, *, won: bool, earned: int) -> str:
    if not won:
        return "It goes against you."
    return f"You succeed, and earn {counted(earned, f'{view.settings.white_name} chip')}." if earned else "You succeed."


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
    proposals.queue(board)
    if not (view.calls or proposals.waiting(view)):
        whom = "whoever they attack" if view.group(view.up) else "whoever acts"
        board.text(f"Click an Ability of {whom}.", "soft")
    reminders(board, view.present, "fights" if view.fight else "scenes")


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


def _set_up(board: Board[View], actor: ActorView) -> None:
    view = board.view
    assert view.scene
    ability = next((a for a in actor.abilities if a.name == board.choices.get("ability")), None)
    fields: dict[str, Any] = {"by": actor.name, "ability": ability.name if ability else None}
    fields |= {stake: board.choices.get(stake, "") for stake in ("obstacle", "clue")}
    on_the_phone = _plays_on_the_phone(board, actor)
    headline, question = board.box("row headline-of-it"), board.box("row against", "What it is against")
    terms, folded = board.box("row bottom terms"), not board.choices.get(UNFOLDED)
    with terms, board.folded(folded):
        against = choose_among_all(board, actor)
    with headline:
        heading = board.box("grow")
        if against.way != "Defence":
            hint, said, goals = "Trying to… (their words)", intent(view, actor), view.progress.goals_told
            fields["doing"] = board.field("", name="Trying to", default=said, hint=hint, offers=goals)
    with terms, board.folded(folded):
        fields |= _rare_terms(board, actor, against, fields.get("doing", ""), chips=not on_the_phone)
    with question:
        choose_among_the_likely(board, actor, against)
        is_folded(board)
    if against.kind == "rival":
        verb = "attacks" if against.way == "Attack" else "takes on"
        aim = f"and {trying(fields['doing'], actor.named)}" if fields["doing"] else ""
        words = joined(" ", actor.called, verb, view.actor(against.name).called, aim), str(ability or "")
        with board.box("row"):
            _challenge(board, fields | {"rival": against.name}, attack=against.way == "Attack")
    else:
        act = KINDS[against.way](extra=against.name or None, **fields)
        words = sentence(view, act)
        with board.box("row"):
            _play(board, actor, act, on_the_phone=on_the_phone, may_send=True)
    with heading:
        say(board, *words)
    if is_untold_goal(fields.get("doing", ""), view.scene, view.progress):
        board.text("The table has not been told this goal, and will not hear it. Type their own words.", "small soft")
    reminders(board, [actor], "totals", *OCCASIONS.get(against.way, ()))


def _rare_terms(board: Board[View], actor: ActorView, against: Against, aim: str, *, chips: bool) -> dict[str, Any]:
    """Draw what most Actions do without, and give it as the fields of a move."""
    view = board.view
    assert view.scene
    fields: dict[str, Any] = {} if against.kind == "rival" else declare(board, actor, chips=chips)
    damage = actor.last_try.damage if actor.retaking and actor.last_try else None
    if against.kind == "movie":
        fields["difficulty"] = against.difficulty
    if against.way == "Stunt Double":
        fields["double"] = True
    if against.way == "Defence":
        fields["damage"] = board.number("Damage", damage or 1, 1)
    elif (against.kind, against.way) == ("rival", "Attack"):
        fields["damage"] = board.number("Damage (0 is the usual)", damage or 0, name="Damage") or None
    if actor.task and against.way not in ("Attack", "Defence"):
        told = "" if is_untold_goal(aim, view.scene, view.progress) else aim
        at_it = actor.task.scene == view.scene_number and fold(told) in ("", fold(actor.task.goal))
        fields["extended"] = board.toggle("Extended try", at_it, name="Extended", tip=actor.task.goal)
    return fields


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


def _play(
    board: Board[View], actor: ActorView, act: Act, *, on_the_phone: bool = False, may_send: bool = False
) -> None:
    view = board.view
    act = act.model_copy(update={"crucial": bool(board.choices.get("Crucial", act.crucial))})
    is_helpless = isinstance(act, Defend) and not actor.can_act
    if is_helpless:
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
    with board.box("row outright"):
        if act.against == "movie" and (board.choices.get(UNFOLDED) or not may_send):
            _outright(board, act)
        if may_send and not (on_the_phone or is_helpless or actor.featured or view.settings.real_cards):
            look, tip = partial(board.choices.update, {LOOKING: actor.name}), "Hides the desk, to turn the laptop round"
            board.button(f"Let {actor.name} look", SetAction(action=act), tip=tip, after=look, forget=FINISHED)
        board.button("Cancel", lambda: None, key="escape", forget=FINISHED)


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
