"""Scenes break between rounds, until the host starts breaking them."""

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.hidden_roles.events.story import NewPlace
from cinecore.games.hidden_roles.rules.state import State
from cinecore.games.hidden_roles.rules.worlds import MAX_HEADING

LONGEST_SCENE = 3  # rounds


def cut_if_due(state: State, take: Take) -> None:
    """Open a scene only with an action, so that none is left empty, and never between a line and its answer."""
    if state.round >= state.next_scene_at and not state.own_scenes and not take.mid_conversation:
        cut_to(state, take)


def close_after_this_round(state: State) -> None:
    """Let the scene end with its round, since it has had a matter of life and death."""
    state.next_scene_at = min(state.next_scene_at, state.round + 1)


def cut_to(state: State, take: Take, heading: str = "", shot: str = "") -> None:
    """Start a scene. Without a heading, the narrator finds a place in the world and describes it."""
    state.scene += 1
    state.next_scene_at = state.round + LONGEST_SCENE
    if heading:
        take.write("heading", heading)
    else:
        take.report(NewPlace(shot=shot))


class NewScene(Move[State]):
    """Cut to a scene of the host's own. Without a heading, the app finds a place."""

    any_order = True

    heading: Phrase = ""

    def check(self, state: State) -> None:
        require(state.turn.step != "deal", "The cards come first.")
        require(not state.ending, "The game is over.")
        require(len(self.heading) <= MAX_HEADING, "That heading is too long.")

    def apply(self, state: State, take: Take) -> None:
        """Cut to it. From now on the rounds break no scenes."""
        state.own_scenes = True
        cut_to(state, take, self.heading)

    def named_in(self, state: State) -> str:
        return f"Scene {state.scene + 1}"
