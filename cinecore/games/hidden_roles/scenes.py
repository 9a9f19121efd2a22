"""Scenes break by round, until the host starts breaking them."""

from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.hidden_roles.state import State
from cinecore.words import Phrase


def open_round(state: State, take: Take) -> None:
    """Open a round's scene with its first action, so that no scene is left empty."""
    if state.scene < state.round and not state.own_scenes:
        cut_to(state, take)


def cut_to(state: State, take: Take, heading: str = "") -> None:
    """Start a scene. Without a heading, the narration finds a place and describes it."""
    state.scene += 1
    place, _, description = (heading or take.phrase("scene")).partition("\n")
    take.write("heading", place)
    if description:
        take.write("action", description, take.event("description"))


class NewScene(Move[State]):
    """Cut to a scene of the host's own. Without a heading, the app finds a place."""

    any_order = True

    heading: Phrase = ""

    def check(self, state: State) -> None:
        """Refuse outside a game, or a heading that is too long."""
        require(state.turn.step != "deal", "The cards come first.")
        require(not state.ending, "The game is over.")
        require(len(self.heading) <= 120, "That heading is too long.")

    def apply(self, state: State, take: Take) -> None:
        """Cut to it. From now on the rounds break no scenes."""
        state.own_scenes = True
        cut_to(state, take, self.heading)

    def label(self, state: State) -> str:
        """Give the scene's number."""
        return f"Scene {state.scene + 1}"
