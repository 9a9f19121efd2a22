"""A troupe of bots, with a bot for a Director. Each player's choices come from that player's View."""

from typing import Any

from cinecore.cards import rank_of, suit_of
from cinecore.chance import Random
from cinecore.content import load
from cinecore.game import DIRECTOR, Look, Move
from cinecore.games.cinemania.actions import Act
from cinecore.games.cinemania.actor import Condition
from cinecore.games.cinemania.auction import BreakTie, DropOut, GoToAuction, Raise
from cinecore.games.cinemania.auditions import BackOff, Bid, Cast, OpenAuditions, RevealBids, TopUp
from cinecore.games.cinemania.chips import Chips, Heal, Soliloquy
from cinecore.games.cinemania.contests import Deadlock, Oppose, PlayFaceDown, ReplayTie
from cinecore.games.cinemania.movie import Movie
from cinecore.games.cinemania.scenes import EndMovie, NextScene, StartShooting
from cinecore.games.cinemania.totals import NUMBERS
from cinecore.games.cinemania.view import ActorView, View
from cinecore.narration import wordings
from cinecore.paths import shipped
from cinecore.words import named

ACTIONS_A_SCENE = 4


def bot(look: Look, whim: Random) -> Move:
    view: View = look(DIRECTOR)
    if view.phase == "troupe":
        return OpenAuditions(movie=load(Movie, whim.choice(sorted(shipped("cinemania", "movies").glob("*.yaml")))))
    if view.phase == "auditions":
        return _auction(look(None), whim) if view.auction else _audition(look(None), whim)
    return _contest(look, whim) if view.contest else _direct(view, look, whim)


def _audition(view: View, whim: Random) -> Move:
    if view.offered is not None:
        rival = whim.choice([actor for actor in view.players if actor.bid])
        roles = [role for role in view.open_roles if role.name in view.offered and rival.lowest_bid(role)]
        if roles and whim.random() < 0.4:
            role = whim.choice(roles)
            return BackOff(by=rival.name, role=role.name, chips=rival.lowest_bid(role))
        return GoToAuction().answered(_highest_bidder(view))
    uncast = [actor for actor in view.present if not actor.role]
    for actor in uncast:
        bids = [(role, least) for role in view.open_roles if (least := actor.lowest_bid(role))]
        if not bids:
            return Cast(name=actor.name, role=view.open_roles[0].name if view.open_roles else f"{actor.name}'s double")
        if not actor.has_bid:
            role, least = whim.choices(bids, [role.minimum_bid**2 for role, _ in bids])[0]
            return Bid(by=actor.name, role=role.name, chips=min(actor.white, least + whim.randrange(3)))
    if uncast:
        return RevealBids()
    short = [actor for actor in view.present if actor.bank and actor.white < actor.star_power]
    return TopUp(by=short[0].name) if short else StartShooting()


def _highest_bidder(view: View) -> str:
    """For the first contested Role. The bot Director gives a tie to whoever sits first."""
    bids = [(actor, actor.bid) for actor in view.players if actor.bid]
    roles = [bid.role for _, bid in bids]
    role = named(view.open_roles, max(roles, key=lambda name: roles.count(name) > 1))
    rivals = {actor.name: actor.worth(role, bid.chips) for actor, bid in bids if bid.role == role.name}
    return max(rivals, key=rivals.__getitem__)


def _auction(view: View, whim: Random) -> Move:
    assert view.auction
    auction = view.auction
    if not auction.waiting:
        return BreakTie(winner=whim.choice(auction.leaders))
    actor = view.actor(auction.waiting[0])
    bids = view.auction_bids(actor.name)
    if bids and (not auction.leaders or whim.random() < 0.6):
        return Raise(by=actor.name, chips=bids[0])
    return DropOut(by=actor.name)


def _attempt(actor: ActorView, whim: Random) -> dict[str, Any]:
    """An Ability, and the card that looks best with it."""
    ability = whim.choice([*actor.abilities, *actor.abilities, None])
    trump = ability.suit if ability else None
    card = max(actor.hand or [], key=lambda c: NUMBERS.get(rank_of(c), 6) + 4 * (suit_of(c) == trump), default=None)
    chips = int(actor.white > 2 and whim.random() < 0.3)
    return {"by": actor.name, "ability": ability and ability.name, "card": card, "chips": chips}


def _contest(look: Look, whim: Random) -> Move:
    view: View = look(None)
    assert view.contest
    if view.contest.tied:
        return whim.choice([ReplayTie(), Deadlock()])
    name = view.contest.rival if view.actor(view.contest.by).has_played else view.contest.by
    viewer = name if view.actor(name) in view.players else DIRECTOR
    return PlayFaceDown(**_attempt(look(viewer).actor(name), whim))


def _direct(view: View, look: Look, whim: Random) -> Move:
    assert view.scene
    cast = [actor for actor in view.present if actor.role]
    for actor in cast:
        if actor.condition is Condition.DEAD and not actor.soliloquy:
            return Soliloquy(by=actor.name, words=_line("bot_last_words", view, actor), pleases=whim.random() < 0.6)
        if actor.condition is Condition.DYING and actor.white and whim.random() < 0.5:
            return Heal(by=actor.name)
    standing = [actor for actor in cast if actor.can_act]
    if not standing or (view.turns >= ACTIONS_A_SCENE * view.scene_number and whim.random() < 0.7):
        return NextScene() if view.scenes_left and standing else EndMovie()
    actor = look(name := standing[view.turns % len(standing)].name).actor(name)
    rivals = [
        other.name for other in (*view.features, *view.features, *standing) if other.can_act and other.name != name
    ]
    roll = whim.random()
    if roll < 0.12 and view.result and not view.result.success:
        return Chips(to=name, red=whim.randint(1, 3))
    if roll < 0.3 and rivals:
        return Oppose(by=name, rival=whim.choice(rivals))
    if roll < 0.4 and view.extras:
        return Act(**_attempt(actor, whim), extra=whim.choice(view.extras).name)
    doing = whim.choice([*view.scene.goals, ""])
    return Act(**_attempt(actor, whim), difficulty=whim.randint(5, 11), doing=doing)


def _line(event: str, view: View, actor: ActorView) -> str:
    lines = wordings("cinemania")[event]
    return lines[(view.turns + view.players.index(actor)) % len(lines)]
