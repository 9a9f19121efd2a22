"""The marks on a nametag: damage, and Drama spent."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.studio13.events import BackUp, DramaSpent, KnockedOut
from cinecore.games.studio13.rules import scenes
from cinecore.games.studio13.rules.character import Character
from cinecore.games.studio13.rules.state import State

Step = Annotated[int, Field(ge=-99, le=99)]


def hurt(state: State, take: Take, damage: Mapping[str, int]) -> list[str]:
    """Deal all of this damage at once, and say what to mark."""
    marks, fallen = [], []
    for name, amount in damage.items():
        victim = state.character(name)
        if amount := min(amount, victim.determination_left):
            left = state.change(name, damage=victim.damage + amount).determination_left
            if left:
                marks.append(f"{name}: {amount} damage ({left} left)")
            else:
                marks.append(f"{name}: {amount} damage (out of the scene)")
                fallen.append(name)
    if fallen:
        scenes.find_camera(state, take)
        take.report(KnockedOut(), fallen)
    return marks


def require_drama(character: Character, drama: int) -> None:
    """Refuse unless a character has so much Drama left."""
    has = f"only {character.drama_left}" if character.drama_left else "no"
    require(drama <= character.drama_left, f"{character.name} has {has} Drama left.")


def spend_drama(state: State, name: str, drama: int) -> str:
    """Spend a character's Drama, and say what to mark."""
    return drama_mark(state.change(name, spent=state.character(name).spent + drama), drama)


def drama_mark(character: Character, drama: int) -> str:
    """Say what to mark for Drama that a character has spent."""
    return f"{character.name}: {drama} Drama spent ({character.drama_left} left)"


class MarkDamage(Move[State]):
    """Mark damage on a nametag, or with a number below zero wipe some off."""

    any_order = True

    to: str
    damage: Step = 1

    def check(self, state: State) -> None:
        character = state.character(self.to)
        require(self.damage, "That is no damage at all.")
        require(not character.dead, f"{self.to} is dead.")
        require(self.damage < 0 or character.determination_left, f"{self.to} has no Determination left.")
        require(self.damage > 0 or character.damage, f"{self.to} has no damage to wipe.")

    def apply(self, state: State, take: Take) -> None:
        """Change the marks, and tell if that puts them out or brings them back."""
        character = state.character(self.to)
        if self.damage > 0:
            hurt(state, take, {self.to: self.damage})
            return
        state.change(self.to, damage=max(0, character.damage + self.damage))
        if not character.determination_left:
            scenes.report(state, take, BackUp, self.to)

    def named_in(self, state: State) -> str:
        return f"{self.to} {'takes' if self.damage > 0 else 'shakes off'} {abs(self.damage)} damage"


class SpendDrama(Move[State]):
    """Spend Drama outside a roll, with a reason for the script."""

    label = "{by} spends {drama} Drama"
    any_order = own = True

    by: str
    reason: Phrase
    drama: Annotated[int, Field(ge=1, le=99)] = 1

    def check(self, state: State) -> None:
        character = state.character(self.by)
        require(not character.dead, f"{self.by} is dead.")
        require_drama(character, self.drama)
        require(self.reason, "Drama is spent with a reason.")

    def apply(self, state: State, take: Take) -> None:
        scenes.find_camera(state, take, [self.by])
        mark = spend_drama(state, self.by, self.drama)
        take.report(DramaSpent(reason=self.reason, drama=self.drama), self.by, note=mark)
        state.keep(who=(self.by,), marks=(mark,))


class Wipe(Move[State]):
    """Restore one nametag, or with no name all of them."""

    any_order = True

    name: str = ""
    damage: bool = True
    drama: bool = True

    def check(self, state: State) -> None:
        require(self._marked(state), "There is nothing to wipe.")

    def apply(self, state: State, take: Take) -> None:
        for one in self._marked(state):
            state.change(one.name, damage=0 if self.damage else one.damage, spent=0 if self.drama else one.spent)

    def named_in(self, state: State) -> str:
        return f"{self.name}'s nametag wiped" if self.name else "Every nametag wiped"

    def _marked(self, state: State) -> list[Character]:
        characters = [state.character(self.name)] if self.name else state.characters
        return [one for one in characters if (self.damage and one.damage) or (self.drama and one.spent)]
