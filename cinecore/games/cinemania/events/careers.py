"""The auditions and the wrap. The big screen makes ceremonies of these."""

from cinecore.basics.words import counted
from cinecore.script.events import Event, Weight
from cinecore.script.picture import Figure, Picture, Words, award


class BidShown(Event):
    """The sealed bid of `who` is turned up. It is only in the log."""

    what: str = "bid"
    weight: Weight = Weight.SLIGHT
    role: str
    chips: int


class RoleWon(Event):
    """`who` is cast. It is only in the log."""

    what: str = "cast"
    chips: int


class ExperienceEarned(Event):
    """`who` is paid for a Movie. It is only in the log."""

    what: str = "experience"
    weight: Weight = Weight.SLIGHT
    chips: int


class Fates(Event):
    """The credit of the cast in `who`, of whom `whom` have died."""

    what: str = "fates"

    def picture(self) -> Picture:
        figures = [
            Figure(one, "out" if one in self.whom else "happy", plaque=Words(one.name) if one.seat else None)
            for one in self.who
        ]
        return Picture("group", figures, [Words("Curtain call")])


class Awarded(Event):
    """`who` wins a ballot."""

    what: str = "award"
    weight: Weight = Weight.NOTABLE
    category: str
    votes: int

    def picture(self) -> Picture:
        return award(self.who, self.category, counted(self.votes, "vote"))


class BecameASuperstar(Event):
    """`who` has the Star Power for it."""

    what: str = "superstar"
    weight: Weight = Weight.NOTABLE

    def picture(self) -> Picture:
        return award(self.who, "A Superstar")
