"""Fights, and what red chips do."""

from typing import ClassVar

from cinecore.script.events import Event, Weight
from cinecore.script.narrator import Memory, Telling
from cinecore.script.picture import Figure, Mood, Picture, Prop, Words, close_up, in_a_mood


class FightBegun(Event, what="fight", weight=Weight.NOTABLE):
    """`whom` are the foes."""

    def tell(self, memory: Memory) -> Telling:
        return Telling("fight_against" if self.whom else "fight")

    def picture(self) -> Picture:
        headline = "A fight against" if self.whom else "A fight"
        return Picture("group", in_a_mood(self.whom, "angry"), [Words(headline)], sound="sting", seconds=3)


class Reinforcements(Event, what="reinforcements"):
    """`whom` join the foes."""

    def picture(self) -> Picture:
        return Picture("group", in_a_mood(self.whom, "angry"))


class AlliesJoined(Event, what="allies"):
    """`whom` fight on the Actors' side."""

    telling = Telling("allies", runs_on=True)

    def picture(self) -> Picture:
        return Picture("group", in_a_mood(self.whom, "determined"), [Words("On our side")], seconds=2.5)


class ChangedSides(Event, what="changed_sides", weight=Weight.NOTABLE):
    """In the middle of a fight, `who` becomes an `ally` or a foe."""

    ally: bool = False

    def tell(self, memory: Memory) -> Telling:
        return Telling("turns_ally" if self.ally else "turns_foe")

    def picture(self) -> Picture:
        who, side = self.who[0], "Now on our side" if self.ally else "Now against us"
        return close_up(who, "determined" if self.ally else "angry", who.cue, side, "sting")


class SetUpon(Event, what="extra_attacks_helpless", weight=Weight.NOTABLE):
    """The Extras in `whom` attack `who`, who is helpless."""


class ExtrasRouted(Event, what="extras_routed"):
    """`who` has downed the last of `whom`."""

    telling = Telling("extras_routed", runs_on=True)


class FightOver(Event, what="fight_ends", weight=Weight.NOTABLE):
    """`who` are the Actors still standing. It succeeds if nobody else is."""

    telling = Telling("fight_ends", kind="log")
    asks = "How does the fight end?"


class Hit(Event, what="hit"):
    """`whom` takes red chips. It is only in the log."""

    chips: int

    def picture(self) -> Picture:
        rows = Words(f"{self.whom[0].cue} is hit"), list[Words | Prop]([Prop("chips", str(self.chips), at=0.5)])
        return Picture("close", in_a_mood(self.whom, "hurt"), rows, sound="thud", seconds=2)


class NewCondition(Event):
    """The condition of `who` changes. `whom` is any card holder whose hit did it."""

    hit: bool = False


class StoodUp(NewCondition, what="standing"):
    """They can act again."""

    telling = Telling("standing", alongside=True)

    def picture(self) -> Picture:
        return close_up(self.who[0], "hurt")


class Rallied(NewCondition, what="rallies"):
    """They are better, and still down."""


class _Fall(NewCondition, weight=Weight.NOTABLE):
    headline: ClassVar[str]
    mood: ClassVar[Mood] = "out"
    seconds: ClassVar[float] = 3

    def tell(self, memory: Memory) -> Telling:
        return Telling(self.what, runs_on=self.hit)

    def picture(self) -> Picture:
        fallen, words = Figure(self.who[0], self.mood, "hurt"), Words(f"{self.who[0].cue} {self.headline}")
        return Picture("close", [fallen], [words], 1, "sting", grave=True, seconds=self.seconds, adds="its line")


class KnockedOut(_Fall, what="unconscious"):
    """They are unconscious."""

    headline = "is out cold"


class Dying(_Fall, what="dying"):
    """They are dying."""

    headline, mood = "is dying", "hurt"


class Died(_Fall, what="dead", weight=Weight.DECISIVE):
    """They are dead."""

    headline, seconds = "is dead", 4.5


class LastWords(Event, what="soliloquy", weight=Weight.NOTABLE):
    """`who` gives a dying soliloquy."""

    telling = Telling("soliloquy", kind="log")


class LastWordsPleased(Event, what="soliloquy_pleases"):
    """The Director rewards it."""

    telling = Telling("soliloquy_pleases", kind="log")
