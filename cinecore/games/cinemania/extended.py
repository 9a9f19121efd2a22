"""Extended Actions, which take several successes."""

from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.cinemania.actor import Actor, Task
from cinecore.games.cinemania.movie import Positive
from cinecore.games.cinemania.state import State
from cinecore.words import Name, infinitive


def require_task(actor: Actor) -> None:
    require(actor.task, f"{actor.cue} has no extended Action under way.")


def advance(take: Take, actor: Actor, success: bool) -> None:
    """One failure is a delay; two running are a catastrophe."""
    if task := actor.task:
        task.successes += success
        if success:
            event = "task_done" if task.successes >= task.needed else "task_advances"
        else:
            event = "catastrophe" if task.slipping else "task_delayed"
        task.slipping = not success
        take.narrate(event, who=actor.cue, goal=infinitive(task.goal), note=f"{task.successes} of {task.needed}")
        if event in ("task_done", "catastrophe"):
            actor.task = None


class StartExtended(Move):
    """Its tries are Actions and contests sent with `extended=True`."""

    by: str
    goal: Name  # "defuse the bomb"
    successes: Positive = 3

    def check(self, state: State) -> None:
        actor = state.require_standing(self.by)
        require(not actor.task, f"{actor.cue} has an extended Action under way.")

    def apply(self, state: State, take: Take) -> None:
        actor = state.holder(self.by)
        actor.task = Task(goal=self.goal, needed=self.successes, scene=state.scene_number)
        take.narrate("task", who=actor.cue, goal=infinitive(self.goal))

    def label(self, state: State) -> str:
        return f"{self.by}'s extended Action"


class GiveUp(Move):
    by: str

    def check(self, state: State) -> None:
        require_task(state.require_on_set(self.by))

    def apply(self, state: State, take: Take) -> None:
        actor = state.holder(self.by)
        actor.task = None
        take.narrate("task_dropped", who=actor.cue)

    def label(self, state: State) -> str:
        return f"{self.by} gives up"
