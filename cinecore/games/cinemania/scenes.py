"""From the first Scene to the last."""

from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.cinemania import deck
from cinecore.games.cinemania.actor import Actor, Condition
from cinecore.games.cinemania.chips import recover
from cinecore.games.cinemania.movie import Extra, FeatureRole, Part, Role, Scene
from cinecore.games.cinemania.state import State
from cinecore.games.cinemania.turns import reverse_at
from cinecore.games.cinemania.wrap import ending
from cinecore.words import Phrase, fold, joined, listed, plural


def _feature(state: State, part: Part, screen_presence: int) -> Actor:
    clash = any(actor.name == part.name for actor in state.players)
    role = Role(name=part.name, description=part.description, abilities=part.abilities)
    name = f"{part.name[:100]} (Feature Role)" if clash else part.name
    return Actor(name=name, role=role, screen_presence=screen_presence, star_power=0)


def _begin(state: State, take: Take, scene: Scene) -> None:
    state.scene, state.result, state.rewrite = scene, None, None
    for actor in (*state.players, *state.features):
        actor.setback, actor.retaking = None, False
    state.scene_number, state.scene_began = state.scene_number + 1, state.turns
    take.write("heading", scene.heading)
    if scene.description:
        take.write("action", scene.description, take.event("description", prepared=True))
    if scene.obstacles:
        obstacles = ". ".join(obstacle.rstrip(".") for obstacle in scene.obstacles)
        take.whisper(take.event("obstacles", prepared=True), "obstacles", obstacles=obstacles)


class StartShooting(Move[State]):
    """End the auditions, and begin the first Scene."""

    featured: tuple[str, ...] = ()  # Roles left over that the Director will play

    def check(self, state: State) -> None:
        """Refuse until every Actor has a Role."""
        state.require_phase("auditions")
        uncast = [actor.name for actor in state.present if not actor.role]
        require(not uncast, f"{listed(uncast)} still {plural(len(uncast), 'needs', 'need')} a Role.")
        for name in self.featured:
            state.open_role(name)

    def apply(self, state: State, take: Take) -> None:
        """Deal the cards, fade in, and introduce the cast."""
        assert state.movie
        state.features = [
            *(_feature(state, part, part.screen_presence) for part in state.movie.feature_roles),
            *(_feature(state, role, 3) for role in state.open_roles if role.name in self.featured),
        ]
        state.phase, state.extras, state.scenes = "shooting", list(state.movie.extras), list(state.movie.scenes)
        deck.deal(state, take)
        take.write("transition", "FADE IN:")
        _begin(state, take, state.scenes.pop(0) if state.scenes else Scene(heading="INT. THE SET - DAY"))
        for actor in state.present:
            if actor.role:
                introduction = take.phrase("introduction", who=actor.cue.upper())
                entrance = take.event("entrance", actor.name)
                take.write("action", joined(" ", introduction, actor.role.description), entrance)

    def label(self, state: State) -> str:
        """Say that shooting starts."""
        return "Shooting starts"


class NextScene(Move[State]):
    """Cut to the next Scene as prepared, or to the one with this heading. A new heading makes a new Scene."""

    heading: Phrase = ""

    def check(self, state: State) -> None:
        """Refuse while a contest or a Rewrite is unsettled, or with no Scene to go to."""
        state.require_phase("shooting")
        state.require_no_contest()
        state.require_no_rewrite()
        require(self.heading or state.scenes, "That was the last prepared Scene.")
        require(len(self.heading) <= 120, "That heading is too long.")

    def apply(self, state: State, take: Take) -> None:
        """End any fight, let everyone recover, and begin the Scene."""
        if state.fight:
            state.fight = None
            reverse_at(state, "fight")
        reverse_at(state, "scene")
        recover(state, take, state.movie.scene_healing if state.movie else 0)
        scene = self._scene(state)
        if scene in state.scenes:
            state.scenes.remove(scene)
        _begin(state, take, scene)

    def label(self, state: State) -> str:
        """Give the Scene's number."""
        return f"Scene {state.scene_number + 1}"

    def _scene(self, state: State) -> Scene:
        prepared = (scene for scene in state.scenes if fold(self.heading) in ("", fold(scene.heading)))
        return next(prepared, None) or Scene(heading=self.heading)


class AddFeatureRole(Move[State]):
    """Bring in a Feature Role whom nobody saw coming."""

    feature: FeatureRole

    def check(self, state: State) -> None:
        """Refuse off set, or a name that is in the Movie."""
        state.require_phase("shooting")
        names = [*state.voices(), *(role.name for role in state.open_roles)]
        require(fold(self.feature.name) not in map(fold, names), f"{self.feature.name} is in the Movie already.")

    def apply(self, state: State, take: Take) -> None:
        """Deal them a hand, and tell of their entrance."""
        state.features.append(_feature(state, self.feature, self.feature.screen_presence))
        deck.refill(state, take, state.features[-1])
        if state.fight:
            state.fight.features.append(state.features[-1].name)
        take.narrate("entrance", state.features[-1].name)

    def label(self, state: State) -> str:
        """Say who enters."""
        return f"{self.feature.name} enters"


class AddExtra(Move[State]):
    """Bring in a group of Extras that was not prepared."""

    extra: Extra

    def check(self, state: State) -> None:
        """Refuse off set, or a name that is in the Movie."""
        state.require_phase("shooting")
        require(fold(self.extra.name) not in map(fold, state.voices()), f"{self.extra.name} is in the Movie already.")

    def apply(self, state: State, take: Take) -> None:
        """Add them to the Movie."""
        state.extras.append(self.extra)

    def label(self, state: State) -> str:
        """Name them."""
        return f"Extras: {self.extra.name}"


class NewNight(Move[State]):
    """Begin another night of play. Chips carry over; the cards are shuffled and dealt afresh."""

    def check(self, state: State) -> None:
        """Refuse during a contest."""
        state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        """Count the night, and deal again."""
        state.night += 1
        if state.phase == "shooting":
            deck.deal(state, take)

    def label(self, state: State) -> str:
        """Give the night's number."""
        return f"Night {state.night + 1}"


class EndMovie(Move[State]):
    """End the shooting, and go to the wrap."""

    def check(self, state: State) -> None:
        """Refuse off set, or during a contest."""
        state.require_phase("shooting")
        state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        """Take in the cards, and roll the credits."""
        cast = [actor for actor in state.players if actor.role]
        dead = [actor.name for actor in cast if actor.condition is Condition.DEAD]
        alive = [actor.name for actor in cast if actor.name not in dead]
        state.phase, state.result, state.fight, state.rewrite = "wrap", None, None, None
        deck.gather(state)
        take.tell(take.event("ending", alive, dead, ending=ending(state)), ending(state).replace(" ", "_"))
        take.write("transition", "FADE OUT.")
        take.write("credit", "THE END")
        fates = []
        for actor in cast:
            fate = ", who did not survive" if actor.name in dead else ""
            fates.append(f"{actor.name} as {actor.cue}{fate}")
        take.write("credit", "\n".join(fates), take.event("fates", [actor.name for actor in cast], dead))

    def label(self, state: State) -> str:
        """Say that it is a wrap."""
        return "That's a wrap"
