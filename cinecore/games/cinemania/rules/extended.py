"""Extended Actions, which take several successes."""

from cinecore.basics.errors import require
from cinecore.basics.words import Name
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.events.actions import (
    Catastrophe,
    TaskAdvanced,
    TaskBegun,
    TaskDelayed,
    TaskDone,
    TaskDropped,
    TaskEvent,
)
from cinecore.games.cinemania.movies.movie import Positive
from cinecore.games.cinemania.rules.actor import Actor, Task
from cinecore.games.cinemania.rules.state import State
from cinecore.script.events import outcome_of


def require_task(actor: Actor) -> Task:
    """Give an Actor's extended Action, or refuse."""
    return require(actor.task, f"{actor.cue} has no extended Action under way.")


def advance(take: Take, actor: Actor, success: bool) -> None:
    """Count a try at an extended Action. One failure is a delay; two running are a catastrophe."""
    task = actor.task
    if task is None:
        return
    kind: type[TaskEvent]
    if success:
        task.successes += 1
        kind = TaskDone if task.successes >= task.needed else TaskAdvanced
    else:
        kind = Catastrophe if task.slipping else TaskDelayed
    task.slipping = not success
    note = f"{task.successes} of {task.needed}"
    take.report(kind(outcome=outcome_of(success), goal=task.goal), actor.name, note=note)
    if kind in (TaskDone, Catastrophe):
        actor.task = None


class StartExtended(Move[State]):
    """Begin an extended Action. Its tries are Actions and contests sent with `extended=True`."""

    label = "{by}'s extended Action"

    by: str
    goal: Name  # "defuse the bomb"
    successes: Positive = 3

    def check(self, state: State) -> None:
        actor = state.require_standing(self.by)
        require(not actor.task, f"{actor.cue} has an extended Action under way.")

    def apply(self, state: State, take: Take) -> None:
        """Tell of it. A goal that the table has not been told is left out."""
        actor = state.holder(self.by)
        goal = state.aloud(self.goal)
        actor.set_task(Task(goal=goal, needed=self.successes, scene=state.scene_number))
        take.report(TaskBegun(goal=goal), self.by)


class GiveUp(Move[State]):
    """Drop an extended Action."""

    label = "{by} gives up"

    by: str

    def check(self, state: State) -> None:
        require_task(state.require_on_set(self.by))

    def apply(self, state: State, take: Take) -> None:
        actor = state.holder(self.by)
        take.report(TaskDropped(outcome="failure", goal=require_task(actor).goal), self.by)
        actor.set_task(None)
