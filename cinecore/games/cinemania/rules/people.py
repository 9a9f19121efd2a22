"""Making Actors, and people who come and go."""

from typing import Literal

from cinecore.basics.errors import require
from cinecore.basics.words import Phrase, counted, fold, named
from cinecore.core.game import Move
from cinecore.core.moves import Joining, Leaving, Overriding, Returning, require_between
from cinecore.core.take import Take
from cinecore.files import Whole
from cinecore.games.cinemania.events.story import Exited
from cinecore.games.cinemania.rules import deck, turns
from cinecore.games.cinemania.rules.actor import Actor, StageName
from cinecore.games.cinemania.rules.careers import Career
from cinecore.games.cinemania.rules.chips import give_red, give_white
from cinecore.games.cinemania.rules.entrances import note_here, report_entrance
from cinecore.games.cinemania.rules.state import State
from cinecore.games.cinemania.rules.traits import Trait, Traits, brought_up_to_date


def seat(state: State, actor: Actor) -> None:
    """Seat an Actor. One who comes in the middle of a Movie starts like everyone else, and then needs a Role."""
    names = [player.name for player in state.players]
    if actor.name in names:
        state.players[names.index(actor.name)] = actor
    else:
        state.players.append(actor)
    state.update_perks(actor)
    if state.phase in ("auditions", "shooting"):
        actor.white = actor.star_power


class AddTraits(Move[State]):
    """Put Advantages, Flaws or Superstar benefits on this troupe's lists."""

    label = "New Advantages and Flaws"
    any_order = True

    traits: Traits

    def apply(self, state: State, take: Take) -> None:
        """Add them, in the place of any of the same name, for those who have them too."""
        state.traits = state.traits.plus(self.traits)
        for actor in state.players:
            actor.advantages = brought_up_to_date(actor.advantages, self.traits.advantages)
            actor.flaws = brought_up_to_date(actor.flaws, self.traits.flaws)
            state.update_perks(actor)


class NewActor(Joining[State]):
    """Make an Actor. One Advantage is free, and each Flaw buys one more thing. A name alone is enough."""

    label = "{name} joins the troupe"

    advantages: tuple[str, ...] = ()
    flaws: tuple[str, ...] = ()
    more_presence: Whole = 0  # Flaws spent on +1 Screen Presence
    more_power: Whole = 0  # Flaws spent on +2 Star Power
    type: Phrase = ""  # for Typecasting
    stage_name: StageName = ""
    reputation: Phrase = ""

    @property
    def bought(self) -> int:
        """How many things the Flaws have to pay for."""
        return max(0, len(self.advantages) - 1) + self.more_presence + self.more_power

    def check(self, state: State) -> None:
        super().check(state)
        self._check_choices(state)

    def _check_choices(self, state: State) -> None:
        _, flaws = self._traits(state)
        for names in (self.advantages, self.flaws):
            require(len(set(names)) == len(names), "An Advantage or a Flaw can be taken only once.")
        most = state.settings.max_flaws
        require(len(flaws) <= most, f"An Actor can have {counted(most, 'Flaw')} at most.")
        short = f"That takes {counted(self.bought, 'Flaw')}, and {self.name} has {len(flaws)}."
        require(self.bought <= len(flaws), short)
        for flaw in flaws:
            require(self.type or not flaw.typecast, f"{flaw.name} needs a type, such as hero or villain.")

    def apply(self, state: State, take: Take) -> None:
        seat(state, self._actor(state))

    def _actor(self, state: State) -> Actor:
        advantages, flaws = self._traits(state)
        actor = Actor(name=self.name, advantages=advantages, flaws=flaws)
        actor.stage_name, actor.reputation = self.stage_name, self.reputation
        actor.screen_presence += self.more_presence
        actor.star_power += 2 * self.more_power
        return actor

    def _traits(self, state: State) -> tuple[list[Trait], list[Trait]]:
        flaws = [named(state.traits.flaws, name, "Flaw") for name in self.flaws]
        return (
            [named(state.traits.advantages, name, "Advantage") for name in self.advantages],
            [flaw.model_copy(update={"type": self.type}) if flaw.typecast else flaw for flaw in flaws],
        )


