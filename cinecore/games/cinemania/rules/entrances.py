"""Who of the Director's characters is in the Scene, and their coming and going."""

from collections.abc import Iterable, Sequence

from cinecore.basics.errors import require
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.events.story import Entered, Exited
from cinecore.games.cinemania.movies.movie import Extra, Part, Scene, names_of
from cinecore.games.cinemania.rules import deck, turns
from cinecore.games.cinemania.rules.actor import Actor, Condition, extras_person
from cinecore.games.cinemania.rules.state import State


def _cast_of(scene: Scene, people: Sequence[Part | Extra]) -> list[str]:
    """Name those of these people who are in a Scene. An entry of its cast that is unclear stands for nobody."""
    if scene.cast is None:
        return [one.name for one in people]
    meanings = list(map(names_of(people).meant_by, scene.cast))
    return [one.name for one in people if {one.name} in meanings]


def seat_the_cast(state: State, scene: Scene) -> None:
    """Leave out whomever a Scene's cast does not name. The dead stay behind."""
    assert state.movie
    people: list[Part | Extra] = [*(feature.role for feature in state.features if feature.role), *state.extras]
    # With the Roles among them, "Jim" is the Actor's Role and not the Feature Role called "Jim's mother".
    named = _cast_of(scene, [*state.movie.roles, *people])
    dead = [feature.cue for feature in state.features if feature.condition is Condition.DEAD]
    here = [one.name for one in people if one.name in named and one.name not in dead]
    if scene.cast is not None:
        state.progress.entered = here
    state.absent = [one.name for one in people if one.name not in here]


def note_here(state: State, name: str) -> None:
    """Note that a Feature Role or some Extras are in the Scene, and that the table knows it."""
    state.absent = [absent for absent in state.absent if absent != name]
    if name not in state.progress.entered:
        state.progress.entered.append(name)
        if any(made.scene and made.scene.heading == state.require_scene().heading for made in state.invented):
            state.invent(enters=name)


def report_entrance(state: State, take: Take, actor: Actor, *, found: bool = False) -> None:
    """Report that someone comes in, or is `found` there when the Scene opens.

    In a Scene with no cast, a Feature Role's description stays unsaid: Movies from before casts keep secrets there.
    """
    assert actor.role
    is_open = not actor.featured or state.require_scene().cast is not None
    description = actor.role.description if is_open else ""
    take.report(Entered(description=description, found=found, prepared=actor.featured), actor.name)


def bring_on(state: State, take: Take, names: Iterable[str | None]) -> None:
    """Have whoever of these is not in the Scene enter it. Any move that needs one of them begins with this."""
    for name in names:
        if name and name in state.absent:
            _enter(state, take, name)
        elif name and name in state.company:  # they were there all along, and now the table knows it
            note_here(state, name)


def _enter(state: State, take: Take, name: str) -> None:
    note_here(state, name)
    if feature := _feature(state, name):
        feature.away = False
        deck.refill(state, take, feature)
        report_entrance(state, take, feature)
    else:
        take.report(Entered(crowd=True, prepared=True), extras_person(name))


def _feature(state: State, name: str) -> Actor | None:
    return next((feature for feature in state.features if feature.cue == name), None)


def _is_here(state: State, name: str) -> bool:
    feature = _feature(state, name)
    require(feature or name in [extra.name for extra in state.extras], f"{name} is not in this Movie.")
    return name not in state.absent and not (feature and feature.away)


class Enter(Move[State]):
    """A Feature Role or some Extras come into the Scene."""

    label = "Enter {name}"

    name: str

    def check(self, state: State) -> None:
        state.require_scene()
        require(not _is_here(state, self.name), f"{self.name} is in the Scene.")

    def apply(self, state: State, take: Take) -> None:
        _enter(state, take, self.name)


class Exit(Move[State]):
    """A Feature Role or some Extras leave the Scene. They are back in any later one that has them."""

    name: str

    def check(self, state: State) -> None:
        state.require_scene()
        require(_is_here(state, self.name), f"{self.name} is not in the Scene.")
        feature = _feature(state, self.name)
        if feature and state.contest and feature.name in state.contest.sides:
            state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        """Take them out of the Scene and of any fight. It is told only if the table knew that they were there."""
        feature, was_up = _feature(state, self.name), turns.up(state)
        if self.name in state.progress.entered:
            state.progress.entered.remove(self.name)
            if feature:
                take.report(Exited(), feature.name)
            else:
                take.report(Exited(crowd=True), extras_person(self.name))
        state.absent.append(self.name)
        state.calls = {name: call for name, call in state.calls.items() if call.extra != self.name}
        if fight := state.fight:
            fight.features = [name for name in fight.features if not (feature and feature.name == name)]
            fight.extras.pop(self.name, None)
            if turns.up(state) != was_up:
                turns.end_go(state, None)

    def named_in(self, state: State) -> str:
        return f"Exit {self.name}" if self.name in state.progress.entered else "The Scene's cast changes"
