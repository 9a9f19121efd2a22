"""The story: who comes and goes, what the table is told, what it rewrites, and how it ends."""

from cinecore.basics.words import without_stop
from cinecore.script.events import Departure, Ending, Entrance, Event, Weight
from cinecore.script.narrator import Memory, OwnWords, Telling
from cinecore.script.narrator.aims import after_a_colon, after_a_name, aim_of, as_speech
from cinecore.script.picture import Effect, Figure, Mood, Picture, Words, close_up, in_a_mood

JUST_NOW = 3  # events


def _announced(kicker: str, words: str, sound: Effect = "sting") -> Picture:
    return Picture("title", rows=[Words(kicker, "strapline", gold=True), Words(words)], sound=sound, seconds=3.5)


class Entered(Entrance):
    """An Actor, a Feature Role or a `crowd` of Extras comes on."""

    description: str = ""
    found: bool = False  # they are there when the Scene opens
    crowd: bool = False

    def tell(self, memory: Memory) -> Telling:
        if self.crowd:
            return Telling("extras_enter")
        follows_another = bool(memory.count("entrance")) and memory.since("entrance") == 1
        memory.note("entrance")
        if memory.count("met", self.who[0]):
            is_another = bool(memory.count("here too")) and memory.since("here too") == 1
            memory.note("here too")
            return Telling("here_as_well" if is_another else "here_too", alongside=follows_another)
        description = OwnWords(after_a_name(self.description))
        return Telling("introduction" if self.found else "entrance", description)

    def picture(self) -> Picture:
        who = self.who[0]
        if who.seat:  # the Actors come on together, with the first Scene, so play does not stop for each
            return Picture("close", [Figure(who)], [Words(f"{who.name} as", "kicker"), Words(who.cue)])
        return close_up(who, "determined", f"Enter {who.cue}", sound="sting")


class Exited(Departure):
    """Someone goes off, or a `crowd` does."""

    crowd: bool = False

    def tell(self, memory: Memory) -> Telling:
        return Telling("extras_exit" if self.crowd else "exit")


class WentElsewhere(Departure, what="elsewhere"):
    """An Actor is not in the Scene. Nobody has said whether they left it or never came, so its wordings do not."""

    def picture(self) -> Picture:
        return Picture("group")  # the set, without them


class Arrived(Entrance, what="arrival"):
    """Some Actors come from elsewhere."""

    def picture(self) -> Picture:
        return Picture("group", in_a_mood(self.who, "determined"))


class CutToSome(Event, what="cut_to_some"):
    """The party is split, and a Scene opens on `who`."""

    in_the_story = "sets up"

    meanwhile: bool = False

    def tell(self, memory: Memory) -> Telling:
        return Telling("meanwhile" if self.meanwhile else self.what)

    def picture(self) -> Picture:
        rows = [Words("Meanwhile…")] if self.meanwhile else []
        return Picture("group", in_a_mood(self.who), rows, seconds=2 if self.meanwhile else 0)


class _OpenGoal(Event):
    goal: str

    def tell(self, memory: Memory) -> Telling:
        form, doing = aim_of(self.goal)
        return Telling(f"{self.what}_{form}", words={"doing": doing})


class GoalTold(_OpenGoal, what="goal"):
    """The table learns of a goal."""

    def picture(self) -> Picture:
        return _announced("The goal", self.goal)


class GoalLost(_OpenGoal, what="goal_lost"):
    """A goal was met, and is open again."""


class GoalMet(Event, what="goal_met", weight=Weight.NOTABLE):
    """The Director ticks a goal."""

    goal: str

    def tell(self, memory: Memory) -> Telling:
        form, doing = aim_of(self.goal)
        is_known = memory.count("did", self.goal) and memory.since("did", self.goal) <= JUST_NOW
        return Telling(f"goal_met_{form}", words={"doing": doing}, kind="log" if is_known else "action")

    def picture(self) -> Picture:
        return _announced("☑ Done", self.goal, "fanfare")


class ObstacleTold(Event, what="obstacle"):
    """The table learns of an obstacle."""

    obstacle: str

    def tell(self, memory: Memory) -> Telling:
        return Telling("obstacle", words={"obstacle": after_a_colon(self.obstacle)})

    def picture(self) -> Picture:
        return _announced("In the way", self.obstacle)


class ClueRevealed(Event, what="clue", weight=Weight.NOTABLE):
    """The table learns of a clue, or `whom` alone does."""

    clue: str

    def tell(self, memory: Memory) -> Telling:
        return Telling("clue", words={"clue": without_stop(self.clue)})

    def picture(self) -> Picture:
        return _announced("A clue", self.clue)


class NotesTold(Event, what="told"):
    """The table is told some words of the Director's notes, which are its line."""


class HandoutShown(Event, what="handout", weight=Weight.NOTABLE):
    """The table sees a handout, or `whom` alone does."""


class RewriteContested(Event, what="rewrite_contested"):
    """`who` must win their Script Rewrite with a card."""

    telling = Telling("rewrite_contested", kind="log")


class RewriteRuledOn(Event, what="rewrite", weight=Weight.NOTABLE):
    """The Script Rewrite of `who` is made. It fails if it is refused or lost."""

    change: str
    wish: str = ""
    refused: bool = False

    def tell(self, memory: Memory) -> Telling:
        if not self.succeeded:
            return Telling("rewrite_refused" if self.refused else "rewrite_lost", kind="log")
        key = f"rewrite_{self.change}" if self.change in ("retake", "extras", "ability", "scene") else "rewrite_other"
        said = as_speech(self.wish) if key in ("rewrite_ability", "rewrite_other") else ""
        return Telling(key, words={"what": after_a_colon(self.wish)}, kind="log" if said else "action", said=said)

    def picture(self) -> Picture:
        asker = Figure(self.who[0], "delighted" if self.succeeded else "sad", "talking")
        ruling = Words("Rewritten!" if self.succeeded else "The script stands", at=1, sound="clapper")
        rows = [Words("A Script Rewrite", "kicker"), Words(self.wish, "deed", gold=True), ruling]
        return Picture("close", [asker], rows, turns_at=1, seconds=3.7)


class MovieOver(Ending):
    """`who` are alive, and `whom` are dead."""

    telling = Telling("the_end", kind="log")
    asks = "What is the Movie's last line?"

    def picture(self) -> Picture:
        mood: Mood = "delighted" if self.ending == "all survive" else "happy"
        return Picture("group", in_a_mood(self.who, mood), sound="fanfare")
