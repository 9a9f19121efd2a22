"""What can happen in Studio 13."""

from collections.abc import Sequence
from typing import Any

from cinecore.basics.words import joined, listed, signed
from cinecore.games.studio13.terms import STATS, Stat, number
from cinecore.script.events import Description, Ending, Event, Heading, Weight
from cinecore.script.narrator import Beat, Memory, Telling
from cinecore.script.narrator.aims import Aim, after_a_colon, aim_of, as_a_thing, as_speech, trying
from cinecore.script.narrator.efforts import effort
from cinecore.script.picture import MOST_IN_A_GROUP, Figure, Framing, Picture, Prop, Words, in_a_mood


def _together(headline: str, figures: Sequence[Figure], *, grave: bool = False) -> Picture:
    shown = figures[:MOST_IN_A_GROUP]
    return Picture("group", shown, [Words(headline)], sound="sting", grave=grave, seconds=3.5, adds="its line")


def _in_their_words(key: str, placeholder: str, typed: str) -> Telling:
    said = as_speech(typed)
    return Telling(key, words={placeholder: after_a_colon(typed)}, kind="log" if said else "action", said=said)


class Elsewhere(Heading):
    """A scene begins. The narrator makes one up for a conflict among other people."""

    telling = Telling("elsewhere", kind="heading")


class Situation(Description):
    """A GM describes something."""


class Agreed(Event, what="agreed", weight=Weight.SLIGHT):
    """`who` settle something without a roll."""

    telling = Telling("agreed", kind="log")


class _Roll(Event):
    """`who` rolls, and `whom` defends or is swept up."""

    stat: Stat | None = None
    power: str = ""
    doing: str = ""
    attack: bool | None = None
    face: int | None = None
    total: int | None = None
    to_beat: int | None = None

    def picture(self) -> Picture:
        figures = [Figure(self.who[0], "delighted" if self.succeeded else "sad", "determined")]
        figures += [Figure(foe, "hurt" if self.succeeded else "happy", "wary") for foe in self.whom[:1]]
        rows = [
            Words(joined(" · ", STATS[self.stat] if self.stat else "", self.power), "kicker"),
            Words(
                joined(" ", self.who[0].name, trying(self.doing, *self.who) if self.doing else self._against()), "deed"
            ),
        ]
        verdict = Words(self._verdict(), gold=True, at=2, sound="fanfare" if self.succeeded else "thud")
        framing: Framing = "two" if self.whom else "close"
        return Picture(framing, figures, [*rows, self._sum(), verdict], turns_at=2, seconds=4, adds="its sum")

    def _against(self) -> str:
        foes = [foe.name for foe in self.whom]
        if len(foes) > 2:
            foes = [foes[0], f"{len(foes) - 1} others"]
        return f"against {listed(foes)}" if foes else ""

    def _sum(self) -> list[Words | Prop]:
        shown: list[Words | Prop] = []
        if self.face is not None:
            shown.append(Prop("die", signed(self.face) if self.face else "0", at=0.6))
        if self.total is not None:
            shown.append(Words(number(self.total), "figure", at=1.3))
        if self.total is not None and self.to_beat is not None:
            shown.append(Words(f"v {number(self.to_beat)}", "small figure", at=1.3))
        return shown

    def _verdict(self) -> str:
        if self.outcome == "tie":
            return "A stalemate"
        if self.attack:
            return "A hit!" if self.succeeded else "A miss"
        return "It works!" if self.succeeded else "It fails"


class Attempted(_Roll, what="deed"):
    """A deed, in a conflict or a big event."""

    answers: bool = False  # it is one side of a race, or of crossed purposes
    row: str = ""  # in a big event
    sweep: bool = False

    def tell(self, memory: Memory) -> Telling:
        who, aim = self.who[0], aim_of(self.doing, *self.who)
        if self.attack and self.whom and not self.sweep:
            beat = Beat("blow", who, self.whom[0], self.succeeded)
        else:
            beat = Beat("try", who, success=self.succeeded, at=self.doing)
        # In a big event, each row has a paragraph, and a run of misses in it is told in a few words.
        same_row = bool(self.row and memory.count("row", self.row)) and memory.since("row", self.row) == 1
        if self.row:
            memory.note("row", self.row)
        briefly = "no_harm" if self.row == "opposition" and self.attack and not (self.succeeded or self.doing) else ""
        key, words = self._effort(aim)
        ties: dict[str, Any] = {"answers": self.answers, "alongside": same_row or self.answers}
        return Telling(key, words=words, beat=beat, in_passing=briefly, said=aim.speech, **ties)

    def _effort(self, aim: Aim) -> tuple[str, dict[str, object]]:
        outcome = "and_succeeds" if self.succeeded else "and_fails"
        if self.sweep:
            return effort(aim, "sweeps", "caught" if self.succeeded else "none_caught")
        if not self.whom:
            return effort(aim, "tries", outcome)
        if self.attack and self.succeeded and aim.form in ("", "said"):
            return "hurts", {}
        return effort(aim, "goes_for" if self.attack else "takes_on", outcome)


