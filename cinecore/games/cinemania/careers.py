"""Between Movies: improvements, and Actors who move from troupe to troupe."""

from typing import Literal, Self

from cinecore.content import Content, Several, Whole
from cinecore.errors import require
from cinecore.game import Move, Take
from cinecore.games.cinemania.actor import Actor, Film, Sheet, Stat
from cinecore.games.cinemania.people import crown, seat
from cinecore.games.cinemania.state import State
from cinecore.games.cinemania.traits import Trait
from cinecore.words import Name, counted, fold, named

Improvement = Literal["screen_presence", "star_power", "advantage", "flaw"]


def price(actor: Sheet, what: Improvement) -> int:
    return {"screen_presence": actor.screen_presence, "star_power": actor.star_power, "advantage": 6, "flaw": 12}[what]


class Buy(Move):
    """+1 Screen Presence, +2 Star Power, an Advantage, or the removal of a Flaw."""

    own = True

    by: str
    what: Improvement
    trait: str = ""

    def open_to(self, seat: str) -> bool:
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
        actor.screen_presence += self.what == "screen_presence"
        actor.star_power += 2 * (self.what == "star_power")
        if self.what == "advantage":
            actor.advantages.append(named(state.traits.advantages, self.trait))
        elif self.what == "flaw":
            actor.flaws.remove(named(actor.flaws, self.trait))
        crown(state, actor)
        if actor.superstar and not was_superstar:
            take.write("credit", f"{self.by} is now a Superstar")

    def label(self, state: State) -> str:
        bought = self.trait or self.what.replace("_", " ").title()
        return f"{self.by} {'loses' if self.what == 'flaw' else 'buys'} {bought}"


class Career(Content):
    """An Actor as a file."""

    name: Name
    screen_presence: Stat = 3
    star_power: Stat = 6
    bank: Whole = 0
    advantages: Several[Trait] = []
    flaws: Several[Trait] = []
    films: Several[Film] = []

    @classmethod
    def of(cls, actor: Sheet) -> Self:
        return cls(**{field: getattr(actor, field) for field in cls.model_fields})


class Join(Move):
    """An Actor from another troupe, career and all. They take the place of a namesake whose career has not begun."""

    career: Career

    def check(self, state: State) -> None:
        blank = any(a.name == self.career.name and not (a.films or a.role or a.bid) for a in state.players)
        state.require_free_name(self.career.name, besides=self.career.name if blank else "")
        self._actor(state)

    def apply(self, state: State, take: Take) -> None:
        seat(state, self._actor(state))

    def label(self, state: State) -> str:
        return f"{self.career.name} joins the troupe"

    def _actor(self, state: State) -> Actor:
        actor = Actor(**dict(self.career))
        actor.advantages = [_in_full(trait, state.traits.advantages, "Advantage") for trait in actor.advantages]
        actor.flaws = [_in_full(trait, state.traits.flaws, "Flaw") for trait in actor.flaws]
        return actor


def _in_full(trait: Trait, known: list[Trait], what: str) -> Trait:
    """A file may give no more than a name, and a type for Typecasting."""
    if trait.model_dump(exclude_defaults=True).keys() - {"name", "type"}:
        return trait
    name = next((each.name for each in known if fold(each.name) == fold(trait.name)), trait.name)
    return named(known, name, what).model_copy(update={"type": trait.type})
