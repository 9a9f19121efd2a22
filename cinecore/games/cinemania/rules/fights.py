"""Fights: starting and ending them, who is on which side, and attacks by and on Extras and card holders."""

from collections.abc import Mapping, Sequence

from cinecore.basics.errors import require
from cinecore.basics.words import Name, named
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.games.cinemania.events.actions import Attacked, AttackedExtras, HeldOffExtras, Tried
from cinecore.games.cinemania.events.fights import (
    AlliesJoined,
    ChangedSides,
    ExtrasRouted,
    FightBegun,
    FightOver,
    Reinforcements,
    SetUpon,
)
from cinecore.games.cinemania.movies.movie import Positive, Side
from cinecore.games.cinemania.rules import turns
from cinecore.games.cinemania.rules.actions import Act
from cinecore.games.cinemania.rules.actor import Actor, Condition, Try, extras_person
from cinecore.games.cinemania.rules.chips import hit, recover
from cinecore.games.cinemania.rules.contests import Oppose
from cinecore.games.cinemania.rules.entrances import bring_on, note_here
from cinecore.games.cinemania.rules.handouts import clear_the_screen
from cinecore.games.cinemania.rules.state import Fight, Result, State
from cinecore.script.events import Event, outcome_of


def _require_in_the_fight(state: State, extra: str | None) -> None:
    require(extra, "That takes an Extra.")
    require(not state.fight or state.fight.extras.get(extra or ""), f"No {extra} are in this fight.")
    group = named(state.extras, extra or "", "Extra")
    require(state.fight or state.progress.standing(group), f"No {extra} are left standing in this Scene.")


def _muster(state: State, extras: Mapping[str, int]) -> None:
    """The downed stay down, so any that the Director fields beyond those who are standing are newcomers."""
    for name, count in extras.items():
        state.progress.extras_left[name] = max(count, state.progress.standing(named(state.extras, name, "Extra")))


def _report_sides(
    state: State, take: Take, of_foes: type[Event], features: Sequence[str], extras: Sequence[str]
) -> None:
    """Tell who has come into a fight: the foes with this event, and then the allies."""
    people = [*map(state.identify, features), *map(extras_person, extras)]
    foes = [one for one in people if one.cue not in state.allies]
    if foes or of_foes is FightBegun:
        take.report(of_foes(), whom=foes)
    if allies := [one for one in people if one.cue in state.allies]:
        take.report(AlliesJoined(), whom=allies)
    for one in people:
        note_here(state, one.cue)


def _catch_helpless(state: State, target: Actor) -> None:
    """Begin a result of its own for a hit that no card is played against."""
    state.turns += 1
    state.result = Result(sums=[f"{target.cue} is helpless."], success=False)


class StartFight(Move[State]):
    """Start a fight. Every Actor who is here is in it, with these Feature Roles and so many of each kind of Extra."""

    label = "A fight starts"

    features: tuple[str, ...] = ()
    extras: dict[str, Positive] = {}

    def check(self, state: State) -> None:
        state.require_phase("shooting")
        state.require_no_contest()
        require(not state.fight, "A fight is on.")
        self.check_sides(state)

    def check_sides(self, state: State) -> None:
        """Refuse anyone who is not in this Movie."""
        for name in self.features:
            named(state.features, name, "Feature Role")
        for name in self.extras:
            named(state.extras, name, "Extra")

    def apply(self, state: State, take: Take) -> None:
        state.fight, state.calls = Fight(features=list(self.features), extras=dict(self.extras)), {}
        _muster(state, self.extras)
        state.forget_refusals()
        clear_the_screen(state)
        _report_sides(state, take, FightBegun, self.features, list(self.extras))


class Regroup(StartFight):
    """In the middle of a fight, the Director's characters in it become these Feature Roles and Extras."""

    label = "The fighters change"

    def check(self, state: State) -> None:
        fight = turns.running(state)
        state.require_no_contest()
        self.check_sides(state)
        same = set(self.features) == set(fight.features) and self.extras == fight.extras_up
        require(not same, "Those are fighting already.")

    def apply(self, state: State, take: Take) -> None:
        fight, was_up = turns.running(state), turns.up(state)
        features = [name for name in self.features if name not in fight.features]
        extras = [name for name in self.extras if name not in fight.extras_up]
        _report_sides(state, take, Reinforcements, features, extras)
        fight.features, fight.extras = list(self.features), dict(self.extras)
        _muster(state, self.extras)
        if turns.up(state) != was_up:
            turns.end_go(state, None)


class ChangeSide(Move[State]):
    """A Feature Role or some Extras become allies or foes. Outside a fight, the table hears nothing of it."""

    name: str  # as the script calls them
    side: Side

    def check(self, state: State) -> None:
        state.require_scene()
        require(self.name in state.company, f"{self.name} is not in this Movie.")
        require((self.name in state.allies) != (self.side == "ally"), f"{self.name} is on that side already.")

    def apply(self, state: State, take: Take) -> None:
        state.allies = [name for name in state.allies if name != self.name]
        if self.side == "ally":
            state.allies.append(self.name)
        if self.name in state.fighting:
            feature = next((one.name for one in state.features if one.cue == self.name), None)
            take.report(ChangedSides(ally=self.side == "ally"), feature or extras_person(self.name))

    def named_in(self, state: State) -> str:
        return f"{self.name}: a change of sides" if self.name in state.fighting else "The Director has second thoughts"


class Declare(Move[State]):
    """Note what someone means to do this turn, before anyone acts."""

    label = "{by} declares: {intent}"
    any_order = own = True

    by: str
    intent: Name

    def check(self, state: State) -> None:
        require(not turns.running(state).gone, "Everyone declares before anyone acts.")
        require(self.by in turns.turn_order(state), f"{self.by} is not in this fight.")

    def apply(self, state: State, take: Take) -> None:
        turns.running(state).intents[self.by] = self.intent


