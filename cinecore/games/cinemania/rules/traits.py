"""Advantages and Flaws. They are data: where one applies, and by how much."""

from functools import cache
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from cinecore.basics.cards import Suit
from cinecore.basics.words import Name, Phrase, fold, listed
from cinecore.files import Content, Fault, Several, choice, distinct, load
from cinecore.files.paths import shipped
from cinecore.games.cinemania.movies.movie import Role, RoleKind, TrumpSuit

Occasion = Literal["bids", "totals", "stunts", "damage", "wounds", "rewrites", "experience", "scenes", "fights"]
Opposition = Literal["movie", "extras", "rivals"]

# The occasions on which an Ability of one's own is used, and whom each can be against.
_WITH_A_SUIT: tuple[Occasion, ...] = ("totals", "stunts", "damage")
_AGAINST: dict[Occasion, tuple[Opposition, ...]] = {
    "totals": ("movie", "extras", "rivals"),
    "stunts": ("movie",),
    "damage": ("rivals",),  # one hit downs an Extra, however hard
    "wounds": ("extras", "rivals"),
}


class Trait(Content):
    """An Advantage, a Flaw or a Superstar's benefit."""

    bare = "name"

    name: Name
    description: Phrase = ""
    applies_to: Annotated[Occasion, choice()] = "scenes"
    amount: Annotated[int, Field(ge=-20, le=20)] = 0  # with none, it is a reminder
    # Each of these, if set, narrows where it applies.
    suit: TrumpSuit = None
    against: Annotated[Opposition, choice()] | None = None
    role_kind: RoleKind | None = None
    typecast: bool = False  # it spares Roles of the Actor's `type`
    type: Phrase = ""

    @model_validator(mode="after")
    def _amount_has_a_use(self) -> Self:
        if self.amount and self.applies_to in ("scenes", "fights"):
            uses = listed(get_args(Occasion)[:-2], "or")
            raise Fault(f'an amount needs "applies_to" to be {uses}', "amount")
        return self

    @property
    def title(self) -> str:
        """Its name, with the type if it is Typecasting."""
        return f"{self.name} ({self.type})" if self.type else self.name

    @property
    def only_named(self) -> bool:
        """Whether it has no more than a name and a type, and so stands for one on a troupe's lists."""
        return not self.model_dump(exclude_defaults=True).keys() - {"name", "type"}

    def suits(self, role: Role) -> bool:
        """Say whether a Role is of the type that this names."""
        return fold(self.type) in map(fold, role.types)

    def fits(self, occasion: Occasion, role: Role | None, suit: Suit | None, against: Opposition | None) -> bool:
        """Say whether it applies on this occasion."""
        return (
            self.applies_to == occasion
            and self.suit in (None, suit)
            and self.against in (None, against)
            and self.role_kind in (None, role and role.kind)
            and not (self.typecast and role and self.suits(role))
        )


def why_idle(trait: Trait) -> str | None:
    """Say why the app can never apply a trait's amount, if it cannot. Files and saves may hold such a trait."""
    if not trait.amount:
        return None
    if trait.suit and trait.applies_to not in _WITH_A_SUIT:
        return f"{trait.name} can never apply, because a suit narrows only {listed(_WITH_A_SUIT)}."
    possible = _AGAINST.get(trait.applies_to, ())
    if trait.against and trait.against not in possible:
        only = f"only against {listed(possible, 'or')}" if possible else "against nobody"
        return f'{trait.name} can never apply, because "{trait.applies_to}" counts {only}.'
    return None


def brought_up_to_date(held: list[Trait], new: list[Trait]) -> list[Trait]:
    """Give an Actor's traits, with a new one in the place of each of its name. A typecast Actor keeps their type."""
    replacements = {fold(trait.name): trait for trait in new}
    traits = []
    for old in held:
        trait = replacements.get(fold(old.name), old)
        traits.append(trait.model_copy(update={"type": old.type}) if trait.typecast else trait)
    return traits


class Traits(Content):
    """The lists that a troupe chooses from."""

    advantages: Several[Trait] = []
    flaws: Several[Trait] = []
    superstar: Several[Trait] = []  # what every Superstar enjoys

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        for field, traits in self:
            distinct(traits, field, field)
        return self

    def plus(self, more: "Traits") -> "Traits":
        """Give these and those together, with those winning where a name is in both."""
        lists = {field: {fold(t.name): t for t in (*traits, *getattr(more, field))} for field, traits in self}
        return Traits(**{field: list(traits.values()) for field, traits in lists.items()})


@cache
def shipped_traits() -> Traits:
    """Give the lists that come with Cinecore."""
    return load(Traits, shipped("cinemania", "traits.yaml"))