class Contended(_Roll, what="contender"):
    """How one side of a contest did."""

    def tell(self, memory: Memory) -> Telling:
        if self.outcome == "tie":
            is_the_second = memory.note("ties") % 2 == 0
            return Telling("stalemate", runs_on=True) if is_the_second else Telling("holds", kind="log")
        beat = Beat("try", self.who[0], success=self.succeeded)
        return Telling("wins", beat=beat, runs_on=True) if self.succeeded else Telling("loses", beat=beat, kind="log")


class CrossedPurposes(Event, what="crossed"):
    """`who` act at the same instant."""


class _Rivalry(Event):
    prize: str = ""

    def tell(self, memory: Memory) -> Telling:
        return (
            Telling(f"{self.what}_for", words={"prize": as_a_thing(self.prize)}) if self.prize else Telling(self.what)
        )


class RaceBegun(_Rivalry, what="race"):
    """`who` race."""


class ContestBegun(_Rivalry, what="contest"):
    """`who` roll against each other."""


class Collateral(Event, what="collateral"):
    """`who` does damage that they did not mean to."""

    telling = Telling("collateral", answers=True)


class DramaSpent(Event, what="drama"):
    """`who` spends Drama."""

    reason: str = ""
    drama: int

    def tell(self, memory: Memory) -> Telling:
        return _in_their_words("drama_for", "reason", self.reason)


class KnockedOut(Event, what="out", weight=Weight.NOTABLE):
    """`who` have no Determination left."""

    def tell(self, memory: Memory) -> Telling:
        return Telling("several_out" if len(self.who) > 1 else "out", runs_on=True)

    def picture(self) -> Picture:
        return _together("Out of the scene", in_a_mood(self.who, "out"), grave=True)


class Fate(Event):
    """Something that befalls one character."""

    told: bool = False  # the GM has just put it in their own words


class BackUp(Fate, what="back_up"):
    """`who` was out, and is on their feet again."""

    telling = Telling("back_up")

    def picture(self) -> Picture:
        return Picture("close", in_a_mood(self.who, "determined"), [Words(f"{self.who[0].called} is back up")])


class Died(Fate, what="death", weight=Weight.DECISIVE):
    """`who` dies."""

    def tell(self, memory: Memory) -> Telling:
        return Telling("death", answers=self.told)

    def picture(self) -> Picture:
        return _together("In memoriam", in_a_mood(self.who, "out"), grave=True)


class CameBack(Fate, what="comeback", weight=Weight.DECISIVE):
    """`who` was not dead after all."""

    def tell(self, memory: Memory) -> Telling:
        return Telling("comeback", answers=self.told)

    def picture(self) -> Picture:
        return _together("Back from the dead", in_a_mood(self.who, "delighted"))


class BigEventBegun(Event, what="big_event", weight=Weight.NOTABLE):
    """`who` face the NPCs in `whom`."""

    in_the_story = "names the sides"

    def tell(self, memory: Memory) -> Telling:
        return Telling("event", "opposition" if self.whom else "")

    def picture(self) -> Picture:
        theirs = in_a_mood(self.whom[: MOST_IN_A_GROUP // 2], "angry")
        ours = in_a_mood(self.who[: MOST_IN_A_GROUP - len(theirs)], "determined")
        return _together("A big event", ours + theirs)


class NextRound(Event, what="next_round", weight=Weight.SLIGHT):
    """A big event goes on."""

    telling = Telling("next_round", kind="log")
    round: int


class Defended(Event, what="defence", weight=Weight.SLIGHT):
    """`who` says how they defend."""

    doing: str = ""

    def tell(self, memory: Memory) -> Telling:
        return _in_their_words("defence", "doing", self.doing)


class Guarded(Event, what="guards", weight=Weight.SLIGHT):
    """`who` gave a pure defence, and so had no go."""

    telling = Telling("guards", kind="log")


class BigEventOver(Ending):
    """`who` are still standing, and `whom` have fallen."""

    telling = Telling("event_ends", kind="log")
    asks = "How does the battle end?"

    def picture(self) -> Picture:
        return _together(self.ending, in_a_mood(self.who, "delighted" if self.ending == "players win" else ""))


class NightOver(Event, what="night_ends"):
    """A night of the chronicle ends."""

    telling = Telling("night_ends", kind="log")
    asks = "What is the night's last line?"


class CurtainCall(Event, what="curtain_call"):
    """The credit of those who were there at the end of a night."""

    def picture(self) -> Picture:
        return Picture("group", in_a_mood(self.who, "happy"), [Words("Curtain call")])
