"""Who is in the chronicle: arrivals, overrides, death and return."""

from typing import Any, Literal

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase, listed
from cinecore.core.game import Move
from cinecore.core.moves import Joining, Leaving, Overriding, Returning, require_between
from cinecore.core.take import Take
from cinecore.files import Whole
from cinecore.games.studio13.events import CameBack, Died
from cinecore.games.studio13.rules import scenes
from cinecore.games.studio13.rules.roster import CharacterSheet
from cinecore.games.studio13.rules.sheets import enter_sheet
from cinecore.games.studio13.rules.state import State
from cinecore.games.studio13.terms import STATS, Stat

USUAL_STAT = 2


class Join(Joining[State]):
    """Add a player's character or an NPC. A name is enough: every stat starts at 2."""

    any_order = True

    npc: bool = False

    def apply(self, state: State, take: Take) -> None:
        stats: dict[str, Any] = dict.fromkeys(STATS, USUAL_STAT)
        enter_sheet(state, CharacterSheet(name=self.name, npc=self.npc, **stats), None)


class Override(Overriding[State]):
    """A GM's last word on any number. For a pool, it is what is left."""

    any_order = True

    name: str
    number: Literal[Stat, "determination", "drama", "experience"]
    value: Whole

    def check(self, state: State) -> None:
        state.character(self.name)
        if self.number in STATS:
            require_between(1, self.value, 5, self._whose())
        elif self.number != "experience":
            require_between(0, self.value, 99, self._whose())

    def override(self, state: State, take: Take) -> None:
        """Set the number. A pool grows if it must, and otherwise gets marks."""
        if marks := {"determination": "damage", "drama": "spent"}.get(self.number):
            full = max(self.value, getattr(state.character(self.name), self.number))
            state.change(self.name, **{self.number: full, marks: full - self.value})
        else:
            state.change(self.name, **{self.number: self.value})

    def describe(self, state: State) -> str:
        return f"{self._whose()} set to {self.value}"

    def _whose(self) -> str:
        title = "SciFi" if self.number == "scifi" else self.number.title()
        return f"{self.name}'s {title}"


class Leave(Leaving[State]):
    """A character is not here tonight. They still earn experience."""

    any_order = True


class Return(Returning[State]):
    """A character who was away is here again."""

    any_order = True


class Death(Move[State]):
    """Kill a character. Only a GM's word does that, and no amount of damage."""

    label = "{name} dies"
    any_order = True

    name: str
    how: Phrase = ""

    def check(self, state: State) -> None:
        require(not state.character(self.name).dead, f"{self.name} is dead already.")

    def apply(self, state: State, take: Take) -> None:
        state.change(self.name, dead=True)
        scenes.report(state, take, Died, self.name, self.how)


class Comeback(Move[State]):
    """Bring a character back from the dead."""

    label = "{name} returns from the dead"
    any_order = True

    name: str
    how: Phrase = ""

    def check(self, state: State) -> None:
        require(state.character(self.name).dead, f"{self.name} is not dead.")

    def apply(self, state: State, take: Take) -> None:
        state.change(self.name, dead=False, damage=0)
        scenes.report(state, take, CameBack, self.name, self.how)


class Remove(Move[State]):
    """Strike a character from the roster."""

    label = "{name} is struck from the roster"
    any_order = True

    name: str

    def check(self, state: State) -> None:
        state.character(self.name)
        require(not state.round, "The big event must end first.")
        props = [loan.prop for loan in state.loans if loan.to == self.name]
        require(not props, f"{self.name} still answers for {listed(props)}.")

    def apply(self, state: State, take: Take) -> None:
        character = state.character(self.name)
        (state.npcs if character.npc else state.players).remove(character)
