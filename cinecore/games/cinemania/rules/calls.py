"""The Director sets an Action, and its player plays the card from their own phone."""

from typing import Any

from pydantic import SerializeAsAny

from cinecore.basics.cards import Card
from cinecore.basics.errors import require
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.movies.movie import Small
from cinecore.games.cinemania.rules.actions import Act
from cinecore.games.cinemania.rules.entrances import bring_on
from cinecore.games.cinemania.rules.fights import AttackExtra, Defend
from cinecore.games.cinemania.rules.handouts import clear_the_screen
from cinecore.games.cinemania.rules.progress import Call
from cinecore.games.cinemania.rules.state import State
from cinecore.games.cinemania.rules.stunts import Stunt


def action_of(by: str, call: Call) -> Act:
    """Give the Action that has been set for someone. It has no card yet."""
    terms = call.model_dump(exclude={"kind", "damage"})
    if call.kind == "defence":
        return Defend(by=by, damage=call.damage, **terms)
    if call.kind == "attack_extra":
        return AttackExtra(by=by, **terms)
    if call.kind == "action":
        return Act(by=by, **terms)
    return Stunt(by=by, double=call.kind == "stunt_double", **terms)


def _call_for(state: State, name: str) -> Call:
    return require(state.calls.get(name), f"The Director has set no Action for {name}.")


class SetAction(Move[State]):
    """Set an Action for a player, in the place of any that they have yet to play. Its card and chips are theirs."""

    action: SerializeAsAny[Act]

    def check(self, state: State) -> None:
        state.player(self.action.by)
        actor = state.require_standing(self.action.by)
        self.action.model_copy(update={"card": next(iter(actor.hand), None), "chips": 0, "outright": None}).check(state)

    def apply(self, state: State, take: Take) -> None:
        terms: dict[str, Any] = {"kind": self.action.event.kind(), "damage": 1} | self.action.model_dump(
            include=set(Call.model_fields)
        )
        self.action.answer_the_proposal(state)
        bring_on(state, take, [self.action.extra])
        clear_the_screen(state)
        state.calls[self.action.by], state.result = Call(**terms), None

    def named_in(self, state: State) -> str:
        return f"An Action is set for {self.action.by}"


class CallOff(Move[State]):
    """Withdraw an Action that has been set."""

    label = "{name}'s Action is called off"

    name: str

    def check(self, state: State) -> None:
        _call_for(state, self.name)

    def apply(self, state: State, take: Take) -> None:
        del state.calls[self.name]


class PlayCard(Move[State]):
    """Play the Action that has been set: with a card and any chips, or by buying its success."""

    own = True

    by: str
    card: Card | None = None
    chips: Small = 0
    bought: bool = False

    def check(self, state: State) -> None:
        self._action(state).check(state)

    def apply(self, state: State, take: Take) -> None:
        self._action(state).apply(state, take)

    def named_in(self, state: State) -> str:
        return self._action(state).named_in(state)

    def _action(self, state: State) -> Act:
        declared = {"card": self.card, "chips": self.chips, "outright": "bought" if self.bought else None}
        return action_of(self.by, _call_for(state, self.by)).model_copy(update=declared)
