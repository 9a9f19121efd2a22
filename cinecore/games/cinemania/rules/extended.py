"""Extended Actions, which take several successes."""

from cinecore.basics.errors import require
from cinecore.basics.words import Name
from cinecore.core.game import Move, Take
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
    if success:
        task.successes += 1
        what = "task_done" if task.successes >= task.needed else "task_advances"
    else:
        what = "catastrophe" if task.slipping else "task_delayed"
    task.slipping = not success
    take.report(
        what, actor.name, outcome=outcome_of(success), goal=task.goal, note=f"{task.successes} of {task.needed}"
    )
    if what in ("task_done", "catastrophe"):
        actor.task = None


class StartExtended(Move[State]):
    """Begin an extended Action. Its tries are Actions and contests sent with `extended=True`."""

    by: str
    goal: Name  # "defuse the bomb"
    successes: Positive = 3

    def check(self, state: State) -> None:
        """Refuse someone who is not standing, or who has one under way."""
        actor = state.require_standing(self.by)
        require(not actor.task, f"{actor.cue} has an extended Action under way.")

    def apply(self, state: State, take: Take) -> None:
        """Tell of it. A goal that the table has not been told is left out."""
        actor = state.holder(self.by)
        goal = state.aloud(self.goal)
        actor.set_task(Task(goal=goal, needed=self.successes, scene=state.scene_number))
        take.report("task", self.by, goal=goal)

    def label(self, state: State) -> str:
        """Say whose it is."""
        return f"{self.by}'s extended Action"


class GiveUp(Move[State]):
    """Drop an extended Action."""

    by: str

    def check(self, state: State) -> None:
        """Refuse someone who has none."""
        require_task(state.require_on_set(self.by))

    def apply(self, state: State, take: Take) -> None:
        """Tell of it, and forget the goal."""
        actor = state.holder(self.by)
        take.report("task_dropped", self.by, outcome="failure", goal=require_task(actor).goal)
        actor.set_task(None)

    def label(self, state: State) -> str:
        """Say who gives up."""
        return f"{self.by} gives up"
