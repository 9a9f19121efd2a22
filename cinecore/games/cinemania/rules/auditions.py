"""Sealed bids, backing off and topping up. A Role that stays contested goes to `auction`."""

from collections.abc import Iterable

from cinecore.basics.errors import require
from cinecore.basics.words import Name, counted, fold, listed
from cinecore.core.game import Move
from cinecore.core.take import NewLook, Take
from cinecore.files import Whole
from cinecore.games.cinemania.events.careers import BidShown, RoleWon
from cinecore.games.cinemania.movies.casting import given_looks
from cinecore.games.cinemania.movies.movie import Movie, Role, with_media
from cinecore.games.cinemania.rules import deck
from cinecore.games.cinemania.rules.actor import Actor, ActorSheet, SealedBid, for_the_table
from cinecore.games.cinemania.rules.entrances import report_entrance
from cinecore.games.cinemania.rules.handouts import keep_media
from cinecore.games.cinemania.rules.progress import Progress
from cinecore.games.cinemania.rules.state import State


def typecast_warnings(movie: Movie, actors: Iterable[ActorSheet]) -> list[str]:
    """Give a sentence for each typecast Actor who has no Role of their type in a Movie."""
    return [
        f"{actor.name} is typecast as {flaw.type}, and {movie.title} has no such Role."
        for actor in actors
        for flaw in actor.flaws
        if flaw.typecast and not any(flaw.suits(role) for role in movie.roles)
    ]


def check_bid(state: State, actor: Actor, role: Role, chips: int) -> None:
    """Refuse a bid that the Actor cannot pay, or that falls short of the Role's minimum in chips or in worth."""
    least, worth = role.minimum_bid, actor.worth(role, chips)
    require(chips >= least, f"A {role.kind.title()} Role takes a bid of at least {least}.")
    state.require_white(actor, chips)
    require(worth >= least, f"That bid is worth only {worth}, and a {role.kind.title()} Role takes {least}.")


def give_role(state: State, take: Take, actor: Actor, role: Role, chips: int) -> None:
    """Cast an Actor and take their chips. Every other bid for the Role lapses."""
    actor.role, actor.paid, actor.bid = for_the_table(role), min(chips, actor.white), None
    actor.white -= actor.paid
    for other in state.players:
        if other.bid and other.bid.role == role.name:
            other.bid = None
    cast = take.about(RoleWon(chips=actor.paid), actor.name)
    take.write("log", f"{actor.name} is cast as {role.name}, for {counted(actor.paid, 'chip')}", cast)


def rivalries(state: State) -> dict[str, list[Actor]]:
    """Give each Role that is bid for, with its bidders."""
    bidders: dict[str, list[Actor]] = {}
    for actor in state.players:
        if actor.bid:
            bidders.setdefault(actor.bid.role, []).append(actor)
    return bidders


def cast_the_unopposed(state: State, take: Take) -> None:
    """Cast whoever is alone on a Role. Once no rivals are left, the rest start again with sealed bids."""
    for role, (actor, *rivals) in rivalries(state).items():
        if actor.bid and not rivals:
            give_role(state, take, actor, state.open_role(role), actor.bid.chips)
    if not rivalries(state):
        state.offered = None


class OpenAuditions(Move[State]):
    """Begin a Movie: every Actor gets chips up to Star Power, to bid with."""

    movie: Movie

    def check(self, state: State) -> None:
        if state.phase != "auditions" or any(actor.role for actor in state.players):
            state.require_phase("troupe")
        state.require_no_ballot()
        actors, roles = len(state.present), len(self.movie.roles)
        require(actors, "Name at least one player first.")
        require(roles >= actors, f"{self.movie.title} has {counted(roles, 'Role')} for {counted(actors, 'Actor')}.")

    def apply(self, state: State, take: Take) -> None:
        """File the last Movie's cast away, and start everyone afresh."""
        if state.ending:
            state.casts += (tuple(state.cast(state.reel)),)
            state.titles[state.reel], state.genres[state.reel] = state.movie_title(), state.genre(state.reel)
            state.reel += 1
        state.phase, state.movie = "auditions", with_media(self.movie, {})
        state.absent, state.shown, state.invented, state.progress = [], [], [], Progress()
        state.shot, state.allies, state.short_names = (), [], {}
        keep_media(state, take, self.movie)
        for name, look in given_looks(self.movie).items():
            take.give(NewLook(look, role=name))
        state.ending = state.offered = state.auction = None
        state.features, state.extras, state.scene, state.scene_number = [], [], None, 0
        for actor in state.players:
            actor.white, actor.red, actor.paid, actor.rating = actor.star_power, 0, 0, "adequately"
            actor.role = actor.bid = actor.task = actor.soliloquy = None
            actor.best_actor = False
        take.write("title", self.movie.title)

    def named_in(self, state: State) -> str:
        return f"Auditions for {self.movie.title}"


