"""Bots. Each decides from its own View alone, and plays for its side."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cinecore.basics.chance import Random
from cinecore.core.game import Bot, Look, Move
from cinecore.games.hidden_roles.cards import ACTIONS, COPIES, IDENTITIES, ActionName, Identity
from cinecore.games.hidden_roles.rules.challenges import Block, Challenge, ComeBack, Pass, Show, StayOut
from cinecore.games.hidden_roles.rules.deal import Deal
from cinecore.games.hidden_roles.rules.public import Claim, Player
from cinecore.games.hidden_roles.rules.state import State
from cinecore.games.hidden_roles.rules.turns import Act, EndSong
from cinecore.games.hidden_roles.rules.view import View


class Temperament(NamedTuple):
    """How a bot plays."""

    bluffs: float  # the chance of claiming a card that it lacks, when that would help
    doubts: float  # the chance of challenging a rival's claim on a hunch


HONEST, BLUFFING, SUSPICIOUS = Temperament(0, 0.03), Temperament(0.5, 0.06), Temperament(0.15, 0.2)
# Among people, every bot is alike, so that none can be trusted for where it sits.
AMONG_PEOPLE = Temperament(0.35, 0.08)
_EARNERS: tuple[ActionName, ...] = ("sing", "business", "steal")


def bot(
    look: Look[View], rng: Random, temperaments: Sequence[Temperament] = (HONEST, BLUFFING, SUSPICIOUS)
) -> Move[State]:
    """Choose the move of whoever the table is waiting for. The temperaments go round the seats."""
    public = look(None)
    turn = public.turn
    if turn.step == "deal":
        return Deal()
    name = turn.waiting[0]
    seat = [player.name for player in public.players].index(name)
    return _decide(public, look, name, temperaments[seat % len(temperaments)], rng)


def seated_bots(look: Look[View], rng: Random) -> Move[State] | None:
    """Choose the move of a bot whom the table is waiting for, if there is one."""
    public = look(None)
    for player in public.players:
        own_luck = Random(rng.getrandbits(64))  # so that it is the same whichever of the others have passed
        if player.bot and player.name in public.turn.waiting:
            return _decide(public, look, player.name, AMONG_PEOPLE, own_luck)
    return None


def _decide(public: View, look: Look[View], name: str, temperament: Temperament, rng: Random) -> Move[State]:
    turn = public.turn
    step = turn.step
    if step in ("answer", "song"):
        return Show(by=name) if step == "answer" else EndSong(by=name)
    view = look(name)
    seat = [player.name for player in view.players].index(name)
    me = view.players[seat]
    if public.players[seat].hidden_id and not me.out:  # there is no bluffing with a card that everyone has seen
        temperament = temperament._replace(bluffs=0)
    if step == "challenge":
        if turn.claim and _challenges(view, me, turn.claim, temperament, rng):
            return Challenge(by=name)
    elif step == "block":
        if _blocks(view, me, temperament, rng):
            return Block(by=name)
    elif step == "comeback":
        tries = temperament.bluffs or "Doctor" in (me.shown_id, me.hidden_id)
        return ComeBack(by=name) if tries and view.settings.allows_passive("Doctor", me.shown_id) else StayOut(by=name)
    else:
        return _act(view, me, temperament, rng)
    return Pass(by=name, pause=turn.pause)


TEMPERAMENTS: dict[str, Bot[View]] = {
    "mixed": bot,
    "honest": partial(bot, temperaments=[HONEST]),
    "bluffing": partial(bot, temperaments=[BLUFFING]),
    "suspicious": partial(bot, temperaments=[SUSPICIOUS]),
}


def _enmity(view: View, me: Player, other: Player) -> int:
    """How much this bot wants the other out. Below zero is a friend."""
    if me.role == "Villain":
        if other.role == "Leading Actor":
            return 9
        return -1 if other.role == "Villain" or (other.attacks and not other.role) else 1
    if other.role == "Leading Actor":
        # The Reversal needs the Leading Actor to be the last to fall.
        return 9 if me.role == "Reversal" and sum(not player.out for player in view.players) <= 2 else -1
    if other.role == "Supporting Actor":
        return 1 if me.role == "Reversal" else -1
    return 8 if other.role else 1 + min(other.attacks, 6)


def _could_hold(view: View, player: Player, identity: Identity) -> int:
    """How many copies of a card this player might be hiding, for all that the viewer knows."""
    if player.hidden_id == identity:
        return COPIES
    if player.hidden_id or identity in player.missed:
        return 0
    shown, hidden = [other.shown_id for other in view.players], [other.hidden_id for other in view.players]
    return COPIES - shown.count(identity) - hidden.count(identity)


def _challenges(view: View, me: Player, claim: Claim, temperament: Temperament, rng: Random) -> bool:
    claimant = view.player(claim.by)
    if _enmity(view, me, claimant) < 0:
        return False
    if not _could_hold(view, claimant, claim.identity):
        return True
    suspicion = 1
    if claim.to == "come back" or view.turn.target == me.name:
        suspicion += 2
    if claimant.claimed and claimant.claimed[-1] != claim.identity:  # their story has changed
        suspicion += 2
    fatal = not me.coins or view.settings.wrong_challenger == "out"
    return rng.random() < temperament.doubts * suspicion * (0.1 if fatal else 1)


def _blocks(view: View, me: Player, temperament: Temperament, rng: Random) -> bool:
    turn = view.turn
    blocker = ACTIONS[turn.action].blocked_by if turn.action else None
    if not (blocker and view.settings.allows_passive(blocker, me.shown_id)):
        return False  # the settings have changed since the table began to wait
    if turn.action == "kill" and turn.guess != me.hidden_id:
        return False  # it will miss, and the Detective blocks only once
    if turn.action == "stock" and _enmity(view, me, view.player(turn.by)) < 0:
        return False
    if blocker in (me.shown_id, me.hidden_id):
        return True
    if turn.action == "kill":
        return temperament.bluffs > 0
    return me.coins > 0 and rng.random() < temperament.bluffs / (1 if turn.target else 4)


def _act(view: View, me: Player, temperament: Temperament, rng: Random) -> Act:
    settings, by = view.settings, me.name
    others = [player for player in view.players if not player.out and player.name != by]
    enmity, _, foe = max([(_enmity(view, me, other), rng.random(), other) for other in others])
    if settings.forces_smite(me.coins):
        return Act(by=by, action="smite", target=foe.name)
    bluffing = me.coins > 0 and rng.random() < temperament.bluffs

    def can(action: ActionName) -> bool:
        claims = ACTIONS[action].claims
        believable = claims == me.hidden_id or (bluffing and claims not in me.missed)
        return believable and me.coins >= settings.cost(action)

    if can("revive") and me.role != "Reversal":  # the Reversal wants nobody back
        for player in view.players:
            if player.out and player.role and not player.away and _enmity(view, me, player) < 0:
                return Act(by=by, action="revive", target=player.name)
    if enmity == 1 and not foe.role and me.role != "Reversal" and can("investigate"):
        return Act(by=by, action="investigate", target=foe.name)
    if enmity > 0 and me.coins >= settings.smite_cost:
        return Act(by=by, action="smite", target=foe.name)
    if can("kill") and rng.random() < (0.7 if enmity > 1 else 0.2 * enmity):
        return Act(by=by, action="kill", target=foe.name, guess=_guess(view, foe, rng))
    if can("peek") and rng.random() < 0.05:
        return Act(by=by, action="peek")
    guarded = settings.passives and foe.shown_id == "Thief"
    # Not every time, or two Thieves would pass the same coins to and fro for ever.
    worth_robbing = enmity > 0 and foe.coins > 0 and not guarded and rng.random() < 0.6
    earners = [action for action in _EARNERS if can(action) and (action != "steal" or worth_robbing)]
    action = _earner(view, me, earners, rng)
    return Act(by=by, action=action, target=foe.name if action == "steal" else "")


def _earner(view: View, me: Player, earners: list[ActionName], rng: Random) -> ActionName:
    if earners:  # a story is easier to believe if it stays the same
        return rng.choice([action for action in earners if ACTIONS[action].claims in me.claimed[-1:]] or earners)
    rivals = [player for player in view.players if not player.out and player.name != me.name]
    watched = any(player.shown_id == "Businessman" or "Businessman" in player.claimed for player in rivals)
    return "income" if watched and view.settings.passives and rng.random() < 0.8 else "stock"


def _guess(view: View, target: Player, rng: Random) -> Identity:
    """The Killer believes what the target has claimed, and otherwise goes by the cards unseen."""
    weights = [
        _could_hold(view, target, identity) * (1 + 3 * target.claimed.count(identity)) for identity in IDENTITIES
    ]
    return rng.choices(IDENTITIES, weights)[0]
