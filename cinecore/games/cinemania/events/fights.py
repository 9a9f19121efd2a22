"""Fights, and what red chips do."""

from typing import ClassVar

from cinecore.script.events import Event, Weight
from cinecore.script.narrator import Beat, Colour, Memory, Telling
from cinecore.script.narrator.aims import aim_of
from cinecore.script.picture import Figure, Mood, Picture, Prop, Words, close_up, in_a_mood

JUST_NOW = 4  # events


class FightBegun(Event):
    """`whom` is the Director's side."""

    what: str = "fight"
    weight: Weight = Weight.NOTABLE

    def tell(self, memory: Memory) -> Telling:
        """It is said to be about whatever they have just failed to do."""
        key = "fight_against" if self.whom else "fight"
        for thwarted in memory.recall("thwarted")[-1:]:
            form, doing = aim_of(thwarted)
            if form == "to" and self.whom and memory.since("thwarted", thwarted) <= JUST_NOW:
                return Telling(key, "fight_for", words={"doing": doing})
        return Telling(key)

    def picture(self) -> Picture:
        return Picture("group", in_a_mood(self.whom, "angry"), [Words("A fight against")], sound="sting", seconds=3)


class Reinforcements(Event):
    """`whom` join the Director's side."""

    what: str = "reinforcements"

    def picture(self) -> Picture:
        return Picture("group", in_a_mood(self.whom, "angry"))


class SetUpon(Event):
    """The Extras in `whom` attack `who`, who is helpless."""

    what: str = "extra_attacks_helpless"
    weight: Weight = Weight.NOTABLE


class ExtrasRouted(Event):
    """`who` has downed the last of `whom`."""

    telling = Telling("extras_routed", runs_on=True)
    what: str = "extras_routed"


class FightOver(Event):
    """`who` are the Actors still standing. It succeeds if nobody else is."""

    what: str = "fight_ends"
    weight: Weight = Weight.NOTABLE

    def tell(self, memory: Memory) -> Telling:
        return Telling({"success": "fight_won", "failure": "fight_lost"}.get(self.outcome or "", "fight_ends"))


class Hit(Event):
    """`whom` takes red chips. It is only in the log."""

    what: str = "hit"
    chips: int

    def picture(self) -> Picture:
        rows = Words(f"{self.whom[0].cue} is hit"), list[Words | Prop]([Prop("chips", str(self.chips), at=0.5)])
        return Picture("close", in_a_mood(self.whom, "hurt"), rows, sound="thud", seconds=2)


class NewCondition(Event):
    """The condition of `who` changes. `whom` is any card holder whose hit did it."""

    hit: bool = False


class StoodUp(NewCondition):
    """They can act again."""

    what: str = "standing"

    def tell(self, memory: Memory) -> Telling:
        memory.forget("down", self.who[0])
        memory.forget("beaten", self.who[0].called)
        return Telling("standing", beat=Beat("return", self.who[0]))

    def picture(self) -> Picture:
        return close_up(self.who[0], "hurt")


class Rallied(NewCondition):
    """They are better, and still down."""

    what: str = "rallies"


class _Fall(NewCondition):
    headline: ClassVar[str]
    mood: ClassVar[Mood] = "out"
    seconds: ClassVar[float] = 3
    weight: Weight = Weight.NOTABLE

    def tell(self, memory: Memory) -> Telling:
        return Telling(self.what, beat=self._note_the_fall(memory), runs_on=self.hit)

    def picture(self) -> Picture:
        fallen, words = Figure(self.who[0], self.mood, "hurt"), Words(f"{self.who[0].cue} {self.headline}")
        return Picture("close", [fallen], [words], 1, "sting", grave=True, seconds=self.seconds, adds="its line")

    def _note_the_fall(self, memory: Memory) -> Beat | None:
        who = self.who[0]
        was_down = memory.note("down", who) > 1
        if not who.seat:
            memory.note("beaten", who.called)
        return None if was_down else Beat("fall", who)


class KnockedOut(_Fall):
    """They are unconscious."""

    headline = "is out cold"
    what: str = "unconscious"


class Dying(_Fall):
    """They are dying."""

    headline, mood = "is dying", "hurt"
    what: str = "dying"


class Died(_Fall):
    """They are dead, which has a paragraph to itself."""

    headline, seconds = "is dead", 4.5
    what: str = "dead"
    weight: Weight = Weight.DECISIVE

    def tell(self, memory: Memory) -> Telling:
        killer, last_word = Colour("killer" if self.whom else ""), Colour("mourning" if self.who[0].seat else "epitaph")
        return Telling("dead", killer, last_word, beat=self._note_the_fall(memory), answers=self.hit)


class LastWords(Event):
    """`who` gives a dying soliloquy."""

    telling = Telling("soliloquy", answers=True)
    what: str = "soliloquy"
    weight: Weight = Weight.NOTABLE


class LastWordsPleased(Event):
    """The Director rewards it."""

    telling = Telling("soliloquy_pleases", answers=True)
    what: str = "soliloquy_pleases"
