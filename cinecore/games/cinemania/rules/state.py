"""A troupe: its Actors' careers, and the Movie that it is making."""

from collections.abc import Iterable
from typing import Any, Literal

from pydantic import Field

from cinecore.basics.cards import Suit
from cinecore.basics.errors import Refused, require
from cinecore.basics.words import MAX_NAME, fold, named, plural
from cinecore.core import state as core
from cinecore.core.renaming import PlayerName
from cinecore.files import Frozen, Model
from cinecore.games.cinemania.movies.movie import Extra, Movie, Role, Scene
from cinecore.games.cinemania.rules.actor import Actor, ActorSheet, extras_person
from cinecore.games.cinemania.rules.progress import Call, Find, Invention, Progress, Proposal, Shown, Stakes
from cinecore.games.cinemania.rules.settings import Settings
from cinecore.games.cinemania.rules.traits import Traits
from cinecore.script.people import Person
from cinecore.script.screenplay import CastMember

Phase = Literal["troupe", "auditions", "shooting", "wrap"]
Change = Literal["prop", "retake", "extras", "ability", "plot", "scene", "small", "medium", "major"]
_NOT_NOW: dict[Phase, str] = {
    "troupe": "No Movie is being made just now.",
    "auditions": "The auditions are still on.",
    "shooting": "The Movie is being shot.",
    "wrap": "The Movie has wrapped.",
}


class Auction(Model):
    """The open bidding for one Role."""

    role: str
    rivals: list[PlayerName]  # those still in, in their order
    waiting: list[PlayerName]  # those who have yet to answer the highest bid
    leaders: list[PlayerName] = []  # more than one after a match
    chips: dict[PlayerName, int] = {}


class Play(Model):
    """A card, and all that was declared with it."""

    card: str | None = None
    ability: str | None = None
    chips: int = 0
    bonus: int = 0
    penalty: int = 0


class Contest(Model):
    """Two card holders against each other."""

    by: PlayerName
    rival: PlayerName
    ability: str | None = None  # what each side last said it would use
    rival_ability: str | None = None
    tied: bool = False
    extended: bool = False
    doing: str = ""
    attack: bool = False
    damage: int | None = None
    rewrite: bool = False

    @property
    def sides(self) -> tuple[str, str]:
        """Who started it, and their rival."""
        return self.by, self.rival


class Fight(Model):
    """Who of the Director's is in a fight, on either side, and how far the turn has got."""

    features: list[str]
    extras: dict[str, int]  # how many of each are still up
    turn: int = 1
    intents: dict[PlayerName, str] = {}
    gone: list[PlayerName] = []  # who has had their go this turn
    attacks: int = 0  # made so far by the Extras whose go it is

    @property
    def extras_up(self) -> dict[str, int]:
        """The groups of Extras that have anyone left, with how many."""
        return {name: count for name, count in self.extras.items() if count}

    def groups(self, holders: Iterable[ActorSheet]) -> dict[str, str]:
        """Give each group of Extras by its name in the turn order, which is never a card holder's too."""
        taken = {holder.name for holder in holders}
        groups = {}
        for extra in self.extras:
            name = extra
            while name in taken or (name != extra and name in self.extras):
                name += " (Extras)"
            taken.add(name)
            groups[name] = extra
        return groups


class ShotScene(Frozen):
    """A Scene that the story has left, as it was left."""

    number: int
    scene: Scene
    progress: Progress
    overcome: list[str]
    finds: list[Find]
    company: list[str]  # the Feature Roles and Extras who were there, as the script calls them
    actors: list[PlayerName]  # who have stayed in it
    fight: Fight | None  # that they are in the middle of


class Rewrite(Model):
    """A Script Rewrite that has been asked for."""

    by: PlayerName
    change: Change
    what: str
    suit: Suit | None
    cost: int  # the price, with the Actor's Advantages and Flaws
    price: int | None = None  # by the guide, until the Director names another
    written_out: int | None = None  # how many Extras go, if the Director has said
    stage: Literal["asked", "contested", "made"] = "asked"


