"""A troupe: its Actors' careers, and the Movie that it is making."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from cinecore import game
from cinecore.cards import Suit
from cinecore.content import Model
from cinecore.errors import Refused, require
from cinecore.games.cinemania import deck
from cinecore.games.cinemania.actor import Actor
from cinecore.games.cinemania.movie import Extra, Movie, Role, Scene
from cinecore.games.cinemania.settings import Settings
from cinecore.games.cinemania.traits import Traits
from cinecore.words import named

if TYPE_CHECKING:
    from cinecore.games.cinemania.view import View

Phase = Literal["troupe", "auditions", "shooting", "wrap"]
Change = Literal["prop", "retake", "extras", "ability", "plot", "scene"]
_NOT_NOW: dict[Phase, str] = {
    "troupe": "No Movie is being made just now.",
    "auditions": "The auditions are still on.",
    "shooting": "The Movie is being shot.",
    "wrap": "The Movie has wrapped.",
}


class Auction(Model):
    role: str
    rivals: list[str]  # those still in, in their order
    waiting: list[str]  # those who have yet to answer the highest bid
    leaders: list[str] = []  # more than one after a match
    chips: dict[str, int] = {}


class Play(Model):
    """A card, and all that was declared with it."""

    card: str | None = None
    ability: str | None = None
    chips: int = 0
    bonus: int = 0
    penalty: int = 0


class Contest(Model):
    by: str
    rival: str
    ability: str | None = None  # what each side last said it would use
    rival_ability: str | None = None
    tied: bool = False
    extended: bool = False
    attack: bool = False
    damage: int | None = None
    rewrite: bool = False

    @property
    def sides(self) -> tuple[str, str]:
        return self.by, self.rival


class Fight(Model):
    features: list[str]
    extras: dict[str, int]  # how many of each are still up
    turn: int = 1
    intents: dict[str, str] = {}
    gone: list[str] = []  # who has had their go this turn
    attacks: int = 0  # made so far by the Extras whose go it is

    @property
    def extras_up(self) -> dict[str, int]:
        return {name: count for name, count in self.extras.items() if count}


class Rewrite(Model):
    by: str
    change: Change
    what: str
    suit: Suit | None
    cost: int
    stage: Literal["asked", "contested", "made"] = "asked"


class Ballot(Model):
    category: str
    prize: int
    nominees: list[str]


class Result(Model):
    sums: list[str]
    success: bool | None  # nobody wins a tie


class State(game.State):
    players: list[Actor]
    settings: Settings
    traits: Traits = Field(default_factory=Traits)
    phase: Phase = "troupe"
    movie: Movie | None = None
    casts: tuple[tuple[str, ...], ...] = ()  # of the Movies before this one
    # Auditions
    offered: list[str] | None = None  # once the bids are revealed, the Roles that rivals may move to
    auction: Auction | None = None
    # On set
    features: list[Actor] = []
    extras: list[Extra] = []
    scenes: list[Scene] = []  # still to be shot
    scene: Scene | None = None
    scene_number: int = 0
    scene_began: int = 0  # after how many turns
    decks: int = 0
    deck: list[str] = []  # in no order: each draw is by chance
    discards: list[str] = []
    contest: Contest | None = None
    face_down: dict[str, Play] = {}
    result: Result | None = None
    fight: Fight | None = None
    clockwise: bool = True
    rewrite: Rewrite | None = None
    # The wrap
    ballot: Ballot | None = None
    votes: dict[str, str] = {}

    def player(self, name: str) -> Actor:
        return named(self.players, name, "Actor")

    def holder(self, name: str) -> Actor:
        return named([*self.players, *self.features], name, "Actor or Feature Role")

    @property
    def present(self) -> list[Actor]:
        return [actor for actor in self.players if not actor.away]

    @property
    def on_set(self) -> list[Actor]:
        return [actor for actor in (*self.players, *self.features) if actor.role and not actor.away]

    @property
    def open_roles(self) -> list[Role]:
        taken = {actor.role.name for actor in (*self.players, *self.features) if actor.role}
        return [role for role in self.movie.roles if role.name not in taken] if self.movie else []

    def open_role(self, name: str) -> Role:
        role = named(self.movie.roles if self.movie else [], name, "Role")
        require(role in self.open_roles, f"{name} has been cast.")
        return role

    def require_phase(self, *phases: Phase) -> None:
        require(self.phase in phases, _NOT_NOW[self.phase])

    def require_on_set(self, name: str) -> Actor:
        self.require_phase("shooting")
        actor = self.holder(name)
        require(not actor.away, f"{name} has left the table.")
        require(actor.role, f"{name} has no Role yet.")
        return actor

    def require_standing(self, name: str) -> Actor:
        actor = self.require_on_set(name)
        require(actor.can_act, f"{actor.cue} is {actor.condition}.")
        return actor

    def require_no_contest(self) -> None:
        if self.contest:
            raise Refused(f"The contest between {self.contest.by} and {self.contest.rival} comes first.")

    def require_no_rewrite(self) -> None:
        require(not self.rewrite or self.rewrite.stage == "made", "The Director must rule on the Rewrite first.")

    def require_no_ballot(self) -> None:
        require(not self.ballot, "The votes must be counted first.")

    def require_white(self, actor: Actor, chips: int) -> None:
        has = f"only {actor.white}" if actor.white else "no"
        kind = f"{self.settings.white_name} chip{'s' * (actor.white != 1)}"
        require(chips <= actor.white, f"{actor.name} has {has} {kind}.")

    def require_free_name(self, name: str, besides: str = "") -> None:
        super().require_free_name(name, besides)
        require(all(name != feature.name for feature in self.features), f'A Feature Role is called "{name}".')

    def view(self, viewer: game.Viewer) -> "View":
        from cinecore.games.cinemania.view import view_for

        return view_for(self, viewer)

    def voices(self) -> dict[str, str]:
        actors = (*self.players, *self.features)
        extras = {extra.name: extra.name for extra in self.extras}
        return extras | {actor.cue: actor.cue for actor in actors} | {actor.name: actor.cue for actor in actors}

    def cast(self, reel: int) -> list[str]:
        if reel <= len(self.casts):
            return list(self.casts[reel - 1])
        return [f"{a.name} as {a.role.name}" for a in self.players if a.role] or super().cast(reel)

    def swap_names(self, swap: Callable[[str], str]) -> None:
        super().swap_names(swap)
        self.face_down = {swap(name): play for name, play in self.face_down.items()}
        if auction := self.auction:
            auction.chips = {swap(name): chips for name, chips in auction.chips.items()}
            for names in (auction.rivals, auction.waiting, auction.leaders):
                names[:] = map(swap, names)
        if self.contest:
            self.contest.by, self.contest.rival = swap(self.contest.by), swap(self.contest.rival)
        if self.fight:
            self.fight.gone = list(map(swap, self.fight.gone))
            self.fight.intents = {swap(name): intent for name, intent in self.fight.intents.items()}
        if self.rewrite:
            self.rewrite.by = swap(self.rewrite.by)
        if self.ballot:
            self.ballot.nominees = list(map(swap, self.ballot.nominees))
        self.votes = {swap(voter): swap(choice) for voter, choice in self.votes.items()}

    def check_settings(self, settings: Any) -> None:
        if self._changes_the_deck(settings):
            self.require_no_contest()

    def adopt(self, settings: Any, take: game.Take) -> None:
        redeal = self._changes_the_deck(settings) and self.phase == "shooting"
        self.settings = settings
        if redeal:
            deck.deal(self, take)

    def _changes_the_deck(self, settings: Settings) -> bool:
        return (settings.real_cards, settings.decks) != (self.settings.real_cards, self.settings.decks)
