"""What a player confides to the audience."""

from cinecore.basics.errors import require
from cinecore.basics.words import Text
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.hidden_roles.events.story import Confided
from cinecore.games.hidden_roles.rules.state import State


class Confide(Move[State]):
    """An aside, from a player who is in or out. Only the Director's Cut has it, as a voice-over."""

    any_order = own = script_only = unnoticed = True

    by: str
    text: Text

    def check(self, state: State) -> None:
        state.player(self.by)
        require(self.text, "There is nothing to confide.")

    def apply(self, state: State, take: Take) -> None:
        aside = Confided.by(state.identify(self.by))
        take.write("dialogue", self.text, aside, speaker=self.by, aside="V.O.", secret=True, typed=True)
