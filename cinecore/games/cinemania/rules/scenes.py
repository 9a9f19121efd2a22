"""From the first Scene to the last, and back to any that has been shot."""

from collections.abc import Sequence

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase, fold, listed, plural
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.events.careers import Fates
from cinecore.games.cinemania.events.story import MovieOver
from cinecore.games.cinemania.movies.movie import Extra, FeatureRole, Part, Role, Scene
from cinecore.games.cinemania.rules import deck, party, turns
from cinecore.games.cinemania.rules.actor import Actor, Condition
from cinecore.games.cinemania.rules.chips import recover
from cinecore.games.cinemania.rules.entrances import report_entrance, seat_the_cast
from cinecore.games.cinemania.rules.handouts import clear_the_screen
from cinecore.games.cinemania.rules.progress import Progress
from cinecore.games.cinemania.rules.state import ShotScene, State
from cinecore.games.cinemania.rules.wrap import ending
from cinecore.script.events import Description, Heading


def feature_for(state: State, part: Part, screen_presence: int) -> Actor:
    """Make the card holder who plays one of the Director's characters."""
    clash = any(actor.name == part.name for actor in state.players)
    role = Role(name=part.name, short=part.short, description=part.description, abilities=part.abilities)
    name = f"{part.name[:100]} (Feature Role)" if clash else part.name
    return Actor(name=name, role=role, screen_presence=screen_presence, star_power=0)


def anchor_of_scene(number: int) -> str:
    """Give the word by which a Scene's heading is found in its Movie's script."""
    return f"scene {number}"


def _next_number(state: State) -> int:
    return max([state.scene_number, *(shot.number for shot in state.shot)]) + 1


def _open(state: State, take: Take, scene: Scene, number: int) -> None:
    state.scene, state.result, state.rewrite = scene, None, None
    for actor in (*state.players, *state.features):
        actor.setback, actor.retaking, actor.last_try = None, False, None
    state.scene_number, state.scene_began = number, state.turns
    state.forget_refusals()
    clear_the_screen(state)
    take.write("heading", scene.heading, Heading(prepared=True), anchor=anchor_of_scene(number))


def _begin(state: State, take: Take, scene: Scene, *, meanwhile: bool = False) -> None:
    # A blank line among these is nothing that could be told, met or found.
    lists = {key: list(filter(None, getattr(scene, key))) for key in ("goals", "obstacles", "clues")}
    scene = scene.model_copy(update=lists)
    state.progress, state.overcome, state.finds = Progress(), [], []
    seat_the_cast(state, scene)
    _open(state, take, scene, _next_number(state))
    if scene.description:
        take.write("action", scene.description, Description(prepared=True))
    party.report_who_is_here(state, take, meanwhile=meanwhile)
    features = [feature for feature in state.features if feature.cue in state.progress.entered]
    for actor in (*(state.present if state.scene_number == 1 else ()), *features):
        if actor.is_here:
            report_entrance(state, take, actor, found=True)


def _resume(state: State, take: Take, shot: ShotScene, *, meanwhile: bool) -> None:
    """Take a Scene up as it was left, but for whoever has died since."""
    state.shot = tuple(other for other in state.shot if other.number != shot.number)
    dead = [feature.cue for feature in state.features if feature.condition is Condition.DEAD]
    state.absent = [name for name in state.company if name not in shot.company or name in dead]
    entered = [name for name in shot.progress.entered if name not in state.absent]
    state.progress = shot.progress.model_copy(deep=True, update={"entered": entered, "is_revisit": True})
    state.overcome, state.finds = list(shot.overcome), list(shot.finds)
    state.fight = shot.fight and shot.fight.model_copy(deep=True)
    _open(state, take, shot.scene, shot.number)
    party.report_who_is_here(state, take, meanwhile=meanwhile)
    turns.carry_on(state)


def _leave(state: State, take: Take, going: Sequence[str]) -> bool:
    """Put the Scene by, with the Actors who stay in it. Say whether they all do, so that the next is a meanwhile."""
    here = [actor for actor in state.players if actor.is_here]
    staying = [actor for actor in here if actor.name not in going]
    meanwhile = bool(staying) and len(staying) == len(here)
    party.take_out_of_their_scenes(state, going)
    shot = ShotScene(
        number=state.scene_number,
        scene=state.require_scene(),
        progress=state.progress.model_copy(update={"chip_due": None}),
        overcome=state.overcome,
        finds=state.finds,
        company=[name for name in state.company if name not in state.absent],
        actors=[actor.name for actor in staying],
        fight=state.fight if staying else None,
    )
    state.shot += (shot,)
    for actor in staying:
        actor.elsewhere = True
    if state.fight and not staying:
        turns.reverse_at(state, "fight")
    state.fight = None
    if not meanwhile:
        turns.reverse_at(state, "scene")
        recover(state, take, state.movie.scene_healing if state.movie else 0)
    for name in going:
        state.player(name).elsewhere = False
    return meanwhile