class Ballot(Model):
    """An award that is being voted on."""

    category: str
    prize: int
    nominees: list[PlayerName]


class Result(Model):
    """The sums of the last Action or contest, for the screens."""

    sums: list[str]
    success: bool | None  # nobody wins a tie
    doing: str = ""  # what was tried
    winner: PlayerName | None = None  # who succeeded, or won the contest
    loser: PlayerName | None = None
    earned: int = 0  # white chips, by the winner


def is_untold_goal(aim: str, scene: Scene, progress: Progress) -> bool:
    """Say whether an aim is one of a Scene's goals that the table has not been told. It may have been cut short."""
    untold = [goal for goal in scene.goals if goal not in progress.goals_told]
    return fold(aim[:MAX_NAME]) in [fold(goal[:MAX_NAME]) for goal in untold]


class State(core.State):
    """A troupe, and the Movie that it is making."""

    has_characters = True

    players: list[Actor]
    settings: Settings
    traits: Traits = Field(default_factory=Traits)
    phase: Phase = "troupe"
    movie: Movie | None = None
    casts: tuple[tuple[CastMember, ...], ...] = ()  # of the Movies before this one
    titles: dict[int, str] = {}  # likewise, by reel
    genres: dict[int, str] = {}
    # Auditions
    offered: list[str] | None = None  # once the bids are revealed, the Roles that rivals may move to
    auction: Auction | None = None
    # On set
    features: list[Actor] = []
    extras: list[Extra] = []
    scenes: list[Scene] = []  # still to be shot
    shot: tuple[ShotScene, ...] = ()  # the one that was left last comes last
    scene: Scene | None = None
    scene_number: int = 0
    scene_began: int = 0  # after how many turns
    progress: Progress = Field(default_factory=Progress)
    overcome: list[str] = []  # this Scene's obstacles, which the table may not have been told
    finds: list[Find] = []  # the successes against this Scene's clues
    absent: list[str] = []  # the Feature Roles and Extras who are not in this Scene, as the script calls them
    allies: list[str] = []  # likewise, those who are on the Actors' side
    pictures: dict[str, str] = {}  # the hash of each handout's picture, by its name in the Movie
    shown: list[Shown] = []
    calls: dict[PlayerName, Call] = {}
    proposals: dict[PlayerName, Proposal] = {}  # the oldest first
    invented: list[Invention] = []
    decks: int = 0
    deck: list[str] = []  # in no order: each draw is by chance
    discards: list[str] = []
    contest: Contest | None = None
    stakes: Stakes | None = None  # of the contest. They are not in it, since the whole table sees that
    face_down: dict[PlayerName, Play] = {}
    result: Result | None = None
    fight: Fight | None = None
    clockwise: bool = True
    rewrite: Rewrite | None = None
    # The wrap
    ballot: Ballot | None = None
    votes: dict[PlayerName, PlayerName] = {}

    def player(self, name: str) -> Actor:
        """Find a player's Actor, or refuse."""
        return named(self.players, name, "Actor")

    def holder(self, name: str) -> Actor:
        """Find an Actor or a Feature Role, or refuse."""
        return named([*self.players, *self.features], name, "Actor or Feature Role")

    @property
    def present(self) -> list[Actor]:
        """The Actors who have not left the table."""
        return [actor for actor in self.players if not actor.away]

    @property
    def on_set(self) -> list[Actor]:
        """Everyone who has a Role and has not left."""
        return [actor for actor in (*self.players, *self.features) if actor.role and not actor.away]

    @property
    def open_roles(self) -> list[Role]:
        """The Roles that nobody has."""
        taken = {actor.role.name for actor in (*self.players, *self.features) if actor.role}
        return [role for role in self.movie.roles if role.name not in taken] if self.movie else []

    @property
    def company(self) -> list[str]:
        """All the Feature Roles and Extras, as the script calls them."""
        return list(dict.fromkeys([*(one.cue for one in self.features), *(extra.name for extra in self.extras)]))

    @property
    def fighting(self) -> list[str]:
        """Those of them who are in the fight. The table knows the sides of these alone."""
        if self.fight is None:
            return []
        return [*(one.cue for one in self.features if one.name in self.fight.features), *self.fight.extras]

    def aloud(self, aim: str) -> str:
        """Give what the table may hear of an Action's aim: all of it, or nothing if it is a goal that is untold."""
        return "" if self.scene and is_untold_goal(aim, self.scene, self.progress) else aim

    def open_role(self, name: str) -> Role:
        """Find a Role that nobody has, or refuse."""
        role = named(self.movie.roles if self.movie else [], name, "Role")
        require(role in self.open_roles, f"{name} has been cast.")
        return role

    def require_phase(self, *phases: Phase) -> None:
        """Refuse unless the Movie is at one of these stages."""
        require(self.phase in phases, _NOT_NOW[self.phase])

    def require_scene(self) -> Scene:
        """Give the Scene that is being shot, or refuse."""
        self.require_phase("shooting")
        assert self.scene
        return self.scene

    def require_on_set(self, name: str) -> Actor:
        """Find someone who is in the Movie being shot, or refuse."""
        self.require_phase("shooting")
        actor = self.holder(name)
        require(not actor.away, f"{name} has left the table.")
        require(actor.role, f"{name} has no Role yet.")
        return actor

    def require_here(self, name: str) -> Actor:
        """Find someone on set who is not elsewhere, or refuse."""
        actor = self.require_on_set(name)
        require(not actor.elsewhere, f"{actor.cue} is elsewhere.")
        return actor

    def require_standing(self, name: str) -> Actor:
        """Find someone who can act, or refuse."""
        actor = self.require_here(name)
        require(actor.can_act, f"{actor.cue} is {actor.condition}.")
        return actor

    def require_no_contest(self) -> None:
        """Refuse while a contest is on."""
        if self.contest:
            raise Refused(f"The contest between {self.contest.by} and {self.contest.rival} comes first.")

    def require_no_call(self, names: Iterable[str]) -> None:
        """Refuse while an Action is waiting for the card of one of these players."""
        for name in names:
            require(name not in self.calls, f"{name}'s Action is waiting for a card. Play it or call it off first.")

    def require_no_rewrite(self) -> None:
        """Refuse while a Rewrite is unsettled."""
        require(not self.rewrite or self.rewrite.stage == "made", "The Director must rule on the Rewrite first.")

    def require_no_retake(self, name: str) -> None:
        """Refuse another try by someone who has asked for a retake, since it would take the failure's place."""
        if self.rewrite and (self.rewrite.by, self.rewrite.change) == (name, "retake"):
            self.require_no_rewrite()

    def require_no_ballot(self) -> None:
        """Refuse while a ballot is open."""
        require(not self.ballot, "The votes must be counted first.")

    def require_white(self, actor: Actor, chips: int) -> None:
        """Refuse unless an Actor has so many white chips."""
        has = f"only {actor.white}" if actor.white else "no"
        require(
            chips <= actor.white, f"{actor.name} has {has} {self.settings.white_name} {plural(actor.white, 'chip')}."
        )

    def require_free_name(self, name: str, besides: str = "") -> None:
        """Also refuse the name of a Feature Role, or a change that would rename some Extras in the turn order."""
        super().require_free_name(name, besides)
        require(all(name != feature.name for feature in self.features), f'A Feature Role is called "{name}".')
        for extra in self.fight.extras if self.fight else ():
            require(extra not in (name, besides), f'Extras called "{extra}" are fighting, so that must wait.')

    def require_clue(self, clue: str) -> None:
        """Refuse a clue that is not one of this Scene's."""
        require(not clue or clue in self.require_scene().clues, "This Scene has no such clue.")

    def forget_refusals(self) -> None:
        """Take each "no" off its player's phone, now that the story has moved on."""
        self.proposals = {name: one for name, one in self.proposals.items() if not one.refused}

    def note_success(self, actor: Actor) -> None:
        """Remember who succeeded last, for the chip that a goal may earn."""
        if not actor.featured:
            self.progress.hero = actor.name

    def win(self, actor: Actor, stakes: Stakes) -> None:
        """Put an obstacle behind someone who has succeeded, and let an Actor find a clue."""
        if stakes.obstacle and stakes.obstacle not in self.overcome:
            self.overcome.append(stakes.obstacle)
        if stakes.clue and not actor.featured:
            self.finds.append(Find(clue=stakes.clue, by=actor.name))

    def invent(self, **what: Any) -> None:
        """Remember something that was made up in this Scene, so that it can be kept in the Movie."""
        scene = self.require_scene()
        self.invented.append(Invention(during=Scene(heading=scene.heading, description=scene.description), **what))

    def update_perks(self, actor: Actor) -> None:
        """Give an Actor a Superstar's benefits, or take them away, as their numbers now stand."""
        actor.perks = list(self.traits.superstar) if actor.superstar else []

    def anyone(self, name: str) -> Actor:
        """Find an Actor or a Feature Role."""
        return self.holder(name)

    def identify(self, name: str) -> Person:
        """Give a card holder's Role, and their seat unless they are the Director's."""
        actor = self.holder(name)
        seat = "" if actor.featured else self.seat_of(name)
        if actor.role:
            return Person(seat, actor.role.name, name, self.short_names.get(actor.cue, actor.role.short))
        return Person(seat, name=name)

    def speaker(self, cue: str) -> Person:
        """Say who speaks under this cue: a card holder, some Extras, or someone whom the table has made up."""
        for actor in (*self.players, *self.features):
            if actor.cue == cue:
                return self.identify(actor.name)
        if any(extra.name == cue for extra in self.extras):
            return extras_person(cue)
        return Person(name=cue)

    def voices(self) -> dict[str, str]:
        """Give every Actor, Role and Extra, with their cue. A player speaks as their Role."""
        actors = (*self.players, *self.features)
        extras = {extra.name: extra.name for extra in self.extras}
        shorts, cues = {self.identify(a.name).called: a.cue for a in actors}, {a.cue: a.cue for a in actors}
        return shorts | extras | cues | {actor.name: actor.cue for actor in actors}

    def cast(self, reel: int) -> list[CastMember]:
        """List who played which Role in a Movie, or the whole troupe until someone is cast."""
        if reel <= len(self.casts):
            return list(self.casts[reel - 1])
        cast = [
            CastMember(seat=self.seat_of(actor.name), player=actor.name, role=actor.cue, stage_name=actor.stage_name)
            for actor in self.players
            if actor.role
        ]
        return cast or super().cast(reel)

    @property
    def has_ended(self) -> bool:
        """Whether the Movie has been shot. Its `ending` is set only once the Experience is paid."""
        return self.phase == "wrap" or self.ending is not None

    def logline(self) -> str:
        """Give the Movie's pitch."""
        return self.movie.pitch if self.movie else ""

    def movie_title(self, reel: int | None = None) -> str:
        if reel is not None and reel < self.reel:
            return self.titles.get(reel, "")
        return self.movie.title if self.movie else ""

    def genre(self, reel: int) -> str:
        """Give a Movie's genre."""
        return self.movie.genre if self.movie and reel == self.reel else self.genres.get(reel, "")

    def check_settings(self, settings: Any) -> None:
        """Refuse other cards in the middle of a contest."""
        if not self.settings.same_cards(settings):
            self.require_no_contest()
