"""Making Actors, and people who come and go."""

from typing import Literal

from cinecore.content import Whole
from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.cinemania import deck
from cinecore.games.cinemania.actor import Actor
from cinecore.games.cinemania.chips import give_red, give_white
from cinecore.games.cinemania.state import State
from cinecore.games.cinemania.traits import Trait, Traits
from cinecore.words import Name, Phrase, counted, named


def crown(state: State, actor: Actor) -> None:
    actor.perks = list(state.traits.superstar) if actor.superstar else []


def seat(state: State, actor: Actor) -> None:
    """Someone who comes in the middle of a Movie starts like everyone else, and then needs a Role."""
    names = [player.name for player in state.players]
    if actor.name in names:
        state.players[names.index(actor.name)] = actor
    else:
        state.players.append(actor)
    crown(state, actor)
    if state.phase in ("auditions", "shooting"):
        actor.white = actor.star_power


class AddTraits(Move):
    """Put Advantages, Flaws or Superstar benefits on this troupe's lists."""

    any_order = True

    traits: Traits

    def apply(self, state: State, take: Take) -> None:
        state.traits = state.traits.plus(self.traits)
        for actor in state.players:
            crown(state, actor)

    def label(self, state: State) -> str:
        return "New Advantages and Flaws"


class NewActor(Move):
    """One Advantage is free, and each Flaw buys one more thing. A name alone makes a default Actor."""

    name: Name
    advantages: tuple[str, ...] = ()
    flaws: tuple[str, ...] = ()
    more_presence: Whole = 0  # Flaws spent on +1 Screen Presence
    more_power: Whole = 0  # Flaws spent on +2 Star Power
    type: Phrase = ""  # for Typecasting

    @property
    def bought(self) -> int:
        return max(0, len(self.advantages) - 1) + self.more_presence + self.more_power

    def check(self, state: State) -> None:
        state.require_free_name(self.name)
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
        advantages, flaws = self._traits(state)
        actor = Actor(name=self.name, advantages=advantages, flaws=flaws)
        actor.screen_presence += self.more_presence
        actor.star_power += 2 * self.more_power
        seat(state, actor)

    def label(self, state: State) -> str:
        return f"{self.name} joins the troupe"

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

    def label(self, state: State) -> str:
        return f"{self.name}'s Advantages and Flaws"


class Leave(Move):
    """An Actor or a Feature Role keeps their chips, and is skipped until they return."""

    name: str

    def check(self, state: State) -> None:
        actor = state.holder(self.name)
        require(not actor.away, f"{self.name} has already left.")
        require(not (actor.bid and state.offered is not None), f"{self.name}'s bid must be settled first.")
        if state.contest and self.name in state.contest.sides:
            state.require_no_contest()

    def apply(self, state: State, take: Take) -> None:
        actor = state.holder(self.name)
        actor.away, actor.bid = True, None
        deck.hand_back(state, actor)
        if state.phase == "shooting" and actor.role:
            take.narrate("exit", who=actor.cue)

    def label(self, state: State) -> str:
        return f"{self.name} leaves"


class Return(Move):
    name: str

    def check(self, state: State) -> None:
        require(state.holder(self.name).away, f"{self.name} is here.")

    def apply(self, state: State, take: Take) -> None:
        actor = state.holder(self.name)
        actor.away = False
        if state.phase == "shooting" and actor.role:
            deck.refill(state, take, actor)
            take.narrate("entrance", who=actor.cue)

    def label(self, state: State) -> str:
        return f"{self.name} is back"


class Override(Move):
    """The Director's last word on any number."""

    name: str
    number: Literal["white", "red", "bank", "screen_presence", "star_power", "paid"]
    value: Whole

    def check(self, state: State) -> None:
        actor = state.holder(self.name)
        require(not actor.featured or self.number in ("red", "screen_presence"), "A Feature Role has no such number.")
        most = {"white": actor.star_power, "red": 2 * actor.screen_presence, "bank": self.value}.get(self.number, 200)
        least = int(self.number in ("screen_presence", "star_power"))
        require(least <= self.value <= most, f"{self.name}'s {self._words(state)} can be {least} to {most}.")
        require(self.number != "screen_presence" or self.name not in state.face_down, "The contest comes first.")
        require(self.number not in ("white", "paid") or not state.auction, "The auction comes first.")

    def apply(self, state: State, take: Take) -> None:
        actor = state.holder(self.name)
        take.write("log", self.label(state))
        if self.number == "red":
            give_red(take, actor, self.value - actor.red)
        setattr(actor, self.number, self.value)
        actor.red = min(actor.red, 2 * actor.screen_presence)
        give_white(state, actor, 0)
        if not actor.featured:
            crown(state, actor)
        if state.phase == "shooting" and actor in state.on_set:
            deck.hand_back(state, actor, keep=actor.screen_presence)
            deck.refill(state, take, actor)

    def label(self, state: State) -> str:
        return f"Override: {self.name}'s {self._words(state)} set to {self.value}"

    def _words(self, state: State) -> str:
        chips = {"white": state.settings.white_name, "red": state.settings.red_name, "paid": "paid", "bank": "banked"}
        return f"{chips[self.number]} chips" if self.number in chips else self.number.replace("_", " ").title()