class Bid(Move[State]):
    """Make a sealed bid. It can be changed until the reveal."""

    label = "{by}'s sealed bid"
    any_order = own = True

    by: str
    role: str
    chips: int

    def check(self, state: State) -> None:
        state.require_phase("auditions")
        actor = state.player(self.by)
        require(not actor.away, f"{self.by} has left the table.")
        require(not actor.role, f"{self.by} has a Role.")
        require(state.offered is None, "The bids have been revealed.")
        check_bid(state, actor, state.open_role(self.role), self.chips)

    def apply(self, state: State, take: Take) -> None:
        state.player(self.by).bid = SealedBid(role=self.role, chips=self.chips)


class RevealBids(Move[State]):
    """Turn all the sealed bids up together."""

    label = "The bids are revealed"

    def check(self, state: State) -> None:
        state.require_phase("auditions")
        require(state.offered is None, "The bids have been revealed.")
        able = [a for a in state.present if not a.role and any(map(a.lowest_bid, state.open_roles))]
        late = [actor.name for actor in able if not actor.bid]
        require(not late, f"Still waiting for {listed(late)}.")
        require(able, "There are no bids to reveal.")

    def apply(self, state: State, take: Take) -> None:
        for actor in state.players:
            if actor.bid:
                bid = take.about(BidShown(role=actor.bid.role, chips=actor.bid.chips), actor.name)
                take.write("log", f"{actor.name} bids {actor.bid.chips} for {actor.bid.role}", bid)
        state.offered = [role.name for role in state.open_roles if role.name not in rivalries(state)]
        cast_the_unopposed(state, take)


class BackOff(Move[State]):
    """A rival moves to a Role that nobody bid for, with the same bid or a new one."""

    label = "{by} moves to {role}"
    own = True

    by: str
    role: str
    chips: int | None = None

    def check(self, state: State) -> None:
        state.require_phase("auditions")
        actor = state.player(self.by)
        require(state.offered is not None and not state.auction, "Rivals move between the reveal and the auction.")
        require(actor.bid, f"{self.by} has no rival.")
        require(self.role in (state.offered or ()), f"{self.role} is not open.")
        check_bid(state, actor, state.open_role(self.role), self._chips(actor))

    def apply(self, state: State, take: Take) -> None:
        """Move the bid, and cast everyone if no Role is contested any more."""
        actor = state.player(self.by)
        actor.bid = SealedBid(role=self.role, chips=self._chips(actor))
        # While others are still contested they may want this Role too, so it is not given away yet.
        if all(len(rivals) == 1 for rivals in rivalries(state).values()):
            cast_the_unopposed(state, take)

    def _chips(self, actor: Actor) -> int:
        if self.chips is not None:
            return self.chips
        return actor.bid.chips if actor.bid else 0


class Cast(Move[State]):
    """The Director gives out a Role: to someone who cannot bid, or who came late. A new name writes a new Role."""

    label = "{name} is cast as {role}"

    name: str
    role: Name
    chips: Whole = 0

    def check(self, state: State) -> None:
        state.require_phase("auditions", "shooting")
        actor = state.player(self.name)
        require(not actor.away, f"{self.name} has left the table.")
        require(not actor.role, f"{self.name} has a Role.")
        require(state.offered is None, "The contested Roles come first.")
        state.require_white(actor, self.chips)
        parts = [*state.movie.roles, *state.movie.feature_roles] if state.movie else []
        taken = {fold(part.name) for part in parts} | {fold(other.cue) for other in state.players if other.role}
        require(self._role(state) in state.open_roles or fold(self.role) not in taken, f"{self.role} has been cast.")

    def apply(self, state: State, take: Take) -> None:
        """Give them the Role, and a hand if the Movie is being shot."""
        actor = state.player(self.name)
        give_role(state, take, actor, self._role(state), self.chips)
        if state.phase == "shooting":
            deck.refill(state, take, actor)
            report_entrance(state, take, actor)

    def _role(self, state: State) -> Role:
        return next((r for r in state.open_roles if fold(r.name) == fold(self.role)), None) or Role(name=self.role)


class TopUp(Move[State]):
    """Take chips from the bank, up to Star Power: as many as fit, unless told how many."""

    label = "{by} tops up"
    any_order = own = True

    by: str
    chips: int | None = None

    def check(self, state: State) -> None:
        require(state.phase == "auditions", "The bank is open only between the auditions and the shooting.")
        actor = state.player(self.by)
        require(actor.role, f"{self.by} needs a Role first.")
        require(actor.bank, f"{self.by}'s bank is empty.")
        room = require(self._room(actor), f"{self.by} already has chips up to Star Power.")
        require(self.chips is None or 0 < self.chips <= room, f"{self.by} can take 1 to {room}.")

    def apply(self, state: State, take: Take) -> None:
        actor = state.player(self.by)
        chips = self.chips or self._room(actor)
        actor.bank -= chips
        actor.white += chips

    def _room(self, actor: Actor) -> int:
        return min(actor.bank, actor.star_power - actor.white)
