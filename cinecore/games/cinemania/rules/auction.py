"""The open auction for a contested Role. Bids are compared by worth, and the winner alone pays."""

from collections.abc import Sequence

from cinecore.basics.errors import require
from cinecore.basics.words import named
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.movies.movie import Role
from cinecore.games.cinemania.rules.actor import ActorSheet
from cinecore.games.cinemania.rules.auditions import cast_the_unopposed, check_bid, give_role, rivalries
from cinecore.games.cinemania.rules.state import Auction, State


def _running(state: State) -> Auction:
    return require(state.auction, "No auction is on.")


def _best(auction: Auction, actors: Sequence[ActorSheet], role: Role) -> int:
    return max((named(actors, name).worth(role, auction.chips[name]) for name in auction.leaders), default=0)


def legal_bids(auction: Auction, actors: Sequence[ActorSheet], roles: Sequence[Role], name: str) -> list[int]:
    """List the numbers of chips with which a rival could open or raise. Failing those, every chip may match."""
    actor, role = named(actors, name), named(roles, auction.role)
    best, lowest = _best(auction, actors, role), actor.lowest_bid(role)
    if lowest is None:
        return []
    if raises := [chips for chips in range(lowest, actor.white + 1) if actor.worth(role, chips) > best]:
        return raises
    if actor.worth(role, actor.white) == best and name not in auction.leaders:
        return [actor.white]
    return []


def _require_turn(auction: Auction, name: str) -> None:
    up = auction.waiting[:1] or auction.leaders
    require(name in up, f"It is {up[0]}'s turn.")


def _award(state: State, take: Take, name: str) -> None:
    auction = _running(state)
    give_role(state, take, state.player(name), state.open_role(auction.role), auction.chips[name])
    state.auction = None
    cast_the_unopposed(state, take)


class GoToAuction(Move[State]):
    """Auction the first Role that is still contested. The sealed bid with the most chips opens."""

    label = "The auction opens"

    def check(self, state: State) -> None:
        state.require_phase("auditions")
        require(state.offered is not None, "No Role is contested.")
        require(not state.auction, "The auction is on.")

    def apply(self, state: State, take: Take) -> None:
        """Cast whoever has no rival, and line up the rivals for the first Role that is left."""
        cast_the_unopposed(state, take)
        contested = rivalries(state)
        if not contested:
            return
        name, rivals = next(iter(contested.items()))
        chips = {actor.name: actor.bid.chips for actor in rivals if actor.bid}
        best = [rival for rival in chips if chips[rival] == max(chips.values())]
        opener = best[0] if len(best) == 1 else take.ask(f"The bids for {name} tie in chips. Who opens?", best)
        names = list(chips)
        order = names[names.index(opener) :] + names[: names.index(opener)]
        state.auction = Auction(role=name, rivals=order, waiting=list(order))


class Raise(Move[State]):
    """Open, raise, or match by bidding every chip."""

    label = "{by} bids {chips}"
    own = True

    by: str
    chips: int

    def check(self, state: State) -> None:
        auction, actor = _running(state), state.player(self.by)
        _require_turn(auction, self.by)
        role = state.open_role(auction.role)
        check_bid(state, actor, role, self.chips)
        legal = self.chips in legal_bids(auction, state.players, [role], self.by)
        worth, best = actor.worth(role, self.chips), _best(auction, state.players, role)
        require(legal, f"That is worth {worth}, and the bid to beat is {best}.")

    def apply(self, state: State, take: Take) -> None:
        auction = _running(state)
        role = state.open_role(auction.role)
        if state.player(self.by).worth(role, self.chips) > _best(auction, state.players, role):
            place = auction.rivals.index(self.by)
            auction.leaders = [self.by]
            auction.waiting = auction.rivals[place + 1 :] + auction.rivals[:place]
        else:
            auction.leaders.append(self.by)
            auction.waiting.remove(self.by)
        auction.chips[self.by] = self.chips


class DropOut(Move[State]):
    """Leave the auction, and pay nothing."""

    label = "{by} drops out"
    own = True

    by: str

    def check(self, state: State) -> None:
        auction = _running(state)
        _require_turn(auction, self.by)
        can_open = state.player(self.by).lowest_bid(state.open_role(auction.role))
        require(auction.leaders or not can_open, f"{self.by} must open with a bid.")

    def apply(self, state: State, take: Take) -> None:
        """Take them out, and settle the Role if only one rival is left."""
        auction = _running(state)
        for names in (auction.rivals, auction.waiting, auction.leaders):
            if self.by in names:
                names.remove(self.by)
        state.player(self.by).bid = None
        if len(auction.rivals) == 1 and auction.leaders:
            _award(state, take, auction.leaders[0])
        elif len(auction.rivals) == 1:
            state.auction = None
            cast_the_unopposed(state, take)


class BreakTie(Move[State]):
    """After a match that nobody raises, the Director casts either."""

    winner: str

    def check(self, state: State) -> None:
        auction = _running(state)
        require(not auction.waiting, "The bidding is still on.")
        require(self.winner in auction.leaders, f"{self.winner} does not have the best bid.")

    def apply(self, state: State, take: Take) -> None:
        _award(state, take, self.winner)

    def named_in(self, state: State) -> str:
        return f"{self.winner} is cast as {_running(state).role}"
