"""Fights: starting and ending them, and attacks by and on Extras and card holders."""

from collections.abc import Iterable

from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.cinemania import turns
from cinecore.games.cinemania.actions import Act
from cinecore.games.cinemania.actor import Actor, Condition, Setback
from cinecore.games.cinemania.chips import hit, recover
from cinecore.games.cinemania.contests import Oppose
from cinecore.games.cinemania.movie import Positive
from cinecore.games.cinemania.state import Fight, State
from cinecore.words import Name, listed, mid_sentence, named


def _require_in_the_fight(state: State, extra: str | None) -> None:
    require(extra, "That takes an Extra.")
    require(not state.fight or state.fight.extras.get(extra or ""), f"No {extra} are in this fight.")


def _foes(state: State, features: Iterable[str], extras: Iterable[str]) -> list[str]:
    return [*(state.holder(name).cue for name in features), *(f"the {mid_sentence(name)}" for name in extras)]


class StartFight(Move):
    """Every Actor is in it, with these Feature Roles and so many of each kind of Extra."""

    features: tuple[str, ...] = ()
    extras: dict[str, Positive] = {}

    def check(self, state: State) -> None:
        state.require_phase("shooting")
        state.require_no_contest()
        require(not state.fight, "A fight is on.")
        self.check_sides(state)

    def check_sides(self, state: State) -> None:
        for name in self.features:
            named(state.features, name, "Feature Role")
        for name in self.extras:
            named(state.extras, name, "Extra")

    def apply(self, state: State, take: Take) -> None:
        state.fight = Fight(features=list(self.features), extras=dict(self.extras))
        foes = _foes(state, self.features, self.extras)
        take.narrate("fight_against" if foes else "fight", foes=listed(foes))

    def label(self, state: State) -> str:
        return "A fight starts"


class Regroup(StartFight):
    """In the middle of a fight, the Director's side becomes these Feature Roles and Extras."""

    def check(self, state: State) -> None:
        fight = turns.running(state)
        state.require_no_contest()
        self.check_sides(state)
        same = set(self.features) == set(fight.features) and self.extras == fight.extras_up
        require(not same, "Those are fighting already.")

    def apply(self, state: State, take: Take) -> None:
        fight, was_up = turns.running(state), turns.up(state)
        features = [name for name in self.features if name not in fight.features]
        if foes := _foes(state, features, [name for name in self.extras if name not in fight.extras_up]):
            take.narrate("reinforcements", foes=listed(foes))
        fight.features, fight.extras = list(self.features), dict(self.extras)
        if turns.up(state) != was_up:
            turns.end_go(state, None)

    def label(self, state: State) -> str:
        return "The sides change"


class Declare(Move):
    """What someone means to do this turn, said before anyone acts."""

    any_order = own = True

    by: str
    intent: Name

    def check(self, state: State) -> None:
        require(not turns.running(state).gone, "Everyone declares before anyone acts.")
        require(self.by in turns.turn_order(state), f"{self.by} is not in this fight.")

    def apply(self, state: State, take: Take) -> None:
        turns.running(state).intents[self.by] = self.intent

    def label(self, state: State) -> str:
        return f"{self.by} declares: {self.intent}"


class Pass(Move):
    """Whoever's go it is lets it go by."""

    def check(self, state: State) -> None:
        turns.running(state)
        state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        turns.end_go(state, turns.up(state))

    def label(self, state: State) -> str:
        return f"{turns.up(state) or 'Everyone'} passes"


class ReverseOrder(Move):
    def check(self, state: State) -> None:
        turns.running(state)

    def apply(self, state: State, take: Take) -> None:
        state.clockwise = not state.clockwise

    def label(self, state: State) -> str:
        return "The order is reversed"


class EndFight(Move):
    def check(self, state: State) -> None:
        turns.running(state)
        state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        state.fight = None
        turns.reverse_at(state, "fight")
        take.narrate("fight_ends")
        recover(state, take)

    def label(self, state: State) -> str:
        return "The fight ends"


class AttackExtra(Act):
    """One hit downs an Extra."""

    def check(self, state: State) -> None:
        super().check(state)
        _require_in_the_fight(state, self.extra)
        turns.require_go(state, self.by)

    def events(self, margin: int) -> tuple[str, ...]:
        return "attack_extra" + "_with" * bool(self.ability), "extra_down" if margin >= 0 else "miss"

    def follow_up(self, state: State, take: Take, actor: Actor, success: bool) -> None:
        if state.fight and self.extra and success:
            state.fight.extras[self.extra] -= 1
            if not state.fight.extras[self.extra]:
                take.narrate("extras_routed", extra=mid_sentence(self.extra))
        super().follow_up(state, take, actor, success)

    def label(self, state: State) -> str:
        return f"{self.by} attacks the {self.extra}"


class Defend(Act):
    """An Extra attacks, and hits if its target fails. Each of a group attacks once in the group's go."""

    damage: Positive = 1

    def check(self, state: State) -> None:
        actor = state.require_on_set(self.by)
        require(actor.condition is not Condition.DEAD, f"{actor.cue} is dead.")
        if actor.can_act:
            super().check(state)
        named(state.extras, self.extra or "", "Extra")
        _require_in_the_fight(state, self.extra)
        if not actor.retaking:
            turns.require_go(state, self.extra or "")

    def apply(self, state: State, take: Take) -> None:
        actor = state.holder(self.by)
        if actor.can_act:
            super().apply(state, take)
        else:
            take.narrate("extra_attacks_helpless", who=actor.cue, extra=mid_sentence(self.extra or ""))
            actor.setback = Setback()
            self.follow_up(state, take, actor, success=False)

    def events(self, margin: int) -> tuple[str, ...]:
        return "extra_attacks", ("parried" + "_with" * bool(self.ability)) if margin >= 0 else "struck"

    def follow_up(self, state: State, take: Take, actor: Actor, success: bool) -> None:
        if not success:
            hit(state, take, actor, self.damage)
        if state.fight and self.extra and not actor.retaking:
            state.fight.attacks += 1
            if state.fight.attacks >= state.fight.extras[self.extra]:
                turns.end_go(state, self.extra)
        actor.retaking = False

    def label(self, state: State) -> str:
        return f"The {self.extra} attack {self.by}"


class Attack(Oppose):
    """Between card holders the attacker must win a contest. Someone who is not standing is simply hit."""

    damage: Positive | None = None  # in place of the usual

    def check(self, state: State) -> None:
        state.require_standing(self.by)
        target = state.require_on_set(self.rival)
        require(target.condition is not Condition.DEAD, f"{target.cue} is dead.")
        self.check_opening(state)
        turns.require_go(state, self.by)

    def apply(self, state: State, take: Take) -> None:
        actor, target = state.holder(self.by), state.holder(self.rival)
        if state.fight and target.featured and target.name not in state.fight.features:
            state.fight.features.append(target.name)
        take.narrate("attack" if target.can_act else "attack_helpless", who=actor.cue, rival=target.cue)
        if target.can_act:
            self.open(state, attack=True, damage=self.damage)
        else:
            state.turns += 1
            state.result, target.setback = None, Setback()
            hit(state, take, target, self.damage, by=actor, ability=self.ability)
            turns.acted(state, actor)

    def label(self, state: State) -> str:
        return f"{self.by} attacks {self.rival}"
