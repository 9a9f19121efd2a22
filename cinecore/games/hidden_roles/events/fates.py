"""Going out, and coming back."""

from cinecore.games.hidden_roles.cards import Role, with_article, wording_of
from cinecore.script.events import Departure, Event, Weight
from cinecore.script.narrator import Memory, Telling
from cinecore.script.people import Person
from cinecore.script.picture import Figure, Picture, Prop, Words, close_up


class LeftTheTable(Departure):
    """`who` goes home."""

    telling = Telling("leaves")


class CouldNotPay(Event, what="cannot_pay", weight=Weight.NOTABLE):
    """`who` lacks the coins for a fine."""

    telling = Telling("cannot_pay", answers=True)


class DoubtedFatally(Event, what="fatal_doubt", weight=Weight.NOTABLE):
    """`who` has challenged wrongly, at a table where that is the end of them."""

    telling = Telling("fatal_doubt", answers=True)


class WentOut(Event, what="out", weight=Weight.DECISIVE):
    """`who` is out."""

    role: Role | None = None  # if it is face up
    known: bool = False  # it was so before
    left: bool = False  # they have left the table

    def tell(self, memory: Memory) -> Telling:
        if self.role and not self.known:
            words = {"role": with_article(self.role), "lead": self.whom}
            if self.left:
                return Telling("left_as", words=words, runs_on=True)
            return Telling(f"was_{wording_of(self.role)}", words=words, answers=True)
        if self.left:
            return Telling("is_out", kind="log")
        return Telling("stays_dead" if self.known else "was_unknown", answers=True)

    def picture(self) -> Picture:
        was = f"and was {with_article(self.role)}" if self.role else "and the Role stays hidden"
        card: list[Words | Prop] = [Prop("role", self.role or "", at=1.5), Words(was, "strapline", gold=True, at=1.5)]
        fallen, is_out = Figure(self.who[0], "out", "shocked"), Words(f"{self.who[0].name} is out")
        return Picture("close", [fallen], [is_out, card], turns_at=1, sound="sting", grave=True, seconds=4)


class PlayGoesOn(Event, what="goes_on", weight=Weight.NOTABLE):
    """The Leading Actor is out, and the game is not over."""

    telling = Telling("goes_on", runs_on=True)


def _is_back(person: Person) -> Picture:
    return close_up(person, "delighted", f"{person.name} is back", "Thanks to the Doctor", "fanfare")


class CameBack(Event, what="back", weight=Weight.DECISIVE):
    """`who` was down, and has claimed the Doctor."""

    telling = Telling("back", answers=True)

    def picture(self) -> Picture:
        return _is_back(self.who[0])


class BotTakesOver(Event, what="bot_takes_over"):
    """A bot plays on for `who`."""

    telling = Telling("handed_over")


class TakesTheSeatBack(Event, what="takes_back"):
    """A person plays for `who` again."""


class Revived(Event, what="revive", weight=Weight.DECISIVE):
    """`who` brings `whom` back."""

    telling = Telling("revived", runs_on=True)

    def picture(self) -> Picture:
        return _is_back(self.whom[0])
