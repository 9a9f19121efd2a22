"""The party splits. An Actor who is elsewhere is in no Action, fight or picture until they arrive."""

from collections.abc import Collection

from cinecore.basics.errors import require
from cinecore.basics.words import listed, plural
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.events.story import Arrived, CutToSome, WentElsewhere
from cinecore.games.cinemania.rules import turns
from cinecore.games.cinemania.rules.state import State


def take_out_of_their_scenes(state: State, names: Collection[str]) -> None:
    """Note that some Actors are no longer in a Scene that was put by. A fight that no Actor is left in is over."""
    scenes = []
    for shot in state.shot:
        left = [name for name in shot.actors if name not in names]
        changes = {"actors": left, "fight": shot.fight if left else None}
        scenes.append(shot if left == shot.actors else shot.model_copy(update=changes))
    state.shot = tuple(scenes)


def report_who_is_here(state: State, take: Take, *, meanwhile: bool) -> None:
    """Say which Actors a Scene opens on, if that is not all of them."""
    here = [actor.name for actor in state.players if actor.is_here]
    if here and any(actor.elsewhere for actor in state.present):
        take.report(CutToSome(meanwhile=meanwhile), here)


class GoElsewhere(Move[State]):
    """An Actor is not in this Scene: they have gone off, or they never came."""

    label = "{name} is elsewhere"

    name: str

    def check(self, state: State) -> None:
        state.require_here(state.player(self.name).name)
        state.require_no_call([self.name])
        if state.contest and self.name in state.contest.sides:
            state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        state.player(self.name).elsewhere = True
        take.report(WentElsewhere(), self.name)
        turns.carry_on(state)


class Arrive(Move[State]):
    """Some Actors who were elsewhere come into this Scene, and into any fight."""

    names: tuple[str, ...]

    def check(self, state: State) -> None:
        require(self.names, "Say who arrives.")
        for name in self.names:
            actor = state.require_on_set(name)
            require(actor.elsewhere, f"{actor.cue} is here.")

    def apply(self, state: State, take: Take) -> None:
        names = list(dict.fromkeys(self.names))
        take_out_of_their_scenes(state, names)
        if state.fight and state.fight.gone:  # in the middle of a turn, so their first go is in the next
            state.fight.gone += [name for name in names if name not in state.fight.gone]
        for name in names:
            state.player(name).elsewhere = False
        take.report(Arrived(), names)
        turns.carry_on(state)

    def named_in(self, state: State) -> str:
        return f"{listed(self.names)} {plural(len(self.names), 'arrives', 'arrive')}"
