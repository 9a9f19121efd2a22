"""Whoever holds cards: a player's Actor, or one of the Director's Feature Roles."""

import re
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import Field

from cinecore.cards import Suit
from cinecore.content import Content, Model, Whole, choice
from cinecore.game import Player
from cinecore.games.cinemania.movie import Ability, Role
from cinecore.games.cinemania.traits import Occasion, Opposition, Trait
from cinecore.words import Name, Phrase, mid_sentence, named

Rating = Annotated[Literal["poorly", "adequately", "very well", "outstanding"], choice()]
Stat = Annotated[int, Field(ge=1, le=200)]

# The start of an Ability that is a sentence, such as "needs no air", and so cannot follow a possessive.
_SENTENCE = re.compile(r"(can|cannot|can't|never|always|is|has|knows|speaks|\w+s no|immune) ")


class Condition(StrEnum):
    STANDING = "standing"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"
    DEAD = "dead"


def condition(red: int, screen_presence: int) -> Condition:
    if red >= 2 * screen_presence:
        return Condition.DEAD
    if red > screen_presence:
        return Condition.DYING
    return Condition.UNCONSCIOUS if red == screen_presence else Condition.STANDING


class Film(Content):
    """One line of a filmography, with the Actor's standing when it wrapped."""

    title: Name
    role: Name
    paid: Whole = 0
    rating: Rating = "adequately"
    experience: Whole = 0
    screen_presence: Stat = 3
    star_power: Stat = 6
    awards: list[Phrase] = []


class SealedBid(Model):
    role: str
    chips: int


class Task(Model):
    """An extended Action under way."""

    goal: str
    needed: int
    scene: int = 0  # the number of the one that it began in
    successes: int = 0
    slipping: bool = False  # the last try failed


class Setback(Model):
    """What the last failure cost, so that a retake can give it back."""

    red: int = 0
    task: Task | None = None


class Sheet(Player):
    """What anyone at the table can see of an Actor."""

    screen_presence: int = 3
    star_power: int = 6
    bank: int = 0
    advantages: list[Trait] = []
    flaws: list[Trait] = []
    perks: list[Trait] = []  # a Superstar's
    films: tuple[Film, ...] = ()  # a tuple, which the copy made for each move need not look through
    away: bool = False
    # The rest lasts for one Movie.
    role: Role | None = None
    paid: int = 0
    white: int = 0
    red: int = 0
    task: Task | None = None
    setback: Setback | None = None
    retaking: bool = False  # their next Action needs no go
    soliloquy: Literal["given", "pleased"] | None = None
    rating: Rating = "adequately"
    best_actor: bool = False

    @property
    def condition(self) -> Condition:
        return condition(self.red, self.screen_presence)

    @property
    def can_act(self) -> bool:
        return self.role is not None and not self.away and self.condition is Condition.STANDING

    @property
    def featured(self) -> bool:
        return not self.star_power  # only a Feature Role has none

    @property
    def superstar(self) -> bool:
        return self.screen_presence >= 10 or self.star_power >= 20

    @property
    def cue(self) -> str:
        return self.role.name if self.role else self.name

    @property
    def abilities(self) -> list[Ability]:
        return self.role.abilities if self.role else []

    def ability(self, name: str | None) -> Ability | None:
        return named(self.abilities, name, f"Ability of {self.cue}'s") if name else None

    def knack(self, ability: str | None) -> str:
        """An Ability as the story tells of it: "A steel casing" is "Sprocket's steel casing"."""
        words = re.sub(r"^(an?|the) ", "", mid_sentence(ability or ""), flags=re.I)
        return f"{self.cue}'s gift ({words})" if _SENTENCE.match(words) else f"{self.cue}'s {words}"

    def traits(
        self,
        occasion: Occasion,
        *,
        role: Role | None = None,
        suit: Suit | None = None,
        against: Opposition | None = None,
    ) -> list[Trait]:
        """The Advantages and Flaws that bear on this."""
        own = (*self.advantages, *self.flaws, *self.perks)
        return [trait for trait in own if trait.fits(occasion, role or self.role, suit, against)]

    def reminders(self, occasion: Occasion) -> list[Trait]:
        own = (*self.advantages, *self.flaws, *self.perks)
        return [trait for trait in own if trait.applies_to == occasion and not trait.amount]

    def worth(self, role: Role, chips: int) -> int:
        return chips + sum(trait.amount for trait in self.traits("bids", role=role))

    def lowest_bid(self, role: Role) -> int | None:
        """The fewest chips that make a legal bid, if this Actor has that many."""
        chips = max(role.minimum_bid, role.minimum_bid - self.worth(role, 0))
        return chips if chips <= self.white else None


class Actor(Sheet):
    hand: list[str] = []
    bid: SealedBid | None = None

    def note_outcome(self, success: bool) -> None:
        self.setback = None if success else Setback(task=self.task and self.task.model_copy())

    def sheet(self) -> dict[str, Any]:
        return {field: getattr(self, field) for field in Sheet.model_fields}
