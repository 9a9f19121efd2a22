"""Bots at the auditions. They see what the whole table sees."""

from cinecore.basics.chance import Random
from cinecore.core.game import Move
from cinecore.games.cinemania.rules.auction import BreakTie, DropOut, GoToAuction, Raise
from cinecore.games.cinemania.rules.auditions import BackOff, Bid, Cast, RevealBids, TopUp
from cinecore.games.cinemania.rules.scenes import StartShooting
from cinecore.games.cinemania.rules.state import State
from cinecore.games.cinemania.rules.view import View


def audition(view: View, rng: Random) -> Move[State]:
    """Choose the next move of the auditions."""
    if view.auction:
        return _auction(view, rng)
    if view.offered is not None:
        rival = rng.choice([actor for actor in view.players if actor.bid])
        roles = [role for role in view.open_roles if role.name in view.offered and rival.lowest_bid(role)]
        if roles and rng.random() < 0.4:
            role = rng.choice(roles)
            return BackOff(by=rival.name, role=role.name, chips=rival.lowest_bid(role))
        return GoToAuction().answered(_highest_bidder(view))
    uncast = [actor for actor in view.present if not actor.role]
    for actor in uncast:
        bids = [(role, least) for role in view.open_roles if (least := actor.lowest_bid(role))]
        if not actor.has_bid and (not bids or rng.random() < 0.02):
            return Cast(name=actor.name, role=view.open_roles[0].name if view.open_roles else f"{actor.name}'s double")
        if not actor.has_bid:
            role, least = rng.choices(bids, [role.minimum_bid**2 for role, _ in bids])[0]
            return Bid(by=actor.name, role=role.name, chips=min(actor.white, least + rng.randrange(3)))
    if uncast:
        return RevealBids()
    short = [actor for actor in view.present if actor.bank and actor.white < actor.star_power]
    return TopUp(by=short[0].name) if short else StartShooting()


def _highest_bidder(view: View) -> str:
    """For the first contested Role. The bot Director gives a tie to whoever sits first."""
    bids = [(actor, actor.bid) for actor in view.players if actor.bid]
    roles = [bid.role for _, bid in bids]
    role = max(roles, key=lambda name: roles.count(name) > 1)
    rivals = {actor.name: bid.chips for actor, bid in bids if bid.role == role}
    return max(rivals, key=rivals.__getitem__)


def _auction(view: View, rng: Random) -> Move[State]:
    assert view.auction
    auction = view.auction
    if not auction.waiting:
        return BreakTie(winner=rng.choice(auction.leaders))
    actor = view.actor(auction.waiting[0])
    bids = view.auction_bids(actor.name)
    if bids and (not auction.leaders or rng.random() < 0.6):
        return Raise(by=actor.name, chips=bids[0])
    return DropOut(by=actor.name)
