"""What can happen in Studio 13."""

from collections.abc import Sequence

from cinecore.basics.words import fold, joined, listed, signed
from cinecore.games.studio13.terms import STATS, Stat, full_stop, number
from cinecore.script.events import Description, Ending, Event, Heading, Weight
from cinecore.script.narrator import Beat, Colour, Key, Memory, OwnWords, Telling
from cinecore.script.narrator.aims import after_a_colon, aim_of, as_a_thing, trying
from cinecore.script.narrator.sentences import as_a_name
from cinecore.script.picture import MOST_IN_A_GROUP, Figure, Framing, Picture, Prop, Words, in_a_mood

A_ROUND = 20  # events, or so: a big event's damage lands at the end of the round


def _together(headline: str, figures: Sequence[Figure], *, grave: bool = False) -> Picture:
    shown = figures[:MOST_IN_A_GROUP]
    return Picture("group", shown, [Words(headline)], sound="sting", grave=grave, seconds=3.5, adds="its line")


class Elsewhere(Heading):
    """A scene begins. The narrator makes one up for a conflict among other people."""

    telling = Telling("elsewhere", kind="heading")


class Situation(Description):
    """Something is described. The narrator does that as a night begins."""

    telling = Telling("night_begins")


class Agreed(Event, what="agreed", weight=Weight.SLIGHT):
    """`who` settle something without a roll."""

    def tell(self, memory: Memory) -> Telling:
        return Telling("agreed_between" if len(self.who) > 1 else "agreed")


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
            Words(joined(" ", self.who[0].name, trying(self.doing) if self.doing else self._against()), "deed"),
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

    helps: tuple[str, ...] = ()  # the keys that tell of whatever helped or hindered
    answers: bool = False  # it is one side of a race, or of crossed purposes
    row: str = ""  # in a big event
    sweep: bool = False

    def tell(self, memory: Memory) -> Telling:
        """One sentence has the try and its outcome, unless the try is in words that cannot be built on."""
        who = self.who[0]
        lead_in, words = self._the_try()
        colour = [Colour(key) for key in self.helps]
        if self.power and self.succeeded and memory.note("power", who, self.power) == 1:  # it is named only once
            colour, words["power"] = [Colour("power"), *colour], as_a_thing(self.power)

        if self.attack and self.whom and not self.sweep:
            beat = Beat("blow", who, self.whom[0], self.succeeded, chance=self.chance)
        else:
            beat = Beat("try", who, success=self.succeeded, at=self.doing, chance=self.chance)
        # In a big event, each row has a paragraph.
        same_row = bool(self.row and memory.count("row", self.row)) and memory.since("row", self.row) == 1
        if self.row:
            memory.note("row", self.row)
        if self.attack and self.succeeded:
            self._note_blow(memory)
        memory.forget("guards", who)
        # A run of misses in one row is told in a few words.
        is_harmless = self.row == "opposition" and self.attack and not (self.succeeded or self.doing or colour)
        briefly = "no_harm" if is_harmless else ""
        keys = (lead_in, "deed", *colour)
        return Telling(*keys, words=words, beat=beat, answers=self.answers, runs_on=same_row, in_passing=briefly)

    def _the_try(self) -> tuple[str, dict[str, object]]:
        """Give any sentence that must come first, and the words for the try and its outcome."""
        who, against = self.who[0], "_all" if self.sweep else "_at" if self.whom else ""
        words: dict[str, object] = {"tries": Key(f"{self.stat or ''}{against}"), "outcome": Key(self._outcome_key())}
        if not self.doing:
            return "", words
        form, words["doing"] = aim_of(self.doing, who)
        if form != "quoted":
            return "", words | {"tries": Key(f"doing{against}")}
        is_about_them = fold(self.doing).split()[0] in fold(who.name).split()
        return OwnWords(full_stop(self.doing)) if is_about_them else "plan", words | {"tries": Key(f"at_it{against}")}

    def _outcome_key(self) -> str:
        if self.sweep:
            return "caught" if self.succeeded else "none_caught"
        if self.attack:
            return "hit" if self.succeeded else "miss"
        if self.whom:
            return "prevails" if self.succeeded else "resisted"
        if self.answers:
            return "gets_there" if self.succeeded else "falls_behind"
        return "success" if self.succeeded else "failure"

    def _note_blow(self, memory: Memory) -> None:
        for victim in self.whom:
            for earlier in memory.recall("hit by", victim):
                memory.forget("hit by", victim, earlier)
            memory.note("hit by", victim, self.who[0].called)


