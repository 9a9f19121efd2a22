"""What each viewer may know. Secret are hands, sealed bids, face-down plays, votes and what the Director prepared."""

from collections.abc import Iterable, Sequence

from cinecore.basics.words import named
from cinecore.core import state as core
from cinecore.files import Model
from cinecore.games.cinemania.movies.movie import Extra, Movie, Role, Scene
from cinecore.games.cinemania.movies.shorthand import read_rated
from cinecore.games.cinemania.rules import turns
from cinecore.games.cinemania.rules.actor import Actor, ActorSheet, SealedBid, for_the_table
from cinecore.games.cinemania.rules.auction import legal_bids
from cinecore.games.cinemania.rules.chances import Unseen
from cinecore.games.cinemania.rules.progress import Call, Find, Invention, Progress, Proposal, Shown
from cinecore.games.cinemania.rules.settings import Settings
from cinecore.games.cinemania.rules.state import (
    Auction,
    Ballot,
    Contest,
    Fight,
    Phase,
    Play,
    Result,
    Rewrite,
    ShotScene,
    State,
)
from cinecore.games.cinemania.rules.traits import Traits


class ActorView(ActorSheet):
    """An Actor or a Feature Role as one viewer knows them. What that viewer may not know is None."""

    hand: list[str] | None
    cards: int
    bid: SealedBid | None
    has_bid: bool
    face_down: Play | None
    has_played: bool
    has_voted: bool


class Desk(Model):
    """What only the Director knows of how the Movie is going."""

    absent: list[str]
    shot: tuple[ShotScene, ...]
    overcome: list[str]
    finds: list[Find]
    pictures: dict[str, str]
    invented: list[Invention]


class View(core.View):
    """A troupe and its Movie, as one viewer knows them."""

    at_a_glance = ("movie", "phase", "scene", "up", "ending")
    of_each_player = ("name", "role", "screen_presence", "star_power", "white", "red", "bank", "hand", "films", "away")

    players: list[ActorView]
    features: list[ActorView]
    settings: Settings
    traits: Traits
    phase: Phase
    reel: int
    night: int
    turns: int
    ending: str | None
    movie: Movie | None  # only the Director's has the Scenes, Feature Roles and Extras
    open_roles: list[Role]
    offered: list[str] | None
    auction: Auction | None
    extras: list[Extra]
    scene: Scene | None  # any but the Director's has only the goals, obstacles and clues that have been told
    desk: Desk | None
    progress: Progress
    handouts: list[Shown]  # those that this viewer has been shown
    calls: dict[str, Call]
    proposals: dict[str, Proposal]
    allies: list[str]  # any but the Director's has only those who are in the fight
    scene_number: int
    scene_began: int
    scenes_left: list[Scene] | None
    contest: Contest | None
    result: Result | None
    fight: Fight | None
    turn_order: list[str]
    up: str | None
    rewrite: Rewrite | None
    ballot: Ballot | None
    decks: int
    deck: int
    discards: list[str]

    def actor(self, name: str) -> ActorView:
        """Find an Actor or a Feature Role, or refuse."""
        return named(self.actors, name, "Actor")

    @property
    def has_wrapped(self) -> bool:
        """Whether a Movie has been shot, and the next is yet to begin."""
        return self.phase == "wrap" or self.ending is not None

    @property
    def actors(self) -> list[ActorView]:
        """The Actors, and then the Feature Roles."""
        return [*self.players, *self.features]

    @property
    def present(self) -> list[ActorView]:
        """The Actors who have not left the table."""
        return [actor for actor in self.players if not actor.away]

    @property
    def elsewhere(self) -> list[ActorView]:
        """Those of them who are not in this Scene."""
        return [actor for actor in self.present if actor.elsewhere]

    @property
    def features_here(self) -> list[ActorView]:
        """The Feature Roles who are in the Scene."""
        return [feature for feature in self.features if not feature.away and feature.cue not in self._absent]

    @property
    def extras_here(self) -> list[Extra]:
        """The Extras who are in the Scene."""
        return [extra for extra in self.extras if extra.name not in self._absent]

    @property
    def extras_standing(self) -> list[Extra]:
        """The Extras who are in the Scene, and are not all down."""
        return [extra for extra in self.extras_here if self.progress.standing(extra)]

    @property
    def _absent(self) -> Sequence[str]:
        return self.desk.absent if self.desk else ()  # any other View has left them out already

    @property
    def finds_to_reveal(self) -> list[Find]:
        """The successes against clues that their finders have yet to be told. Only the Director's View has any."""
        waiting = []
        for find in self.desk.finds if self.desk else ():
            words = read_rated(find.clue).words
            passed = any(shown.handout.text == words and find.by in shown.to for shown in self.handouts)
            if not (passed or words in self.progress.clues_told):
                waiting.append(find)
        return waiting

    def group(self, name: str | None) -> str | None:
        """Say which Extras go by this name in the turn order, if any do."""
        return self.fight.groups(self.actors).get(name) if self.fight and name else None

    def is_a_friend(self, name: str) -> bool:
        """Say whether a card holder, or a group by its name in the turn order, is on the Actors' side."""
        if extra := self.group(name):
            return extra in self.allies
        actor = self.actor(name)
        return not actor.featured or actor.cue in self.allies

    def opponents(self, name: str) -> list[str]:
        """List those in the turn order who are on the other side from someone."""
        return [other for other in self.turn_order if self.is_a_friend(other) != self.is_a_friend(name)]

    def unseen(self, card: str, seen: Iterable[str]) -> Unseen:
        """Count what could be drawn when this card is played, for someone who has seen the discards and those cards."""
        if self.settings.real_cards:
            return Unseen.besides(card, self.decks)
        return Unseen.among(self.decks, seen, self.deck, self.discards)

    def auction_bids(self, name: str) -> list[int]:
        """List the numbers of chips with which this rival could open, raise or match."""
        return legal_bids(self.auction, self.players, self.open_roles, name) if self.auction else []


