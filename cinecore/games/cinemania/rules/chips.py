"""White chips, red chips, and what the red ones do to you."""

from typing import Annotated

from pydantic import Field

from cinecore.basics.errors import require
from cinecore.basics.words import Text, counted
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.events.fights import (
    Died,
    Dying,
    Hit,
    KnockedOut,
    LastWords,
    LastWordsPleased,
    NewCondition,
    Rallied,
    StoodUp,
)
from cinecore.games.cinemania.rules import turns
from cinecore.games.cinemania.rules.actor import Actor, Condition
from cinecore.games.cinemania.rules.state import State
from cinecore.games.cinemania.rules.totals import Term, total, trait_terms, written
from cinecore.script.events import Speech

_BECOMING: dict[Condition, type[NewCondition]] = {
    Condition.STANDING: StoodUp,
    Condition.UNCONSCIOUS: KnockedOut,
    Condition.DYING: Dying,
    Condition.DEAD: Died,
}
SOLILOQUY_CHIPS = 3
Step = Annotated[int, Field(ge=-400, le=400)]


def give_white(state: State, actor: Actor, chips: int) -> None:
    """Add or take white chips. Any over Star Power go to the bank, or are lost."""
    if actor.featured:
        return
    spare = max(0, actor.white + chips - actor.star_power)
    actor.white += chips - spare
    if state.settings.spare_chips == "banked":
        actor.bank += spare


def give_red(
    state: State,
    take: Take,
    actor: Actor,
    chips: int,
    *,
    hit: bool = False,
    by: Actor | None = None,
    quietly: bool = False,
) -> None:
    """Add or remove red chips, and tell any change that they make, or `quietly` only log it."""
    was = actor.condition
    if actor.setback and chips < 0:  # the latest wounds heal first, and a retake cannot heal them again
        actor.setback.red = max(0, actor.setback.red + chips)
    actor.red = min(max(0, actor.red + chips), 2 * actor.screen_presence)
    if actor.condition is not was:
        kind = Rallied if chips < 0 and actor.condition is not Condition.STANDING else _BECOMING[actor.condition]
        note = f"{actor.red} {state.settings.red_name} against Screen Presence {actor.screen_presence}"
        if quietly:
            take.write("log", f"{actor.name} is {actor.condition}", take.about(kind(), actor.name), note=note)
        else:
            take.report(kind(hit=hit), actor.name, by.name if by else (), note=note)


def hit(
    state: State, take: Take, target: Actor, damage: int | None, *, by: Actor | None = None, ability: str | None = None
) -> None:
    """Deal a hit: one red chip, or two with an Ability, unless the Ability or the Director says otherwise."""
    weapon = by.ability(ability) if by else None
    usual = (weapon.damage or 2) if weapon else 1
    terms = [
        Term(damage or usual, f"Damage {damage or usual}"),
        *trait_terms(by.traits("damage", suit=weapon.suit if weapon else None, against="rivals") if by else ()),
        *trait_terms(target.traits("wounds", against="rivals" if by else "extras")),
        *(Term(-worn.armor, f"{worn.armor} {worn.name}") for worn in target.abilities if worn.armor),
    ]
    chips, before, defended = max(1, total(terms)), target.red, target.can_act
    working = written(terms) if len(terms) > 1 else terms[0].words
    if total(terms) < 1:
        working += ", but at least 1"
    event = take.about(Hit(chips=chips), by.name if by else (), target.name)
    take.write("log", f"{target.name} takes {chips} {state.settings.red_name}", event, note=working)
    give_red(state, take, target, chips, hit=True, by=by)
    assert state.result  # of the play that led to the hit
    state.result.sums.append(f"{working}.")
    if defended and target.setback:  # the helpless have failed at nothing, so a retake leaves this wound
        target.setback.red = target.red - before


def recover(state: State, take: Take, healing: int = 0) -> None:
    """Drop red chips as a fight or a Scene ends. The unconscious drop one more; the dying and the dead, none."""
    still_fighting = [name for shot in state.shot if shot.fight for name in shot.fight.features]
    for actor in state.on_set:
        if actor.elsewhere or actor.name in still_fighting:
            continue
        if actor.condition is Condition.STANDING:
            give_red(state, take, actor, -healing)
        elif actor.condition is Condition.UNCONSCIOUS:
            # The Director may have a worse fate in mind for a beaten foe, so the story does not say that they get up.
            give_red(state, take, actor, -healing - 1, quietly=actor.featured)


