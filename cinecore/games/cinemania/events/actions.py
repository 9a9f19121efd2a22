"""Trying things: against the Movie, against Extras, against each other, and over several turns."""

from collections.abc import Sequence
from typing import ClassVar

from cinecore.basics.cards import rank_of
from cinecore.basics.words import joined, listed
from cinecore.script.events import Attempt, Event, Weight
from cinecore.script.narrator import Beat, Key, Memory, Telling
from cinecore.script.narrator.aims import Aim, aim_of, trying
from cinecore.script.narrator.efforts import effort
from cinecore.script.people import Person
from cinecore.script.picture import STEP, Figure, Picture, Prop, Words, two_shot

HELD = 2.6  # seconds for which a result stays up
_DEEDS = {
    "stunt": "tries a Stunt",
    "stunt_double": "sends in a Stunt Double",
    "attack_extra": "attacks",
    "defence": "holds off",
}


def deed(kind: str, doing: str, extras: Sequence[Person], *who: Person) -> str:
    """Say what is being tried, to follow a name: "tries to open the chest", "holds off the mutineers"."""
    if not extras:
        return trying(doing, *who) if doing else _DEEDS.get(kind, "acts")
    against = f"{_DEEDS.get(kind, 'takes on')} {listed(one.called.replace('The', 'the', 1) for one in extras)}"
    if doing and kind == "attack_extra":  # whatever the aim is, they will be hurt
        return f"{against} and {trying(doing, *who)}"
    return trying(doing, *who) if doing else against


def _one_by_one(cards: Sequence[str], first_at: float) -> list[Prop]:
    return [Prop("card", card, at=first_at + place) for place, card in enumerate(cards)]


class _Aimed(Event):
    """`who` may have said what they are doing."""

    doing: str = ""

    @property
    def aim(self) -> Aim:
        """What they have said, ready for a sentence."""
        return aim_of(self.doing, *self.who)


class _Played(_Aimed):
    """`who` plays a card, and perhaps draws more."""

    ability: str = ""
    cards: tuple[str, ...] = ()
    total: int | None = None
    last_chip: bool = False

    def _beat(self, at: str = "") -> Beat:
        return Beat("try", self.who[0], success=self.succeeded, at=at, all_in=self.last_chip)

    def _blow(self, aim: Aim, hit: str = "hits") -> tuple[str, dict[str, object]]:
        """Give the key and the words for an attack."""
        if aim.speech and hit == "hits":  # they have said how, and it may have been no blow
            return "works_on" if self.succeeded else "fails_on", {}
        if self.succeeded and aim.form in ("", "said"):
            return hit, {}
        return effort(aim, "goes_for", f"and_{hit}" if self.succeeded else "and_misses")


class Tried(_Played, what="action"):
    """An Action against the Movie, or against the Extras in `whom`."""

    target: int | None = None
    outright: str = ""  # how it was won without a card
    obstacle: str = ""  # if the table has been told of it
    several: bool = False  # there is more than one of the Extras
    step: bool = False  # of an extended Action, with no aim of its own

    does: ClassVar[str] = "tries"

    def tell(self, memory: Memory) -> Telling:
        if self.step:
            return Telling("task_advances" if self.succeeded else "task_delayed", beat=self._beat())
        if self.succeeded and self.doing:
            memory.note("did", self.doing)
        does = "takes_on" if self.whom and self.does == Tried.does else self.does
        key, words = effort(self.aim, does, "and_succeeds" if self.succeeded else "and_fails")
        return Telling(key, words=words, beat=self._beat(self.doing), said=self.aim.speech)

    def picture(self) -> Picture:
        who, count = self.who[0], len(self.cards)
        verdict_at = count + 1.5 if self.cards else 1
        shown: list[Words | Prop] = [*_one_by_one(self.cards, 0.5)]
        if self.cards:
            shown.append(Words(str(self.total), "figure", at=count + 0.6))
            shown.append(Words(f"v {self.target}", "small figure", at=count + 0.6))
        is_trump = self.succeeded and count > 1 and rank_of(self.cards[0]) not in ("J", "Q", "K")
        verdict = joined(" ", "Trump!" if is_trump else "", "It works." if self.succeeded else "It fails.")
        rows = (
            Words(self.ability, "kicker"),
            Words(f"{who.called} {deed(self.what, self.doing, self.whom, who)}", "deed"),
            shown,
            Words(verdict, gold=True, at=verdict_at, sound="fanfare" if self.succeeded else "thud"),
        )
        actor = Figure(who, "delighted" if self.succeeded else "hurt", "determined")
        return Picture("close", [actor], rows, verdict_at, seconds=verdict_at * STEP + HELD, adds="its sum")


class TriedAStunt(Tried, what="stunt", weight=Weight.NOTABLE):
    """An Actor does their own Stunt."""

    does = "does_a_stunt"


class SentInADouble(Tried, what="stunt_double"):
    """A Stunt Double does it."""

    does = "sends_a_double"