class Pass(Move[State]):
    """Whoever's go it is lets it go by."""

    def check(self, state: State) -> None:
        turns.running(state)
        state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        turns.end_go(state, turns.up(state))

    def named_in(self, state: State) -> str:
        return f"{turns.up(state) or 'Everyone'} passes"


class ReverseOrder(Move[State]):
    """Turn the order of a fight round."""

    label = "The order is reversed"

    def check(self, state: State) -> None:
        turns.running(state)

    def apply(self, state: State, take: Take) -> None:
        state.clockwise = not state.clockwise


class EndFight(Move[State]):
    """End the fight. The unconscious come round."""

    label = "The fight ends"

    def check(self, state: State) -> None:
        turns.running(state)
        state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        fight, actors = turns.running(state), [actor.name for actor in state.players if actor.can_act]
        up = [one.cue for one in state.features if one.can_act and one.name in fight.features]
        foes = [name for name in (*up, *fight.extras_up) if name not in state.allies]
        had_foes = any(name not in state.allies for name in state.fighting)
        outcome = outcome_of(bool(actors)) if had_foes and not (actors and foes) else "tie"
        if not actors and not foes:  # their allies have won it for them, or everyone is down
            outcome = "tie" if up or fight.extras_up else outcome
        state.fight, state.calls = None, {}
        turns.reverse_at(state, "fight")
        take.report(FightOver(outcome=outcome), actors)
        recover(state, take)


class AttackExtra(Act):
    """Attack a group of Extras. One hit downs one of them."""

    label = "{by} attacks the {extra}"

    def check(self, state: State) -> None:
        super().check(state)
        _require_in_the_fight(state, self.extra)
        turns.require_go(state, self.by)

    @property
    def event(self) -> type[Tried]:
        return AttackedExtras

    def follow_up(self, state: State, take: Take, actor: Actor, success: bool) -> None:
        """Down an Extra if it was a hit, for the rest of the Scene."""
        if self.extra and success:
            extra = named(state.extras, self.extra, "Extra")
            if state.fight:  # one from an older save has not been counted
                _muster(state, state.fight.extras)
            state.progress.extras_left[extra.name] = state.progress.standing(extra) - 1
            turns.lose_extras(state, extra.name, 1)
            if state.fight and not state.fight.extras[extra.name]:
                take.report(ExtrasRouted(), self.by, extras_person(self.extra))
        super().follow_up(state, take, actor, success)


class Defend(Act):
    """An Extra attacks, and hits if its target fails. Each of a group attacks once in the group's go."""

    label = "The {extra} attack {by}"

    damage: Positive = 1

    def check(self, state: State) -> None:
        actor = state.require_here(self.by)
        require(actor.condition is not Condition.DEAD, f"{actor.cue} is dead.")
        if actor.can_act:
            super().check(state)
        named(state.extras, self.extra or "", "Extra")
        _require_in_the_fight(state, self.extra)
        if not (actor.retaking and actor.can_act):
            turns.require_go(state, turns.group_name(state, self.extra or ""))

    def apply(self, state: State, take: Take) -> None:
        """Play the defence. Someone who is not standing is simply hit."""
        actor = state.holder(self.by)
        if actor.can_act:
            super().apply(state, take)
        else:
            extra = self.extra or ""
            bring_on(state, take, [extra])
            take.report(SetUpon(outcome="failure"), self.by, extras_person(extra))
            _catch_helpless(state, actor)
            actor.retaking = False  # this is a new attack, which counts against the group's go
            self.follow_up(state, take, actor, success=False)

    @property
    def event(self) -> type[Tried]:
        return HeldOffExtras

    def answer_the_proposal(self, state: State) -> None:
        """Leave their idea waiting, since being attacked is no answer to it."""

    def as_tried(self) -> Try:
        """Also give the damage."""
        return super().as_tried().model_copy(update={"damage": self.damage})

    def follow_up(self, state: State, take: Take, actor: Actor, success: bool) -> None:
        """Deal the hit if the defence failed, and count the attack against the group's go."""
        if not success:
            hit(state, take, actor, self.damage)
        if state.fight and self.extra and not actor.retaking:
            state.fight.attacks += 1
            if state.fight.attacks >= state.fight.extras[self.extra]:
                turns.end_go(state, turns.group_name(state, self.extra))
        actor.retaking = False
        turns.carry_on(state)


class Attack(Oppose):
    """Between card holders the attacker must win a contest. Someone who is not standing is simply hit."""

    label = "{by} attacks {rival}"

    damage: Positive | None = None  # in place of the usual

    def check(self, state: State) -> None:
        state.require_standing(self.by)
        target = state.require_here(self.rival)
        require(target.condition is not Condition.DEAD, f"{target.cue} is dead.")
        self.check_opening(state)
        turns.require_go(state, self.by)

    def apply(self, state: State, take: Take) -> None:
        actor, target = state.holder(self.by), state.holder(self.rival)
        self.meet(state, take)
        if state.fight and target.featured and target.name not in state.fight.features:
            state.fight.features.append(target.name)
        if target.can_act:
            take.report(Attacked(doing=state.aloud(self.doing)), self.by, self.rival)
            self.open(state, attack=True, damage=self.damage)
        else:
            take.report(Attacked(outcome="success"), self.by, self.rival)
            _catch_helpless(state, target)
            hit(state, take, target, self.damage, by=actor, ability=self.ability)
            state.win(actor, self.stakes)
            turns.acted(state, actor)
