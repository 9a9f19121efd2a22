"""Trying things: against the Movie, against Extras, against each other, and over several turns."""

from collections.abc import Sequence

from cinecore.basics.cards import rank_of
from cinecore.basics.words import joined, listed
from cinecore.script.events import Attempt, Event, Weight
from cinecore.script.narrator import Beat, Colour, Memory, Telling
from cinecore.script.narrator.aims import after_a_colon, aim_of, as_a_thing, trying
from cinecore.script.people import Person
from cinecore.script.picture import STEP, Figure, Picture, Prop, Words, two_shot

HELD = 2.6  # seconds for which a result stays up
_DEEDS = {
    "stunt": "tries a Stunt",
    "stunt_double": "sends in a Stunt Double",
    "attack_extra": "attacks",
    "defence": "holds off",
}


def deed(kind: str, doing: str, extras: Sequence[Person]) -> str:
    """Say what is being tried, to follow a name: "tries to open the chest", "holds off the mutineers"."""
    if not extras:
        return trying(doing) if doing else _DEEDS.get(kind, "acts")
    against = f"{_DEEDS.get(kind, 'takes on')} {listed(one.called.replace('The', 'the', 1) for one in extras)}"
    if doing and kind == "attack_extra":  # whatever the aim is, they will be hurt
        return f"{against} and {trying(doing)}"
    return trying(doing) if doing else against


def _note_attempt(memory: Memory, doing: str, *, success: bool) -> None:
    memory.note("tried", doing)
    if success:
        memory.note("did", doing)
        memory.forget("thwarted", doing)
    else:
        memory.note("thwarted", doing)


def _one_by_one(cards: Sequence[str], first_at: float) -> list[Prop]:
    return [Prop("card", card, at=first_at + place) for place, card in enumerate(cards)]


class _Aimed(Event):
    """`who` may have said what they are doing."""

    doing: str = ""

    def _opening(self) -> tuple[list[str], dict[str, object]]:
        """Give the keys that tell of its start, and the words for its aim."""
        if not self.doing:
            return [self.what], {}
        form, words = aim_of(self.doing, *self.who)
        return [f"{self.what}_to"] if form == "to" else ["plan", self.what], {"doing": words}


class _Played(_Aimed):
    """`who` plays a card, and perhaps draws more."""

    ability: str = ""
    cards: tuple[str, ...] = ()
    total: int | None = None
    last_chip: bool = False

    def _gift(self, memory: Memory) -> str:
        """An Ability is named the first time that it serves its owner, and then taken for granted."""
        is_new = self.ability and self.succeeded and memory.note("gift", self.who[0], self.ability) == 1
        return Colour("gift") if is_new else ""

    def _words(self) -> dict[str, object]:
        return {"ability": as_a_thing(self.ability)}

    def _beat(self, at: str = "") -> Beat:
        return Beat("try", self.who[0], success=self.succeeded, at=at, chance=self.chance, all_in=self.last_chip)


class Tried(_Played, what="action"):
    """An Action against the Movie, or against the Extras in `whom`."""

    target: int | None = None
    outright: str = ""  # how it was won without a card
    obstacle: str = ""  # if the table has been told of it
    several: bool = False  # there is more than one of the Extras

    def tell(self, memory: Memory) -> Telling:
        keys, words = self._the_try(memory)
        if self.whom:
            keys.append("in_the_way" if keys else "try_past")
        if self.doing and self.obstacle and not memory.count("faced", self.obstacle):
            memory.note("faced", self.obstacle)
            keys.append(Colour("despite"))
        gift = "" if keys == ["try_ability"] else self._gift(memory)
        words |= self._words() | {"obstacle": after_a_colon(self.obstacle)}
        return Telling(*keys, gift, self.outright or self._verdict(), words=words, beat=self._beat(self.doing))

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
            Words(f"{who.called} {deed(self.what, self.doing, self.whom)}", "deed"),
            shown,
            Words(verdict, gold=True, at=verdict_at, sound="fanfare" if self.succeeded else "thud"),
        )
        actor = Figure(who, "delighted" if self.succeeded else "hurt", "determined")
        return Picture("close", [actor], rows, verdict_at, seconds=verdict_at * STEP + HELD, adds="its sum")

    def _the_try(self, memory: Memory) -> tuple[list[str], dict[str, object]]:
        is_plain = self.what == Tried.kind()
        if self.doing:
            form, doing = aim_of(self.doing, *self.who)
            if form != "to":
                keys = ["plan"] if is_plain else ["plan", self.what]
            elif is_plain:
                keys = ["try_to_again" if memory.count("tried", self.doing) else "try_to"]
            else:
                keys = [f"{self.what}_to"]
            _note_attempt(memory, self.doing, success=self.succeeded)
            return keys, {"doing": doing}
        if self.whom:
            return [], {}
        if not is_plain:
            return [self.what], {}
        return ["try_obstacle" if self.obstacle else "try_ability" if self.ability else "try"], {}

    def _verdict(self) -> str:
        margin = (self.total or 0) - (self.target or 0)
        if margin >= 0:
            return "triumph" if margin >= 5 else "success" if margin else "narrow_success"
        return "fiasco" if margin <= -5 else "narrow_failure" if margin == -1 else "failure"