class AttackedExtras(Tried, what="attack_extra"):
    """`who` attacks one of the Extras."""

    def tell(self, memory: Memory) -> Telling:
        key, words = self._blow(self.aim, "downs_one" if self.several else "hits")
        return Telling(key, words=words, beat=self._beat(), said=self.aim.speech, alongside=True)


class HeldOffExtras(Tried, what="defence"):
    """One of the Extras attacks, and `who` defends."""

    def tell(self, memory: Memory) -> Telling:
        words = {"attacker": Key("one_of_them") if self.several else self.whom}
        key, briefly = ("holds_off", "parried_too") if self.succeeded else ("is_hit", "")
        return Telling(key, words=words, beat=self._beat(), alongside=True, in_passing=briefly)


# Between card holders


class ContestBegun(_Aimed, what="contest"):
    """`who` takes on `whom`."""

    def tell(self, memory: Memory) -> Telling:
        """It is told in one sentence with its outcome, once the cards are up."""
        return Telling(self.what, kind="log", said=self.aim.speech)


class Attacked(ContestBegun, what="attack"):
    """`who` attacks `whom`. It has an outcome at once if they are helpless."""

    def tell(self, memory: Memory) -> Telling:
        if self.outcome:
            return Telling("attack_helpless", beat=Beat("blow", self.who[0], self.whom[0]), alongside=True)
        return super().tell(memory)

    def picture(self) -> Picture:
        return two_shot(self.who[0], "angry", self.whom[0], "shocked")


class Showdown(_Played, what="showdown", weight=Weight.NOTABLE):
    """Both sides of a contest turn their cards up."""

    attack: bool
    rival_ability: str = ""
    rival_cards: tuple[str, ...]
    rival_total: int

    def tell(self, memory: Memory) -> Telling:
        if self.outcome == "tie":
            return Telling("tie", kind="log")
        aim = self.aim
        if self.attack:
            (key, words), beat = self._blow(aim), Beat("blow", self.who[0], self.whom[0], self.succeeded)
        else:
            (key, words), beat = effort(aim, "takes_on", "and_wins" if self.succeeded else "and_loses"), self._beat()
        if self.succeeded and self.doing:
            memory.note("did", self.doing)
        return Telling(key, words=words, beat=beat, answers=bool(aim.speech), alongside=self.attack)

    def picture(self) -> Picture:
        verdict_at = len(self.cards) + len(self.rival_cards) + 1.5
        winner = {"success": self.who[0], "failure": self.whom[0]}.get(self.outcome or "")

        def side(person: Person, cards: Sequence[str], total: int | None, first_at: float) -> Figure:
            held, plaque = _one_by_one(cards, first_at), Words(str(total), "figure", at=verdict_at - 0.8)
            return Figure(person, "delighted" if person is winner else "shocked", "determined", held, plaque)

        ours = side(self.who[0], self.cards, self.total, 0.5)
        theirs = side(self.whom[0], self.rival_cards, self.rival_total, len(self.cards) + 0.5)
        result = f"{winner.cue} wins" if winner else "A tie"
        verdict = Words(result, gold=True, at=verdict_at, sound="fanfare" if winner else "sting")
        return Picture("two", [ours, theirs], [verdict], verdict_at, seconds=verdict_at * STEP + HELD, adds="its sum")

    def attempts(self) -> list[Attempt]:
        """Both chose a card in secret, so it has no odds."""
        if self.outcome == "tie":
            return []
        return [Attempt(self.who[0], None, self.succeeded), Attempt(self.whom[0], None, not self.succeeded)]


class Deadlocked(Event, what="deadlock"):
    """A contest is left undecided."""

    telling = Telling("deadlock")


# Extended Actions


class TaskEvent(Event):
    """Something happens to the extended Action of `who`."""

    goal: str = ""  # unless the table has not been told it

    def tell(self, memory: Memory) -> Telling:
        has_ended = self.outcome is not None
        if not self.goal:
            return Telling(f"{self.what}_untold", runs_on=has_ended)
        if self.succeeded:
            memory.note("did", self.goal)
        aim = aim_of(self.goal, *self.who)
        if aim.speech:
            return Telling(f"{self.what}_untold", runs_on=has_ended, said="" if has_ended else aim.speech)
        return Telling(f"{self.what}_{aim.form}", words={"doing": aim.words}, runs_on=has_ended)


class TaskBegun(TaskEvent, what="task"):
    """It starts."""


class TaskDone(TaskEvent, what="task_done", weight=Weight.NOTABLE):
    """It has had its last success."""


class Catastrophe(TaskEvent, what="catastrophe", weight=Weight.NOTABLE):
    """It has had two failures running."""


class TaskAdvanced(TaskEvent, what="task_advances", weight=Weight.SLIGHT):
    """It has had one more success."""

    def tell(self, memory: Memory) -> Telling:
        return Telling("task_goes_on", kind="log")


class TaskDelayed(TaskAdvanced, what="task_delayed"):
    """It has had one failure."""


class TaskDropped(TaskEvent, what="task_dropped", weight=Weight.SLIGHT):
    """It is given up."""

    def tell(self, memory: Memory) -> Telling:
        return Telling(self.what)
