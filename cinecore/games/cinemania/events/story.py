"""The story: who comes and goes, what the table is told, what it rewrites, and how it ends."""

from collections.abc import Sequence

from cinecore.basics.words import listed, without_stop
from cinecore.script.events import Departure, Ending, Entrance, Event, Weight
from cinecore.script.narrator import Memory, OwnWords, Telling
from cinecore.script.narrator.aims import after_a_colon, aim_of, quoted
from cinecore.script.narrator.sentences import as_a_name
from cinecore.script.picture import Effect, Figure, Mood, Picture, Words, close_up, in_a_mood

MOST_RECALLED = 3  # of the things that were won, or lost


def _announced(kicker: str, words: str, sound: Effect = "sting") -> Picture:
    return Picture("title", rows=[Words(kicker, "strapline", gold=True), Words(words)], sound=sound, seconds=3.5)


class SceneBegun(Event, what="scene", weight=Weight.SLIGHT):
    """Only the narrator hears of it, since the heading is the Director's own."""

    def tell(self, memory: Memory) -> Telling:
        for aim in memory.recall("thwarted"):
            memory.forget("thwarted", aim)
        return Telling()


class Entered(Entrance):
    """An Actor, a Feature Role or a `crowd` of Extras comes on."""

    description: str = ""
    found: bool = False  # they are there when the Scene opens
    crowd: bool = False

    def tell(self, memory: Memory) -> Telling:
        if self.crowd:
            return Telling("extras_enter")
        is_new = not memory.count("met", self.who[0])
        if self.found and not is_new:
            return Telling()
        return Telling("introduction" if self.found else "entrance", OwnWords(self.description if is_new else ""))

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
        memory.forget("won", self.goal)
        memory.note("tried for", self.goal)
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
        memory.note("won", self.goal)
        if memory.count("did", self.goal) and memory.since("did", self.goal) <= 1:  # the reader has just been told
            return Telling("goal_met", runs_on=True)
        form, doing = aim_of(self.goal)
        return Telling(f"goal_met_{form}", words={"doing": doing})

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


class PassedTo(Event, what="passed", weight=Weight.SLIGHT):
    """The secret that `who` alone has been given a handout or a clue."""

    telling = Telling("passed", runs_on=True)


class ObstaclesAhead(Event, what="obstacles", weight=Weight.SLIGHT):
    """The secret of a Scene's obstacles."""

    obstacles: str = ""


class UpAgainst(Event, what="up_against", weight=Weight.SLIGHT):
    """The secret of the obstacle that an Action was set against."""

    telling = Telling("up_against", answers=True)
    obstacle: str


class RewriteContested(Event, what="rewrite_contested"):
    """`who` must win their Script Rewrite with a card."""


class RewriteRuledOn(Event, what="rewrite", weight=Weight.NOTABLE):
    """The Script Rewrite of `who` is made. It fails if it is refused or lost."""

    change: str
    wish: str = ""
    refused: bool = False

    def tell(self, memory: Memory) -> Telling:
        if not self.succeeded:
            return Telling("rewrite_refused") if self.refused else Telling("rewrite_lost", runs_on=True)
        key = "rewrite_other" if self.change in ("small", "medium", "major") else f"rewrite_{self.change}"
        return Telling(key, words={"what": after_a_colon(self.wish)})

    def picture(self) -> Picture:
        asker = Figure(self.who[0], "delighted" if self.succeeded else "sad", "talking")
        ruling = Words("Rewritten!" if self.succeeded else "The script stands", at=1, sound="clapper")
        rows = [Words("A Script Rewrite", "kicker"), Words(self.wish, "deed", gold=True), ruling]
        return Picture("close", [asker], rows, turns_at=1, seconds=3.7)


class MovieOver(Ending):
    """`who` are alive, and `whom` are dead."""

    def tell(self, memory: Memory) -> Telling:
        """What they set out to do, what it cost, and who is left. Where no goal was ticked, what they did stands in."""
        won = memory.recall("won") or memory.recall("did")
        wanted = dict.fromkeys([*memory.recall("tried"), *memory.recall("tried for")])
        lost = [aim for aim in wanted if aim not in won and not memory.count("did", aim)]
        keys, words = ["the_end"], {}
        if won or lost:
            keys.append(self._result(len(won), len(lost)))
        for name, aims in (("won", won), ("lost", lost)):
            if aims:
                form, words[name] = _several(aims[-MOST_RECALLED:])
                keys.append(f"{name}_{form}")
        if beaten := memory.recall("beaten"):
            keys.append("beaten")
            words["beaten"] = listed(map(as_a_name, beaten[-MOST_RECALLED:]))
        return Telling(*keys, self.ending.replace(" ", "_"), words=words)

    def picture(self) -> Picture:
        mood: Mood = "delighted" if self.ending == "all survive" else "happy"
        return Picture("group", in_a_mood(self.who, mood), sound="fanfare")

    def _result(self, won: int, lost: int) -> str:
        if not won:
            return "defeat"
        if not self.who or lost >= won:
            return "near_defeat"
        return "near_victory" if lost else "victory"


def _several(typed: Sequence[str]) -> tuple[str, str]:
    aims = [aim_of(one) for one in typed]
    if all(aim.form == "to" for aim in aims):
        return "to", listed(f"to {aim.words}" for aim in aims)
    return "quoted", listed(map(quoted, typed))