class Contended(_Roll, what="contender"):
    """How one side of a contest did."""

    def tell(self, memory: Memory) -> Telling:
        if self.outcome == "tie":
            return Telling("stalemate" if memory.note("ties") % 2 == 0 else "holds", runs_on=True)
        beat = Beat("try", self.who[0], success=self.succeeded)
        return Telling("wins" if self.succeeded else "loses", beat=beat, runs_on=True)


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
        return Telling("drama_for", words={"reason": after_a_colon(self.reason)})


class KnockedOut(Event, what="out", weight=Weight.NOTABLE):
    """`who` have no Determination left."""

    def tell(self, memory: Memory) -> Telling:
        if len(self.who) > 1:
            return Telling("several_out", answers=True)
        who, beat = self.who[0], Beat("fall", self.who[0])
        for hitter in memory.recall("hit by", who):
            if memory.since("hit by", who, hitter) <= A_ROUND:
                return Telling("out_by", words={"hitter": as_a_name(hitter)}, beat=beat, answers=True)
        return Telling("out", beat=beat, answers=True)

    def picture(self) -> Picture:
        return _together("Out of the scene", in_a_mood(self.who, "out"), grave=True)


class Fate(Event):
    """Something that befalls one character."""

    told: bool = False  # the GM has just put it in their own words


class BackUp(Fate, what="back_up"):
    """`who` was out, and is on their feet again."""

    def tell(self, memory: Memory) -> Telling:
        return Telling("back_up", beat=Beat("return", self.who[0]))

    def picture(self) -> Picture:
        return Picture("close", in_a_mood(self.who, "determined"), [Words(f"{self.who[0].called} is back up")])


class Died(Fate, what="death", weight=Weight.DECISIVE):
    """`who` dies."""

    def tell(self, memory: Memory) -> Telling:
        return Telling("death", Colour("mourning"), beat=Beat("fall", self.who[0]), answers=self.told)

    def picture(self) -> Picture:
        return _together("In memoriam", in_a_mood(self.who, "out"), grave=True)


class CameBack(Fate, what="comeback", weight=Weight.DECISIVE):
    """`who` was not dead after all."""

    def tell(self, memory: Memory) -> Telling:
        return Telling("comeback", beat=Beat("return", self.who[0]), answers=self.told)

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

    round: int


class Defended(Event, what="defence", weight=Weight.SLIGHT):
    """`who` says how they defend."""

    doing: str = ""

    def tell(self, memory: Memory) -> Telling:
        return Telling("defence", words={"doing": after_a_colon(self.doing)})


class Guarded(Event, what="guards", weight=Weight.SLIGHT):
    """`who` gave a pure defence, and so had no go."""

    def tell(self, memory: Memory) -> Telling:
        """It is said once, when someone stops attacking."""
        new = tuple(who for who in self.who if memory.note("guards", who) == 1)
        return Telling("guards" if new else "", words={"who": new})


class BigEventOver(Ending):
    """`who` are still standing, and `whom` have fallen."""

    foes: tuple[str, ...] = ()

    def tell(self, memory: Memory) -> Telling:
        result = self.ending.lower().replace(" ", "_")
        stand_off = "stand_off" if result == "called_off" and self.foes else ""
        cost = "the_cost" if self.who and self.whom else ""
        return Telling(result, stand_off, cost, words={"foes": tuple(map(as_a_name, self.foes))})

    def picture(self) -> Picture:
        return _together(self.ending, in_a_mood(self.who, "delighted" if self.ending == "players win" else ""))


class NightOver(Event, what="night_ends"):
    """A night of the chronicle ends."""


class CurtainCall(Event, what="curtain_call"):
    """The credit of those who were there at the end of a night."""

    def picture(self) -> Picture:
        return Picture("group", in_a_mood(self.who, "happy"), [Words("Curtain call")])
