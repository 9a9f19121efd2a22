"""The auditions and the wrap. The big screen makes ceremonies of these."""

from cinecore.basics.words import counted
from cinecore.script.events import Event, Honour, Weight
from cinecore.script.picture import Figure, Picture, Words, award

BEST_ACTOR = "Best Actor"


class BidShown(Event, what="bid", weight=Weight.SLIGHT):
    """The sealed bid of `who` is turned up. It is only in the log."""

    role: str
    chips: int


class RoleWon(Event, what="cast"):
    """`who` is cast. It is only in the log."""

    chips: int


class ExperienceEarned(Event, what="experience", weight=Weight.SLIGHT):
    """`who` is paid for a Movie. It is only in the log."""

    chips: int


class Fates(Event, what="fates"):
    """The credit of the cast in `who`, of whom `whom` have died."""

    def picture(self) -> Picture:
        figures = [
            Figure(one, "out" if one in self.whom else "happy", plaque=Words(one.name) if one.seat else None)
            for one in self.who
        ]
        return Picture("group", figures, [Words("Curtain call")])


class Awarded(Event, what="award", weight=Weight.NOTABLE):
    """`who` wins a ballot."""

    in_the_story = "is the point"

    category: str
    votes: int

    def picture(self) -> Picture:
        return award(self.who, self.category, counted(self.votes, "vote"))

    def honours(self) -> list[Honour]:
        return [Honour(self.who[0], self.category, is_a_win=self.category == BEST_ACTOR)]


class BecameASuperstar(Event, what="superstar", weight=Weight.NOTABLE):
    """`who` has the Star Power for it."""

    def picture(self) -> Picture:
        return award(self.who, "A Superstar")

    def honours(self) -> list[Honour]:
        return [Honour(self.who[0], "Superstar")]
