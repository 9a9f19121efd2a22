"""A Scene's goals and obstacles: told to the table one by one, and met."""

from cinecore.basics.errors import require
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.events.story import GoalLost, GoalMet, GoalTold, ObstacleTold
from cinecore.games.cinemania.movies.shorthand import read_rated
from cinecore.games.cinemania.rules.chips import Chips
from cinecore.games.cinemania.rules.state import State


def _require_goal(state: State, goal: str) -> None:
    require(goal in state.require_scene().goals, "This Scene has no such goal.")


class TellGoal(Move[State]):
    """Tell the table one of the Scene's goals."""

    label = "The table is told: {goal}"
    any_order = True

    goal: str

    def check(self, state: State) -> None:
        _require_goal(state, self.goal)
        require(self.goal not in state.progress.goals_told, "The table has been told.")

    def apply(self, state: State, take: Take) -> None:
        state.progress.goals_told.append(self.goal)
        kind = GoalMet if self.goal in state.progress.met else GoalTold
        take.report(kind(goal=self.goal, prepared=True))


class TellObstacle(Move[State]):
    """Tell the table one of the Scene's obstacles, but not how hard it is."""

    any_order = True

    obstacle: str

    def check(self, state: State) -> None:
        require(self.obstacle in state.require_scene().obstacles, "This Scene has no such obstacle.")
        require(read_rated(self.obstacle).words not in state.progress.obstacles_told, "The table has been told.")

    def apply(self, state: State, take: Take) -> None:
        words = read_rated(self.obstacle).words
        state.progress.obstacles_told.append(words)
        take.report(ObstacleTold(obstacle=words, prepared=True))

    def named_in(self, state: State) -> str:
        return f"The table is told: {read_rated(self.obstacle).words}"


class MeetGoal(Move[State]):
    """Tick a goal, or with `met=False` open it again. One that the table has not been told stays untold."""

    any_order = True

    goal: str
    met: bool = True

    def check(self, state: State) -> None:
        _require_goal(state, self.goal)
        require((self.goal in state.progress.met) != self.met, f"That goal is {'met' if self.met else 'open'} already.")

    def apply(self, state: State, take: Take) -> None:
        """Tell of it. A goal that is met puts a chip on offer, for an Action that matters to the plot."""
        progress = state.progress
        if self.met:
            progress.met.append(self.goal)
        else:
            progress.met.remove(self.goal)
        progress.chip_due = state.turns if self.met else None
        event = (GoalMet if self.met else GoalLost)(goal=self.goal, prepared=True)
        if self.goal in progress.goals_told:
            take.report(event)
        else:
            take.write("log", f"{'Done' if self.met else 'Open again'}: {self.goal}", event, secret=True)

    def named_in(self, state: State) -> str:
        """Give the goal, if the table knows it."""
        if self.goal not in state.progress.goals_told:
            return "The Director ticks a box"
        return f"{'Done' if self.met else 'Open again'}: {self.goal}"


class RewardGoal(Move[State]):
    """Give the chip that is on offer for the goal that has just been met."""

    label = "{to} earns a chip for the goal"
    any_order = True

    to: str

    def check(self, state: State) -> None:
        require(state.progress.chip_due is not None, "No goal has just been met.")
        Chips(to=self.to, white=1).check(state)

    def apply(self, state: State, take: Take) -> None:
        state.progress.chip_due = None
        Chips(to=self.to, white=1).apply(state, take)