def _require_a_cut(state: State) -> None:
    state.require_phase("shooting")
    state.require_no_contest()
    state.require_no_rewrite()
    state.require_no_call(state.calls)


class _Cut(Move[State]):
    """The story goes to another Scene. Any Actor who is here and does not go stays in this one."""

    actors: tuple[str, ...] | None = None  # who go, from here or from elsewhere. By default, all who are here

    def check(self, state: State) -> None:
        _require_a_cut(state)
        for name in self.actors or ():
            state.require_on_set(state.player(name).name)

    def going(self, state: State) -> list[str]:
        if self.actors is None:
            return [actor.name for actor in state.players if actor.is_here]
        return list(self.actors)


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
        allies: list[FeatureRole | Extra] = [*state.movie.feature_roles, *state.movie.extras]
        state.allies = [one.name for one in allies if one.side == "ally"]
        deck.deal(state, take)
        take.write("transition", "FADE IN:")
        _begin(state, take, state.scenes.pop(0) if state.scenes else Scene(heading="Scene 1"))


class CutTo(_Cut):
    """Cut to one of the Scenes that are still to be shot, or to a new one."""

    scene: Scene

    def apply(self, state: State, take: Take) -> None:
        """Leave this Scene, let those for whom it is over recover, and begin the next."""
        meanwhile = _leave(state, take, self.going(state))
        if self.scene in state.scenes:
            state.scenes.remove(self.scene)
        else:
            state.invent(scene=self.scene)
        _begin(state, take, self.scene, meanwhile=meanwhile)

    def named_in(self, state: State) -> str:
        return f"Scene {_next_number(state)}"


class ReturnTo(_Cut):
    """Go back to a Scene that has been shot, as it was left. Any Actors who stayed in it are there still."""

    label = "Back to Scene {number}"

    number: int

    def check(self, state: State) -> None:
        super().check(state)
        require(self.number != state.scene_number, "That Scene is being shot.")
        self._shot(state)

    def apply(self, state: State, take: Take) -> None:
        shot = self._shot(state)
        meanwhile = _leave(state, take, [*self.going(state), *shot.actors])
        _resume(state, take, shot, meanwhile=meanwhile)

    def _shot(self, state: State) -> ShotScene:
        found = next((shot for shot in state.shot if shot.number == self.number), None)
        return require(found, f"There is no Scene {self.number} to go back to.")


class Meanwhile(Move[State]):
    """Leave everyone here as they are, and cut to the Scene in which Actors have waited longest."""

    def check(self, state: State) -> None:
        self._cut(state).check(state)

    def apply(self, state: State, take: Take) -> None:
        self._cut(state).apply(state, take)

    def named_in(self, state: State) -> str:
        return f"Meanwhile, in Scene {self._cut(state).number}"

    def _cut(self, state: State) -> ReturnTo:
        present = {actor.name for actor in state.present}
        waiting = next((shot for shot in state.shot if present.intersection(shot.actors)), None)
        return ReturnTo(number=require(waiting, "Nobody is waiting in another Scene.").number, actors=())


class NextScene(Move[State]):
    """Cut to the next Scene as prepared, or to the one with this heading. A new heading makes a new Scene."""

    heading: Phrase = ""

    def check(self, state: State) -> None:
        _require_a_cut(state)
        require(self.heading or state.scenes, "That was the last prepared Scene.")
        require(len(self.heading) <= 120, "That heading is too long.")

    def apply(self, state: State, take: Take) -> None:
        """Take everyone who is here along."""
        CutTo(scene=self._scene(state)).apply(state, take)

    def named_in(self, state: State) -> str:
        return f"Scene {_next_number(state)}"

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
        state.require_no_call(state.calls)

    def apply(self, state: State, take: Take) -> None:
        for actor in state.players:
            actor.elsewhere = False
        cast = [actor for actor in state.players if actor.role]
        dead = [actor.name for actor in cast if actor.condition is Condition.DEAD]
        alive = [actor.name for actor in cast if actor.name not in dead]
        state.phase, state.result, state.fight, state.rewrite, state.proposals = "wrap", None, None, None, {}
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
