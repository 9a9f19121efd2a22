"""Whoever holds cards: a player's Actor, or one of the Director's Feature Roles."""

import re
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from cinecore.basics.cards import Suit
from cinecore.basics.words import MAX_NAME, Name, Phrase, mid_sentence, named
from cinecore.core.renaming import PlayerName
from cinecore.core.state import Player
from cinecore.files import Content, Model, Several, Whole, choice
from cinecore.games.cinemania.movies.movie import Ability, Role
from cinecore.games.cinemania.rules.traits import Occasion, Opposition, Trait, why_idle
from cinecore.script.people import Person
from cinecore.script.screenplay import billed

Rating = Annotated[Literal["poorly", "adequately", "very well", "outstanding"], choice()]
Stat = Annotated[int, Field(ge=1, le=200)]

StageName = Annotated[Phrase, Field(max_length=MAX_NAME)]


def extras_person(name: str) -> Person:
    """Stand a group of Extras in an event. A player may have the same name, so the State is not asked."""
    without_article = re.sub("^(the|an?) ", "", mid_sentence(name), flags=re.I)
    return Person(role=name, name=name, short=f"The {without_article}")


def for_the_table(role: Role) -> Role:
    """Give a Role without what is the Director's alone: its notes, and the name of its picture's file."""
    if role.notes or role.picture:
        return role.model_copy(update={"notes": "", "picture": ""})
    return role


class Condition(StrEnum):
    """What the red chips have done to someone."""

    STANDING = "standing"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"
    DEAD = "dead"


def condition(red: int, screen_presence: int) -> Condition:
    """Give the condition of someone with so many red chips."""
    if red >= 2 * screen_presence:
        return Condition.DEAD
    if red > screen_presence:
        return Condition.DYING
    return Condition.UNCONSCIOUS if red == screen_presence else Condition.STANDING


class FilmCredit(Content):
    """One line of a filmography, with the Actor's standing when it wrapped."""

    title: Name
    role: Name
    paid: Whole = 0
    rating: Rating = "adequately"
    experience: Whole = 0
    screen_presence: Stat = 3
    star_power: Stat = 6
    awards: Several[Phrase] = []


class SealedBid(Model):
    """The Role that an Actor asks for, and the chips that they offer."""

    role: str
    chips: int


class Task(Model):
    """An extended Action under way."""

    goal: str
    needed: int
    scene: int = 0  # the number of the one that it began in
    successes: int = 0
    slipping: bool = False  # the last try failed


class Try(Model):
    """What a failed Action or contest was, so that its retake can start out the same."""

    kind: str  # which of the game's events it was
    extra: str | None = None
    rival: PlayerName | None = None
    difficulty: int | None = None
    damage: int | None = None


class Setback(Model):
    """What the last failure cost, so that a retake can give it back."""

    red: int = 0
    task: Task | None = None


class ActorSheet(Player):
    """What anyone at the table can see of an Actor."""

    stage_name: str = ""  # the star whom the player plays
    reputation: str = ""
    screen_presence: int = 3
    star_power: int = 6
    bank: int = 0
    advantages: list[Trait] = []
    flaws: list[Trait] = []
    perks: list[Trait] = []  # a Superstar's
    films: tuple[FilmCredit, ...] = ()  # a tuple, which the copy made for each move need not look through
    open_hand: bool = False  # their player lets the whole table see it
    # The rest lasts for one Movie.
    role: Role | None = None
    elsewhere: bool = False  # the party has split, and they are not in the Scene that is being shot
    paid: int = 0
    white: int = 0
    red: int = 0
    task: Task | None = None
    setback: Setback | None = None
    retaking: bool = False  # their next Action needs no go
    last_try: Try | None = None  # if it failed
    soliloquy: Literal["given", "pleased"] | None = None
    rating: Rating = "adequately"
    best_actor: bool = False

    @property
    def condition(self) -> Condition:
        """Whether they are standing, unconscious, dying or dead."""
        return condition(self.red, self.screen_presence)

    @property
    def is_here(self) -> bool:
        """Whether they are cast, at the table and not elsewhere."""
        return self.role is not None and not (self.away or self.elsewhere)

    @property
    def can_act(self) -> bool:
        """Whether they are here and standing."""
        return self.is_here and self.condition is Condition.STANDING

    @property
    def featured(self) -> bool:
        """Whether this is a Feature Role, and not a player's Actor."""
        return not self.star_power  # only a Feature Role has none

    @property
    def superstar(self) -> bool:
        """Whether they have reached Screen Presence 10 or Star Power 20."""
        return self.screen_presence >= 10 or self.star_power >= 20

    @property
    def cue(self) -> str:
        """What the script calls them: their Role, if they have one."""
        return self.role.name if self.role else self.name

    @property
    def called(self) -> str:
        """What the narration calls them after their entrance."""
        return self.role.short if self.role and self.role.short else self.cue

    @property
    def named(self) -> Person:
        """All the names by which someone may type of them."""
        return Person(role=self.cue, name=self.name, short=self.called)

    @property
    def billing(self) -> str:
        """What the credits call them."""
        return billed(self.name, self.stage_name)

    @property
    def has_an_advantage_due(self) -> bool:
        """Whether they have yet to pick the Advantage that a new Actor gets free."""
        return not (self.featured or self.advantages or self.films)

    @property
    def abilities(self) -> list[Ability]:
        """The Abilities of their Role."""
        return self.role.abilities if self.role else []

    def ability(self, name: str | None) -> Ability | None:
        """Find one of their Abilities, or refuse. No name gives None."""
        return named(self.abilities, name, f"Ability of {self.cue}'s") if name else None

    def traits(
        self,
        occasion: Occasion,
        *,
        role: Role | None = None,
        suit: Suit | None = None,
        against: Opposition | None = None,
    ) -> list[Trait]:
        """List the Advantages and Flaws that bear on this occasion."""
        own = (*self.advantages, *self.flaws, *self.perks)
        return [trait for trait in own if trait.fits(occasion, role or self.role, suit, against)]

    def reminders(self, occasion: Occasion) -> list[Trait]:
        """List the Advantages and Flaws of an occasion that the app cannot apply by itself."""
        own = (*self.advantages, *self.flaws, *self.perks)
        return [trait for trait in own if trait.applies_to == occasion and (not trait.amount or why_idle(trait))]

    def worth(self, role: Role, chips: int) -> int:
        """Give what a bid of so many chips is worth, with Advantages and Flaws."""
        return chips + sum(trait.amount for trait in self.traits("bids", role=role))

    def lowest_bid(self, role: Role) -> int | None:
        """Give the fewest chips that make a legal bid, if this Actor has that many."""
        chips = max(role.minimum_bid, role.minimum_bid - self.worth(role, 0))
        return chips if chips <= self.white else None


class Actor(ActorSheet):
    """An Actor or a Feature Role, with what only they and the Director know."""

    hand: list[str] = []
    bid: SealedBid | None = None

    def set_task(self, task: Task | None) -> None:
        """Begin an extended Action or drop one. No retake brings back the one before."""
        self.task = task
        if self.setback:
            self.setback.task = None

    def note_outcome(self, success: bool, tried: Try) -> None:
        """Remember a failure for a retake, or forget the last one after a success."""
        self.setback = None if success else Setback(task=self.task and self.task.model_copy())
        self.last_try = None if success else tried
