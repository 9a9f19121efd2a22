"""Between Movies: improvements, and Actors who move from troupe to troupe."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any, Literal, Self

from cinecore.basics.errors import require
from cinecore.basics.words import Name, Phrase, counted, fold, named
from cinecore.core.game import Move
from cinecore.core.take import Take
from cinecore.files import Content, Fault, Several, Whole
from cinecore.games.cinemania.events.careers import BecameASuperstar
from cinecore.games.cinemania.rules.actor import ActorSheet, FilmCredit, StageName, Stat
from cinecore.games.cinemania.rules.state import State
from cinecore.games.cinemania.rules.traits import Trait, shipped_traits

Improvement = Literal["screen_presence", "star_power", "advantage", "flaw"]


def price(actor: ActorSheet, what: Improvement) -> int:
    """Give what an improvement costs this Actor."""
    return {"screen_presence": actor.screen_presence, "star_power": actor.star_power, "advantage": 6, "flaw": 12}[what]


class Buy(Move[State]):
    """Spend banked chips on +1 Screen Presence, +2 Star Power, an Advantage, or the removal of a Flaw."""

    any_order = own = True

    by: str
    what: Improvement
    trait: str = ""

    def open_to(self, seat: str) -> bool:
        """Let a player buy for themself, except the removal of a Flaw."""
        return super().open_to(seat) and self.what != "flaw"  # that takes the Director's consent

    def check(self, state: State) -> None:
        require(state.phase == "troupe", "Improvements are bought between Movies.")
        actor = state.player(self.by)
        if self.what == "advantage":
            named(state.traits.advantages, self.trait, "Advantage")
            require(self.trait not in [trait.name for trait in actor.advantages], f"{self.by} has {self.trait}.")
        elif self.what == "flaw":
            named(actor.flaws, self.trait, f"Flaw of {self.by}'s")
        else:
            require(getattr(actor, self.what) < 199, "That is as high as it goes.")
        cost = price(actor, self.what)
        require(cost <= actor.bank, f"That costs {counted(cost, 'chip')}, and {self.by} has {actor.bank}.")

    def apply(self, state: State, take: Take) -> None:
        actor = state.player(self.by)
        was_superstar = actor.superstar
        actor.bank -= price(actor, self.what)
        if self.what == "screen_presence":
            actor.screen_presence += 1
        elif self.what == "star_power":
            actor.star_power += 2
        elif self.what == "advantage":
            actor.advantages.append(named(state.traits.advantages, self.trait))
        else:
            actor.flaws.remove(named(actor.flaws, self.trait))
        state.update_perks(actor)
        if actor.superstar and not was_superstar:
            take.write("credit", f"{actor.billing} is now a Superstar", take.about(BecameASuperstar(), self.by))

    def named_in(self, state: State) -> str:
        bought = self.trait or self.what.replace("_", " ").title()
        return f"{self.by} {'loses' if self.what == 'flaw' else 'buys'} {bought}"


class Career(Content):
    """An Actor as a file."""

    name: Name
    stage_name: StageName = ""
    reputation: Phrase = ""
    screen_presence: Stat = 3
    star_power: Stat = 6
    bank: Whole = 0
    advantages: Several[Trait] = []
    flaws: Several[Trait] = []
    films: Several[FilmCredit] = []

    @classmethod
    def of(cls, actor: ActorSheet) -> Self:
        """Write an Actor's career down."""
        return cls(**{field: getattr(actor, field) for field in cls.model_fields})

    def doubts(self, typed: Mapping[str, Any]) -> Iterator[Fault]:
        """Doubt an Advantage or a Flaw that is given twice, that we do not know, or that lacks its type."""
        for field in ("advantages", "flaws"):
            ours = {fold(trait.name): trait for trait in getattr(shipped_traits(), field)}
            seen = set()
            for index, trait in enumerate(getattr(self, field)):
                name, known = trait.name, ours.get(fold(trait.name))
                if fold(name) in seen:
                    yield Fault(f'"{name}" is given twice, and would count twice; take one out', field, index)
                elif trait.only_named and not known:
                    cause = f'"{name}" is none of our {field.title()}, so only a troupe that has added it can take it'
                    yield Fault(f"{cause}; {_how_to_mend(name, ours)}", field, index)
                elif trait.only_named and known and known.typecast and not trait.type:
                    yield Fault(f'"{name}" has no type; write it as {{name: {name}, type: hero}}', field, index)
                seen.add(fold(name))


def _how_to_mend(unknown: str, ours: Mapping[str, Trait]) -> str:
    if "," in unknown:
        return "give each one an item of its own"
    if near := get_close_matches(fold(unknown), ours, n=1):
        return f'did you mean "{ours[near[0]].name}"?'
    return "or give it in full, with its description"
