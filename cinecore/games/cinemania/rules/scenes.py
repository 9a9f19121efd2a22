"""From the first Scene to the last."""

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase, fold, listed, plural, without_stop
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.events.careers import Fates
from cinecore.games.cinemania.events.story import MovieOver, ObstaclesAhead, SceneBegun
from cinecore.games.cinemania.movies.movie import Part, Role, Scene
from cinecore.games.cinemania.movies.shorthand import read_rated
from cinecore.games.cinemania.rules import deck
from cinecore.games.cinemania.rules.actor import Actor, Condition
from cinecore.games.cinemania.rules.chips import recover
from cinecore.games.cinemania.rules.entrances import report_entrance, seat_the_cast
from cinecore.games.cinemania.rules.handouts import clear_the_screen
from cinecore.games.cinemania.rules.progress import Progress
from cinecore.games.cinemania.rules.state import State
from cinecore.games.cinemania.rules.turns import reverse_at
from cinecore.games.cinemania.rules.wrap import ending
from cinecore.script.events import Description, Heading
from cinecore.script.narrator.aims import after_a_colon


def feature_for(state: State, part: Part, screen_presence: int) -> Actor:
    """Make the card holder who plays one of the Director's characters."""
    clash = any(actor.name == part.name for actor in state.players)
    role = Role(name=part.name, short=part.short, description=part.description, abilities=part.abilities)
    name = f"{part.name[:100]} (Feature Role)" if clash else part.name
    return Actor(name=name, role=role, screen_presence=screen_presence, star_power=0)


def _begin(state: State, take: Take, scene: Scene) -> None:
    # A blank line among these is nothing that could be told, met or found.
    lists = {key: list(filter(None, getattr(scene, key))) for key in ("goals", "obstacles", "clues")}
    scene = scene.model_copy(update=lists)
    state.scene, state.result, state.rewrite = scene, None, None
    for actor in (*state.players, *state.features):
        actor.setback, actor.retaking, actor.last_try = None, False, None
    state.scene_number, state.scene_began = state.scene_number + 1, state.turns
    state.progress, state.overcome, state.finds, state.calls = Progress(), [], [], {}
    seat_the_cast(state, scene)
    clear_the_screen(state)
    take.write("heading", scene.heading, Heading(prepared=True))
    take.report(SceneBegun())
    if scene.description:
        take.write("action", scene.description, Description(prepared=True))
    features = [feature for feature in state.features if feature.cue in state.progress.entered]
    for actor in (*(state.present if state.scene_number == 1 else ()), *features):
        if actor.role and not actor.away:
            report_entrance(state, take, actor, found=True)
    if scene.obstacles:
        obstacles = ". ".join(without_stop(read_rated(obstacle).words) for obstacle in scene.obstacles)
        take.confide(ObstaclesAhead(obstacles=after_a_colon(obstacles), prepared=True))


def _require_a_cut(state: State) -> None:
    state.require_phase("shooting")
    state.require_no_contest()
    state.require_no_rewrite()


class StartShooting(Move[State]):
    """End the auditions, and begin the first Scene."""

    label = "Shooting starts"

    featured: tuple[str, ...] = ()  # Roles left over that the Director will play

    def check(self, state: State) -> None:
        state.require_phase("auditions")
        uncast = [actor.name for actor in state.present if not actor.role]
        require(not uncast, f"{listed(uncast)} still {plural(len(uncast), 'needs', 'need')} a Role.")
        for name in self.featured:
            state.open_role(name)

    def apply(self, state: State, take: Take) -> None:
        assert state.movie
        state.features = [
            *(feature_for(state, part, part.screen_presence) for part in state.movie.feature_roles),
            *(feature_for(state, role, 3) for role in state.open_roles if role.name in self.featured),
        ]
        state.phase, state.extras, state.scenes = "shooting", list(state.movie.extras), list(state.movie.scenes)
        deck.deal(state, take)
        take.write("transition", "FADE IN:")
        _begin(state, take, state.scenes.pop(0) if state.scenes else Scene(heading="INT. THE SET - DAY"))


class CutTo(Move[State]):
    """Cut to one of the Scenes that are still to be shot, or to a new one."""

    scene: Scene

    def check(self, state: State) -> None:
        _require_a_cut(state)

    def apply(self, state: State, take: Take) -> None:
        """End any fight, let everyone recover, and begin the Scene."""
        if state.fight:
            state.fight = None
            reverse_at(state, "fight")
        reverse_at(state, "scene")
        recover(state, take, state.movie.scene_healing if state.movie else 0)
        if self.scene in state.scenes:
            state.scenes.remove(self.scene)
        else:
            state.invent(scene=self.scene)
        _begin(state, take, self.scene)

    def named_in(self, state: State) -> str:
        return f"Scene {state.scene_number + 1}"


class NextScene(Move[State]):
    """Cut to the next Scene as prepared, or to the one with this heading. A new heading makes a new Scene."""

    heading: Phrase = ""

    def check(self, state: State) -> None:
        _require_a_cut(state)
        require(self.heading or state.scenes, "That was the last prepared Scene.")
        require(len(self.heading) <= 120, "That heading is too long.")

    def apply(self, state: State, take: Take) -> None:
        """End any fight, let everyone recover, and begin the Scene."""
        CutTo(scene=self._scene(state)).apply(state, take)

    def named_in(self, state: State) -> str:
        return f"Scene {state.scene_number + 1}"

    def _scene(self, state: State) -> Scene:
        prepared = (scene for scene in state.scenes if fold(self.heading) in ("", fold(scene.heading)))
        return next(prepared, None) or Scene(heading=self.heading)


class NewNight(Move[State]):
    """Begin another night of play. Chips carry over; the cards are shuffled and dealt afresh."""

    def check(self, state: State) -> None:
        state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        state.night += 1
        if state.phase == "shooting":
            deck.deal(state, take)

    def named_in(self, state: State) -> str:
        return f"Night {state.night + 1}"


class EndMovie(Move[State]):
    """End the shooting, and go to the wrap."""

    label = "That's a wrap"

    def check(self, state: State) -> None:
        state.require_phase("shooting")
        state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        cast = [actor for actor in state.players if actor.role]
        dead = [actor.name for actor in cast if actor.condition is Condition.DEAD]
        alive = [actor.name for actor in cast if actor.name not in dead]
        state.phase, state.result, state.fight, state.rewrite, state.calls = "wrap", None, None, None, {}
        clear_the_screen(state)
        deck.gather(state)
        take.report(MovieOver(ending=ending(state)), alive, dead)
        take.write("transition", "FADE OUT.")
        take.write("credit", "THE END")
        fates = []
        for actor in cast:
            fate = ", who did not survive" if actor.name in dead else ""
            fates.append(f"{actor.billing} as {actor.cue}{fate}")
        take.write("credit", "\n".join(fates), take.about(Fates(), [actor.name for actor in cast], dead))
