"""How a game opens, and how it ends."""

from cinecore.basics.words import counted
from cinecore.games.hidden_roles.cards import Role, with_article, wording_of
from cinecore.script.events import Credit, Ending, Entrance, Event, Heading, Honour, Speech, Title, Weight
from cinecore.script.narrator import Colour, Key, Memory, Telling
from cinecore.script.people import Person
from cinecore.script.picture import Figure, Picture, Prop, Words, award, in_a_mood


class Titled(Title):
    """The narrator takes a title from the story's world."""

    telling = Telling("title", kind="title")


class NewPlace(Heading):
    """A scene begins, in a place that the narrator takes from that world."""

    shot: str = ""  # the key of its heading

    def tell(self, memory: Memory) -> Telling:
        return Telling(self.shot or "scene", kind="heading")


class Introduced(Entrance):
    """`who` comes in with their face-up ID. Only the Leading Actor's Role is shown."""

    identity: str
    role: Role | None = None

    def tell(self, memory: Memory) -> Telling:
        enter = f"enter_{self.identity.lower()}"
        if self.role:
            return Telling(enter, "lead", words={"lead": self.who})
        # The star has a paragraph alone, and the others share the next.
        return Telling(enter, runs_on=memory.note("entrances") > 1)

    def picture(self) -> Picture:
        cards: list[Words | Prop] = [Prop("role", self.role)] if self.role else []
        return Picture("close", in_a_mood(self.who), [Words(self.who[0].name), [*cards, Prop("id", self.identity)]])


def _secretly(person: Person, *cards: Prop) -> Picture:
    rows = Words(f"{person.name} is secretly", "kicker"), list[Words | Prop](cards)
    return Picture("close", [Figure(person, "wary")], rows)


class Dealt(Event, what="dealt", weight=Weight.NOTABLE):
    """The secret of the Role and the hidden ID of `who`. `whom` is the Leading Actor."""

    role: Role
    identity: str

    def tell(self, memory: Memory) -> Telling:
        words = {"role": with_article(self.role), "lead": self.whom}
        return Telling(f"is_{wording_of(self.role)}", "holds", words=words, answers=True)

    def picture(self) -> Picture:
        role = [] if self.role == "Leading Actor" else [Prop("role", self.role, at=1)]
        return _secretly(self.who[0], *role, Prop("id", self.identity, at=1))


class DrewAnId(Event, what="new_id", weight=Weight.SLIGHT):
    """The secret of the new hidden ID of `who`."""

    identity: str
    same: bool = False

    def tell(self, memory: Memory) -> Telling:
        return Telling("same_id" if self.same else "new_id", runs_on=True)

    def picture(self) -> Picture:
        return _secretly(self.who[0], Prop("id", self.identity, at=1))


class Confided(Speech, what="aside"):
    """The secret of what `who` is thinking, in their own words."""

    secret_label = "ASIDE"


class StakesSet(Event, what="stakes", weight=Weight.NOTABLE):
    """What the sides want, and what a challenge costs. `whom` is the Leading Actor."""

    in_the_story = "explains the rules"
    doubt_kills: bool

    def tell(self, memory: Memory) -> Telling:
        return Telling("sides", "deadly_terms" if self.doubt_kills else "terms", words={"lead": self.whom})


class Decided(Ending):
    """`who` are still in, and `whom` is the Leading Actor."""

    def tell(self, memory: Memory) -> Telling:
        ending, lead = self.ending.removesuffix(" end"), self.whom[0]
        if ending == "happy" and lead not in self.who:
            return Telling("lead_avenged", words={"lead": lead}, answers=True)
        keys = [f"{ending}_verdict"]
        if ending != "reversal" and any(person != lead for person in self.who):
            keys += ["survivors", "sides_untold" if ending == "bad" else ""]
        return Telling(*keys, Colour(f"{ending}_end"), words={"lead": lead}, answers=True)

    def picture(self) -> Picture:
        survivors = in_a_mood(self.who)  # no face may give away who has won
        return Picture("group", survivors, [Words(f"The {self.ending}")], sound="sting", seconds=5, adds="its line")


class TheEnd(Credit):
    """A credit. The narrator words the first, which names the ending."""

    ending: str = ""

    def tell(self, memory: Memory) -> Telling:
        return Telling("the_end", words={"result": Key(self.ending.replace(" end", "_credit"))}, kind="credit")


class Unmasked(Event, what="unmasked", weight=Weight.DECISIVE):
    """The secret credit that gives everyone's Role and hidden ID, in the order of `who`."""

    in_the_story = "is the point"
    roles: tuple[str, ...]
    identities: tuple[str, ...]

    def picture(self) -> Picture:
        figures = []
        for person, role, identity in zip(self.who, self.roles, self.identities, strict=True):
            cards = Prop("role", role, at=1), Prop("id", identity, at=1)
            figures.append(Figure(person, "wary" if role in ("Villain", "Reversal") else "happy", props=cards))
        return Picture("group", figures, [Words("Who was who", "kicker")], sound="sting")


class Winners(Event, what="winners", weight=Weight.DECISIVE):
    """The secret credit that names the winners."""

    def picture(self) -> Picture:
        return award(self.who, "The winners" if self.who[1:] else "The winner")

    def honours(self) -> list[Honour]:
        return [Honour(one, is_a_win=True) for one in self.who]


class SharpestChallenger(Event, what="sharpest_challenger"):
    """The credit for the best record of challenges."""

    won: int
    lost: int

    def picture(self) -> Picture:
        return award(self.who, "Sharpest challenger")

    def honours(self) -> list[Honour]:
        return [Honour(one, "Sharpest challenger") for one in self.who]


class BestLiar(Event, what="best_liar"):
    """The secret credit for the most lies that were believed."""

    lies: int

    def picture(self) -> Picture:
        return award(self.who, "Best liar", counted(self.lies, "lie"))

    def honours(self) -> list[Honour]:
        return [Honour(one, "Best liar") for one in self.who]
