"""What the Director makes up on set. Each needs only a name."""

from hashlib import sha256

from pydantic import Field

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase, Text, fold
from cinecore.core.game import Move
from cinecore.core.take import NewLook, NewMedia, Take
from cinecore.games.cinemania.events.story import Entered
from cinecore.games.cinemania.movies.casting import given_look
from cinecore.games.cinemania.movies.movie import Extra, FeatureRole, Handout, Scene
from cinecore.games.cinemania.rules import deck
from cinecore.games.cinemania.rules.entrances import note_here
from cinecore.games.cinemania.rules.scenes import feature_for
from cinecore.games.cinemania.rules.state import State

_SECRETLY = "The Director adds to the Scene"  # everyone reads a move's name


class AddFeatureRole(Move[State]):
    """Bring in a Feature Role whom nobody saw coming."""

    feature: FeatureRole

    def check(self, state: State) -> None:
        state.require_phase("shooting")
        names = [*_names_in_use(state), *(role.name for role in state.open_roles)]
        require(fold(self.feature.name) not in map(fold, names), f"{self.feature.name} is in the Movie already.")

    def apply(self, state: State, take: Take) -> None:
        _give_a_look(state, take, self.feature)
        feature = feature_for(state, self.feature, self.feature.screen_presence)
        state.features.append(feature)
        state.invent(feature=self.feature)
        _take_a_side(state, self.feature)
        note_here(state, feature.cue)
        deck.refill(state, take, feature)
        if state.fight:
            state.fight.features.append(feature.name)
        take.report(Entered(description=self.feature.description), feature.name)

    def named_in(self, state: State) -> str:
        return f"{self.feature.name} enters"


class AddExtra(Move[State]):
    """Bring in a group of Extras that was not prepared."""

    extra: Extra

    def check(self, state: State) -> None:
        state.require_phase("shooting")
        taken = map(fold, _names_in_use(state))
        require(fold(self.extra.name) not in taken, f"{self.extra.name} is in the Movie already.")

    def apply(self, state: State, take: Take) -> None:
        _give_a_look(state, take, self.extra)
        state.extras.append(self.extra)
        state.invent(extra=self.extra)
        _take_a_side(state, self.extra)
        note_here(state, self.extra.name)

    def named_in(self, state: State) -> str:
        return f"Extras: {self.extra.name}"


def _give_a_look(state: State, take: Take, newcomer: FeatureRole | Extra) -> None:
    take.give(NewLook(given_look(newcomer, len(state.features) + len(state.extras)), role=newcomer.name))


def _take_a_side(state: State, newcomer: FeatureRole | Extra) -> None:
    if newcomer.side == "ally":
        state.allies.append(newcomer.name)


def _names_in_use(state: State) -> list[str]:
    """Short names are left out, since two people may share one."""
    holders = [name for holder in (*state.players, *state.features) for name in (holder.name, holder.cue)]
    return holders + [extra.name for extra in state.extras]


class AddScene(Move[State]):
    """Write a new Scene, to be shot next."""

    label = "The Director writes a Scene"
    any_order = True

    scene: Scene

    def check(self, state: State) -> None:
        state.require_scene()
        require(self.scene not in state.scenes, "That Scene is to come already.")

    def apply(self, state: State, take: Take) -> None:
        """Put it in front of those that are still to be shot."""
        state.scenes.insert(0, self.scene)
        state.invent(scene=self.scene)


class AddGoal(Move[State]):
    """Give the Scene one more goal."""

    goal: Phrase

    def check(self, state: State) -> None:
        require(self.goal, "Say what the goal is.")
        require(self.goal not in state.require_scene().goals, "The Scene has that goal.")

    def apply(self, state: State, take: Take) -> None:
        scene = state.require_scene()
        state.scene = scene.model_copy(update={"goals": [*scene.goals, self.goal]})
        state.invent(goal=self.goal)

    def named_in(self, state: State) -> str:
        return _SECRETLY


class AddObstacle(Move[State]):
    """Give the Scene one more obstacle. A number in brackets at its end is its difficulty."""

    obstacle: Phrase

    def check(self, state: State) -> None:
        require(self.obstacle, "Say what the obstacle is.")
        require(self.obstacle not in state.require_scene().obstacles, "The Scene has that obstacle.")

    def apply(self, state: State, take: Take) -> None:
        scene = state.require_scene()
        state.scene = scene.model_copy(update={"obstacles": [*scene.obstacles, self.obstacle]})
        state.invent(obstacle=self.obstacle)

    def named_in(self, state: State) -> str:
        return _SECRETLY


class AddClue(Move[State]):
    """Give the Scene one more clue. A number in brackets at its end is its difficulty."""

    clue: Phrase

    def check(self, state: State) -> None:
        require(self.clue, "Say what the clue is.")
        require(self.clue not in state.require_scene().clues, "The Scene has that clue.")

    def apply(self, state: State, take: Take) -> None:
        scene = state.require_scene()
        state.scene = scene.model_copy(update={"clues": [*scene.clues, self.clue]})
        state.invent(clue=self.clue)

    def named_in(self, state: State) -> str:
        return _SECRETLY


class AddHandout(Move[State]):
    """Give the Scene one more handout: a text, a picture or both."""

    title: Phrase = ""
    text: Text = ""
    jpeg: bytes = Field(default=b"", exclude=True, repr=False)  # the save keeps it once, outside the record of moves

    def check(self, state: State) -> None:
        require(self.text or self.jpeg, "A handout needs some words or a picture.")
        require(self._handout() not in state.require_scene().handouts, "The Scene has that handout.")

    def apply(self, state: State, take: Take) -> None:
        """Add it. Nobody sees it until it is shown."""
        scene, handout = state.require_scene(), self._handout()
        if self.jpeg:
            state.pictures[handout.picture] = take.keep(NewMedia("handout", handout.picture, self.jpeg))
        state.scene = scene.model_copy(update={"handouts": [*scene.handouts, handout]})
        state.invent(handout=handout)

    def named_in(self, state: State) -> str:
        return _SECRETLY

    def _handout(self) -> Handout:
        if not self.jpeg:
            return Handout(title=self.title, text=self.text)
        picture = f"handout-{sha256(self.jpeg).hexdigest()[:8]}.jpg"
        return Handout(title=self.title or "A picture", text=self.text, picture=picture)