class RemakeActor(NewActor):
    """Choose again for an Actor whose career has not begun."""

    def check(self, state: State) -> None:
        actor = state.player(self.name)
        begun = actor.films or actor.role or (actor.bid and state.offered is not None)
        require(not begun, f"{self.name}'s career has begun, and Flaws are taken at creation only.")
        self._check_choices(state)

    def apply(self, state: State, take: Take) -> None:
        """Seat them anew, as present or away as they were, with their bank, and their sealed bid if it is legal."""
        was, actor = state.player(self.name), self._actor(state)
        actor.away, actor.bank = was.away, was.bank
        actor.stage_name, actor.reputation = self.stage_name or was.stage_name, self.reputation or was.reputation
        if not self._voids_bid(state):
            actor.bid = was.bid
        seat(state, actor)

    def named_in(self, state: State) -> str:
        choices = f"{self.name}'s Advantages and Flaws"
        return f"{choices}, which void the sealed bid" if self._voids_bid(state) else choices

    def _voids_bid(self, state: State) -> bool:
        bid, actor = state.player(self.name).bid, self._actor(state)
        if bid is None:
            return False
        actor.white = actor.star_power
        lowest = actor.lowest_bid(state.open_role(bid.role))
        return lowest is None or not lowest <= bid.chips <= actor.white


class PickAdvantage(Move[State]):
    """A new Actor who began with a name alone picks the Advantage that is free."""

    label = "{by} picks {advantage}"
    any_order = own = True

    by: str
    advantage: str

    def check(self, state: State) -> None:
        actor = state.player(self.by)
        require(actor.has_an_advantage_due, f"{self.by} has had the free Advantage.")
        require(not actor.bid, f"{self.by}'s bid must be settled first.")
        named(state.traits.advantages, self.advantage, "Advantage")

    def apply(self, state: State, take: Take) -> None:
        state.player(self.by).advantages.append(named(state.traits.advantages, self.advantage))


class Publicise(Move[State]):
    """Give an Actor a stage name and a line of reputation, or change them."""

    label = "{by}'s stage name and reputation"
    any_order = own = True

    by: str
    stage_name: StageName = ""
    reputation: Phrase = ""

    def check(self, state: State) -> None:
        actor = state.player(self.by)
        same = (actor.stage_name, actor.reputation) == (self.stage_name, self.reputation)
        require(not same, "Change the stage name or the reputation first.")

    def apply(self, state: State, take: Take) -> None:
        actor = state.player(self.by)
        actor.stage_name, actor.reputation = self.stage_name, self.reputation


class ShowHand(Move[State]):
    """A player lets the whole table see their hand from now on, or with `shown=False` no longer."""

    any_order = own = True

    by: str
    shown: bool = True

    def check(self, state: State) -> None:
        actor = state.player(self.by)
        require(actor.open_hand != self.shown, f"{self.by}'s hand is {'shown' if self.shown else 'hidden'} already.")

    def apply(self, state: State, take: Take) -> None:
        state.player(self.by).open_hand = self.shown

    def named_in(self, state: State) -> str:
        return f"{self.by} {'shows' if self.shown else 'hides'} their hand"


class Join(Move[State]):
    """An Actor from another troupe, career and all. They take the place of a namesake whose career has not begun."""

    career: Career

    def check(self, state: State) -> None:
        blank = any(a.name == self.career.name and not (a.films or a.role or a.bid) for a in state.players)
        state.require_free_name(self.career.name, besides=self.career.name if blank else "")
        self._actor(state)

    def apply(self, state: State, take: Take) -> None:
        seat(state, self._actor(state))

    def named_in(self, state: State) -> str:
        return f"{self.career.name} joins the troupe"

    def _actor(self, state: State) -> Actor:
        actor = Actor(**dict(self.career))
        actor.advantages = [_in_full(trait, state.traits.advantages, "Advantage") for trait in actor.advantages]
        actor.flaws = [_in_full(trait, state.traits.flaws, "Flaw") for trait in actor.flaws]
        return actor