class Chips(Move[State]):
    """The Director hands chips out or takes them back: an award, a wound, medical aid."""

    any_order = True

    to: str
    white: Step = 0
    red: Step = 0

    def check(self, state: State) -> None:
        actor = state.require_on_set(self.to)
        require(self.white or self.red, "That is no chips at all.")
        require(not (self.white and actor.featured), f"Feature Roles hold no {state.settings.white_name} chips.")
        state.require_white(actor, -self.white)
        if self.red:
            require(actor.condition is not Condition.DEAD, f"{actor.cue} is dead.")
            has = counted(actor.red, f"{state.settings.red_name} chip")
            require(actor.red + self.red >= 0, f"{self.to} has {has}.")
        full = self.white > 0 and actor.white == actor.star_power and state.settings.spare_chips == "lost"
        require(not full, f"{self.to} already has chips up to Star Power.")

    def apply(self, state: State, take: Take) -> None:
        give_white(state, state.holder(self.to), self.white)
        give_red(state, take, state.holder(self.to), self.red)
        turns.carry_on(state)

    def named_in(self, state: State) -> str:
        actor = state.holder(self.to)
        if self.white > 0 and not self.red and actor.white == actor.star_power:
            return f"{self.to} banks {self.white} {state.settings.white_name}"
        colours = ((self.white, state.settings.white_name), (self.red, state.settings.red_name))
        changes = [f"{'takes' if n > 0 else 'drops'} {abs(n)} {colour}" for n, colour in colours if n]
        return f"{self.to} {' and '.join(changes)}"


class Heal(Move[State]):
    """A white chip buys a red one off, even for the dying."""

    label = "{by} spends a chip to heal"
    any_order = own = True

    by: str

    def check(self, state: State) -> None:
        actor = state.require_on_set(self.by)
        require(actor.condition is not Condition.DEAD, f"{actor.cue} is dead.")
        require(actor.red, f"{self.by} has no {state.settings.red_name} chips.")
        require(state.settings.chip_healing, "At this table, chips do not heal.")
        state.require_white(actor, 1)

    def apply(self, state: State, take: Take) -> None:
        actor = state.holder(self.by)
        actor.white -= 1
        give_red(state, take, actor, -state.settings.chip_healing)
        turns.carry_on(state)


class Soliloquy(Move[State]):
    """The dead get one last speech. Its words may be typed here, or later."""

    label = "{by}'s Dying Soliloquy"
    any_order = own = True

    by: str
    words: Text = ""
    pleases: bool = False

    def open_to(self, seat: str) -> bool:
        """Let a player give their own, but not judge it."""
        return super().open_to(seat) and not self.pleases

    def check(self, state: State) -> None:
        actor = state.require_on_set(self.by)
        require(actor.condition is Condition.DEAD, "Only the dead give a Dying Soliloquy.")
        require(not actor.soliloquy, f"{actor.cue} has had the last word already.")

    def apply(self, state: State, take: Take) -> None:
        actor = state.holder(self.by)
        actor.soliloquy = "given"
        take.report(LastWords(), actor.name)
        if self.words:  # not quoted like a typed line, which an undo would leave behind
            speech = Speech.by(state.identify(actor.name))
            take.write("dialogue", self.words, speech, speaker=actor.cue, aside="dying", answers=True)
        if self.pleases:
            PraiseSoliloquy(to=self.by).apply(state, take)


class PraiseSoliloquy(Move[State]):
    """A Dying Soliloquy has pleased the Director, and earns three white chips."""

    to: str

    def check(self, state: State) -> None:
        require(state.require_on_set(self.to).soliloquy == "given", f"{self.to} has no Soliloquy waiting for praise.")

    def apply(self, state: State, take: Take) -> None:
        actor = state.holder(self.to)
        actor.soliloquy = "pleased"
        give_white(state, actor, SOLILOQUY_CHIPS)
        take.report(LastWordsPleased(), actor.name, note=f"+{SOLILOQUY_CHIPS} {state.settings.white_name}")

    def named_in(self, state: State) -> str:
        return f"{self.to}'s Soliloquy earns {SOLILOQUY_CHIPS} chips"
