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
from cinecore.words import Phrase, fold, listed


def _feature(state: State, part: Part, screen_presence: int) -> Actor:
    clash = any(actor.name == part.name for actor in state.players)
    role = Role(name=part.name, description=part.description, abilities=part.abilities)
    name = f"{part.name[:100]} (Feature Role)" if clash else part.name
    return Actor(name=name, role=role, screen_presence=screen_presence, star_power=0)


def _begin(state: State, take: Take, scene: Scene) -> None:
    state.scene, state.result, state.rewrite = scene, None, None
    for actor in state.on_set:
        actor.setback, actor.retaking = None, False
    state.scene_number, state.scene_began = state.scene_number + 1, state.turns
    take.write("heading", scene.heading)
    if scene.description:
        take.write("action", scene.description, facts={"prepared": True})
    if scene.obstacles:
        obstacles = ". ".join(obstacle.rstrip(".") for obstacle in scene.obstacles)
        take.whisper("obstacles", obstacles=obstacles, facts={"prepared": True})


class StartShooting(Move):
    featured: tuple[str, ...] = ()  # Roles left over that the Director will play

    def check(self, state: State) -> None:
        state.require_phase("auditions")
        uncast = [actor.name for actor in state.present if not actor.role]
        require(not uncast, f"{listed(uncast)} still need{'s' * (len(uncast) == 1)} a Role.")
        for name in self.featured:
            state.open_role(name)

    def apply(self, state: State, take: Take) -> None:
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
                take.write(
                    "action", f"{take.phrase('introduction', who=actor.cue.upper())} {actor.role.description}".strip()
                )

    def label(self, state: State) -> str:
        return "Shooting starts"


class NextScene(Move):
    """The next Scene as prepared, or the one with this heading. A new heading makes a new Scene."""

    heading: Phrase = ""

    def check(self, state: State) -> None:
        state.require_phase("shooting")
        state.require_no_contest()
        state.require_no_rewrite()
        require(self.heading or state.scenes, "That was the last prepared Scene.")
        require(len(self.heading) <= 120, "That heading is too long.")

    def apply(self, state: State, take: Take) -> None:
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
        return f"Scene {state.scene_number + 1}"

    def _scene(self, state: State) -> Scene:
        prepared = (scene for scene in state.scenes if fold(self.heading) in ("", fold(scene.heading)))
        return next(prepared, None) or Scene(heading=self.heading)


class AddFeatureRole(Move):
    """For the character whom nobody saw coming."""

    feature: FeatureRole

    def check(self, state: State) -> None:
        state.require_phase("shooting")
        names = [*state.voices(), *(role.name for role in state.open_roles)]
        require(fold(self.feature.name) not in map(fold, names), f"{self.feature.name} is in the Movie already.")

    def apply(self, state: State, take: Take) -> None:
        state.features.append(_feature(state, self.feature, self.feature.screen_presence))
        deck.refill(state, take, state.features[-1])
        if state.fight:
            state.fight.features.append(state.features[-1].name)
        take.narrate("entrance", who=self.feature.name)

    def label(self, state: State) -> str:
        return f"{self.feature.name} enters"


class AddExtra(Move):
    extra: Extra

    def check(self, state: State) -> None:
        state.require_phase("shooting")
        require(fold(self.extra.name) not in map(fold, state.voices()), f"{self.extra.name} is in the Movie already.")

    def apply(self, state: State, take: Take) -> None:
        state.extras.append(self.extra)

    def label(self, state: State) -> str:
        return f"Extras: {self.extra.name}"


class NewNight(Move):
    """Chips carry over; the cards are shuffled and dealt afresh."""

    def check(self, state: State) -> None:
        state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        state.night += 1
        if state.phase == "shooting":
            deck.deal(state, take)

    def label(self, state: State) -> str:
        return f"Night {state.night + 1}"


class EndMovie(Move):
    def check(self, state: State) -> None:
        state.require_phase("shooting")
        state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        cast = [actor for actor in state.players if actor.role]
        alive = [actor.cue for actor in cast if actor.condition is not Condition.DEAD]
        state.phase, state.result, state.fight, state.rewrite = "wrap", None, None, None
        deck.gather(state)
        take.narrate(ending(state).replace(" ", "_"), who=listed(alive))
        take.write("transition", "FADE OUT.")
        take.write("credit", "THE END")
        fates = [f"{a.name} as {a.cue}{'' if a.cue in alive else ', who did not survive'}" for a in cast]
        take.write("credit", "\n".join(fates))

    def label(self, state: State) -> str:
        return "That's a wrap"