def _in_full(trait: Trait, known: list[Trait], what: str) -> Trait:
    """A file may give no more than a name, and a type for Typecasting."""
    if not trait.only_named:
        return trait
    name = next((each.name for each in known if fold(each.name) == fold(trait.name)), trait.name)
    return named(known, name, what).model_copy(update={"type": trait.type})


class Leave(Leaving[State]):
    """An Actor or a Feature Role keeps their chips, and is skipped until they return."""

    def check(self, state: State) -> None:
        super().check(state)
        actor = state.holder(self.name)
        require(not (actor.bid and state.offered is not None), f"{self.name}'s bid must be settled first.")
        if state.contest and self.name in state.contest.sides:
            state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        """Take back their hand and their sealed bid, and tell of their exit."""
        super().apply(state, take)
        actor = state.holder(self.name)
        actor.bid = None
        deck.hand_back(state, actor)
        if state.phase == "shooting" and actor.role and not actor.elsewhere:
            take.report(Exited(), actor.name)
        turns.carry_on(state)

    def named_in(self, state: State) -> str:
        leaves = super().named_in(state)
        return f"{leaves}, which voids the sealed bid" if state.holder(self.name).bid else leaves


class Return(Returning[State]):
    """An Actor or a Feature Role who had left is back, with the chips that they had."""

    def apply(self, state: State, take: Take) -> None:
        """If they are in the Movie being shot, deal them a hand and tell of their entrance."""
        super().apply(state, take)
        actor = state.holder(self.name)
        if state.phase == "shooting" and actor.role:
            deck.refill(state, take, actor)
            if not actor.elsewhere:
                report_entrance(state, take, actor)
            if actor.featured:
                note_here(state, actor.cue)
        turns.carry_on(state)


class Override(Overriding[State]):
    """The Director's last word on any number."""

    name: str
    number: Literal["white", "red", "bank", "screen_presence", "star_power", "paid"]
    value: Whole

    def check(self, state: State) -> None:
        actor = state.holder(self.name)
        require(not actor.featured or self.number in ("red", "screen_presence"), "A Feature Role has no such number.")
        most = {"white": actor.star_power, "red": 2 * actor.screen_presence, "bank": self.value}.get(self.number, 200)
        least = 1 if self.number in ("screen_presence", "star_power") else 0
        require_between(least, self.value, most, f"{self.name}'s {self._words(state)}")
        require(self.number != "screen_presence" or self.name not in state.face_down, "The contest comes first.")
        require(self.number not in ("white", "paid") or not state.auction, "The auction comes first.")

    def override(self, state: State, take: Take) -> None:
        """Set the number, and bring the chips and the hand within their new limits."""
        actor = state.holder(self.name)
        if self.number == "red":
            give_red(state, take, actor, self.value - actor.red)
        setattr(actor, self.number, self.value)
        actor.red = min(actor.red, 2 * actor.screen_presence)
        give_white(state, actor, 0)
        if not actor.featured:
            state.update_perks(actor)
        if state.phase == "shooting" and actor in state.on_set:
            deck.hand_back(state, actor, keep=actor.screen_presence)
            deck.refill(state, take, actor)
        turns.carry_on(state)

    def describe(self, state: State) -> str:
        return f"{self.name}'s {self._words(state)} set to {self.value}"

    def _words(self, state: State) -> str:
        chips = {"white": state.settings.white_name, "red": state.settings.red_name, "paid": "paid", "bank": "banked"}
        return f"{chips[self.number]} chips" if self.number in chips else self.number.replace("_", " ").title()