class TriedAStunt(Tried, what="stunt", weight=Weight.NOTABLE):
    """An Actor does their own Stunt."""

    def _verdict(self) -> str:
        return "stunt_lands" if self.succeeded else "stunt_fails"


class SentInADouble(Tried, what="stunt_double"):
    """A Stunt Double does it."""


class AttackedExtras(Tried, what="attack_extra"):
    """`who` attacks one of the Extras."""

    def tell(self, memory: Memory) -> Telling:
        keys, words = self._opening()
        hit = "extra_down" if self.several else "extra_beaten"
        outcome = hit if self.succeeded else "miss"
        return Telling(*keys, self._gift(memory), outcome, words=words | self._words(), beat=self._beat())


class HeldOffExtras(Tried, what="defence"):
    """One of the Extras attacks, and `who` defends."""

    def tell(self, memory: Memory) -> Telling:
        attack, gift = "one_attacks" if self.several else "extra_attacks", self._gift(memory)
        outcome, briefly = (
            "parried" if self.succeeded else "struck",
            "parried_too" if self.succeeded and not gift else "",
        )
        return Telling(attack, gift, outcome, words=self._words(), beat=self._beat(), in_passing=briefly)


# Between card holders


class ContestBegun(_Aimed, what="contest"):
    """`who` takes on `whom`."""

    def tell(self, memory: Memory) -> Telling:
        keys, words = self._opening()
        return Telling(*keys, words=words)


class Attacked(ContestBegun, what="attack"):
    """`who` attacks `whom`. It has an outcome at once if they are helpless."""

    def tell(self, memory: Memory) -> Telling:
        if self.outcome:
            return Telling("attack_helpless", beat=Beat("blow", self.who[0], self.whom[0]))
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
            return Telling("tie", runs_on=True)
        who, rival, won = self.who[0], self.whom[0], self.succeeded
        if self.doing and who.seat and not self.attack:  # one blow is not what the story is about
            _note_attempt(memory, self.doing, success=won)
        if self.attack:
            key, beat = "attack_hits" if won else "attack_fails", Beat("blow", who, rival, won)
        else:
            key, beat = "contest_won" if won else "contest_lost", self._beat(self.doing or rival.cue)
        return Telling(self._gift(memory), key, words=self._words(), beat=beat, runs_on=True)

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
        """Both chose a card in secret, so it counts as even."""
        if self.outcome == "tie":
            return []
        return [Attempt(self.who[0], 0.5, self.succeeded), Attempt(self.whom[0], 0.5, not self.succeeded)]


class Deadlocked(Event, what="deadlock"):
    """A contest is left undecided."""

    telling = Telling("deadlock", runs_on=True)


# Extended Actions


class TaskEvent(Event):
    """Something happens to the extended Action of `who`."""

    goal: str = ""  # unless the table has not been told it

    def tell(self, memory: Memory) -> Telling:
        has_ended = self.outcome is not None
        if not self.goal:
            return Telling(f"{self.what}_untold", runs_on=has_ended)
        if has_ended:
            _note_attempt(memory, self.goal, success=self.succeeded)
        form, doing = aim_of(self.goal, *self.who)
        return Telling(f"{self.what}_{form}", words={"doing": doing}, runs_on=has_ended)


class TaskBegun(TaskEvent, what="task"):
    """It starts."""


class TaskDone(TaskEvent, what="task_done", weight=Weight.NOTABLE):
    """It has had its last success."""


class Catastrophe(TaskEvent, what="catastrophe", weight=Weight.NOTABLE):
    """It has had two failures running."""


class TaskAdvanced(TaskEvent, what="task_advances", weight=Weight.SLIGHT):
    """It has had one more success."""

    def tell(self, memory: Memory) -> Telling:
        return Telling(self.what, runs_on=True)


class TaskDelayed(TaskAdvanced, what="task_delayed"):
    """It has had one failure."""


class TaskDropped(TaskEvent, what="task_dropped", weight=Weight.SLIGHT):
    """It is given up."""

    def tell(self, memory: Memory) -> Telling:
        if self.goal:
            _note_attempt(memory, self.goal, success=False)
        return Telling(self.what)