def view_for(state: State, viewer: core.Viewer) -> View:
    """Build what a viewer may know: all that is public, and the secrets that are theirs."""
    directs = viewer is core.DIRECTOR
    unseen = () if directs else state.absent
    return View(
        players=[_actor_view(state, actor, viewer) for actor in state.players],
        features=[_actor_view(state, actor, viewer) for actor in state.features if actor.cue not in unseen],
        settings=state.settings,
        traits=state.traits,
        phase=state.phase,
        reel=state.reel,
        night=state.night,
        turns=state.turns,
        ending=state.ending,
        movie=state.movie if directs else _poster(state.movie),
        open_roles=[for_the_table(role) for role in state.open_roles],
        offered=state.offered,
        auction=state.auction,
        extras=state.extras if directs else [_seen(extra) for extra in state.extras if extra.name not in unseen],
        scene=state.scene if directs else _as_described(state.scene, state.progress),
        desk=_desk(state) if directs else None,
        progress=state.progress if directs else _as_far_as_told(state.progress),
        handouts=state.shown if directs else _handouts(state, viewer),
        calls={name: call if directs else _as_told(call, state) for name, call in state.calls.items()},
        proposals={name: one for name, one in state.proposals.items() if directs or viewer == name},
        allies=state.allies if directs else [name for name in state.fighting if name in state.allies],
        scene_number=state.scene_number,
        scene_began=state.scene_began,
        scenes_left=state.scenes if directs else None,
        contest=state.contest,
        result=state.result,
        fight=state.fight,
        turn_order=turns.turn_order(state),
        up=turns.up(state),
        rewrite=state.rewrite,
        ballot=state.ballot,
        decks=state.decks,
        deck=len(state.deck),
        discards=state.discards,
    )


def _actor_view(state: State, actor: Actor, viewer: core.Viewer) -> ActorView:
    own = viewer is core.DIRECTOR or viewer == actor.name
    return ActorView(
        name=actor.name,
        away=actor.away,
        stage_name=actor.stage_name,
        reputation=actor.reputation,
        screen_presence=actor.screen_presence,
        star_power=actor.star_power,
        bank=actor.bank,
        advantages=actor.advantages,
        flaws=actor.flaws,
        perks=actor.perks,
        films=actor.films,
        open_hand=actor.open_hand,
        role=actor.role,
        elsewhere=actor.elsewhere,
        paid=actor.paid,
        white=actor.white,
        red=actor.red,
        task=actor.task,
        setback=actor.setback,
        retaking=actor.retaking,
        last_try=actor.last_try,
        soliloquy=actor.soliloquy,
        rating=actor.rating,
        best_actor=actor.best_actor,
        hand=actor.hand if own or actor.open_hand else None,
        cards=len(actor.hand),
        bid=actor.bid if own or state.offered is not None else None,
        has_bid=actor.bid is not None,
        face_down=state.face_down.get(actor.name) if own else None,
        has_played=actor.name in state.face_down,
        has_voted=actor.name in state.votes,
    )


def _desk(state: State) -> Desk:
    return Desk(
        absent=state.absent,
        shot=state.shot,
        overcome=state.overcome,
        finds=state.finds,
        pictures=state.pictures,
        invented=state.invented,
    )


def _seen(extra: Extra) -> Extra:
    return extra.model_copy(update={"notes": "", "side": "foe"})


def _as_far_as_told(progress: Progress) -> Progress:
    met = [goal for goal in progress.met if goal in progress.goals_told]
    return progress.model_copy(update={"met": met, "chip_due": None})


def _poster(movie: Movie | None) -> Movie | None:
    if movie is None:
        return None
    roles = [for_the_table(role) for role in movie.roles]
    return Movie.model_construct(
        title=movie.title, genre=movie.genre, pitch=movie.pitch, trump_suits=movie.trump_suits, roles=roles
    )


def _as_described(scene: Scene | None, progress: Progress) -> Scene | None:
    if scene is None:
        return None
    return Scene.model_construct(
        heading=scene.heading,
        description=scene.description,
        goals=list(progress.goals_told),
        obstacles=list(progress.obstacles_told),
        clues=list(progress.clues_told),
    )


def _handouts(state: State, viewer: core.Viewer) -> list[Shown]:
    """A player is not told who else has a handout."""
    handouts = []
    for shown in state.shown:
        if not shown.to:
            handouts.append(shown)
        elif isinstance(viewer, str) and viewer in shown.to:
            handouts.append(Shown(handout=shown.handout, to=[viewer]))
    return handouts


def _as_told(call: Call, state: State) -> Call:
    words = read_rated(call.obstacle).words
    obstacle = words if words in state.progress.obstacles_told else ""
    return call.model_copy(update={"doing": state.aloud(call.doing), "obstacle": obstacle, "clue": ""})
