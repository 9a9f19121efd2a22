"""A player says what they would like to try. Any Action or contest of theirs answers it, and so does a no."""

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.rules.progress import Proposal
from cinecore.games.cinemania.rules.state import State


def _require_waiting(state: State, name: str) -> None:
    require(name in state.proposals and not state.proposals[name].refused, f"{name} has proposed nothing.")


class Propose(Move[State]):
    """Put an idea before the Director, in the place of any that is waiting. The table hears nothing of it yet."""

    label = "{by} has an idea"
    any_order = own = True

    by: str
    doing: Phrase  # "pick the lock"
    ability: str | None = None

    def check(self, state: State) -> None:
        state.require_standing(state.player(self.by).name).ability(self.ability)
        require(self.doing, "Say what you try.")
        require(self.by not in state.calls, f"{self.by} has a card to play first.")

    def apply(self, state: State, take: Take) -> None:
        state.proposals.pop(self.by, None)
        state.proposals[self.by] = Proposal(doing=self.doing, ability=self.ability)


class Withdraw(Move[State]):
    """Take an idea back before the Director has answered it."""

    label = "{by} thinks again"
    own = True  # and not in any order, so that a late answer to the idea is refused

    by: str

    def check(self, state: State) -> None:
        _require_waiting(state, self.by)

    def apply(self, state: State, take: Take) -> None:
        del state.proposals[self.by]


class TurnDown(Move[State]):
    """Say no to a player's idea. It is in neither cut."""

    label = "No to {name}'s idea"

    name: str

    def check(self, state: State) -> None:
        _require_waiting(state, self.name)

    def apply(self, state: State, take: Take) -> None:
        state.proposals[self.name] = state.proposals[self.name].model_copy(update={"refused": True})
